#include "analyzer/report/report.hpp"

#include "analyzer/figure/export.hpp"
#include "analyzer/report/summary.hpp"
#include "analyzer/study/wording.hpp"
#include "analyzer/study/workers.hpp"

namespace footfall::report {
namespace {

using findings::Review;

/// Sides or a layer that suit no level are likelier a slip than something to leave out in silence.
void require_a_comparison(const Request& request, std::span<const Chapter> chapters) {
    const bool asked = request.view.sides || (request.layer_is_chosen && request.view.layer != study::layer::none);
    if (!asked || std::ranges::any_of(chapters, [](const Chapter& chapter) { return !chapter.verdict.empty(); }))
        return;
    for (const Chapter& chapter : chapters) {
        if (!chapter.not_compared.empty()) throw study::ViewError(chapter.not_compared);
    }
}

/// Only in what people typed: the notes that a summary quotes at its end, and the designer's comment.
void hide_names(Review& review, const Aliases& aliases) {
    for (findings::Finding& finding : review.findings) {
        if (const std::size_t quote = finding.summary.find("“"); quote != std::string::npos)
            finding.summary.replace(quote, std::string::npos, aliases.hide(finding.summary.substr(quote)));
        finding.comment = aliases.hide(finding.comment);
    }
}

}  // namespace

Document make_report(const study::Study& study, const Request& request, const std::stop_token& stop) {
    const Aliases aliases = request.anonymous ? Aliases(study) : Aliases();
    const study::Study shown = aliases.hide(study);
    Request hidden = request;
    hidden.view = aliases.hide(request.view);
    std::vector<Review> reviews = findings::review_all(shown, hidden.view.where, stop);
    for (Review& review : reviews) hide_names(review, aliases);

    std::vector<Chapter> chapters(reviews.size());
    study::for_each_job(reviews.size(), 1, [&](std::size_t index) {
        chapters[index] = write_chapter(shown, reviews[index], hidden, aliases, stop);
    });
    require_a_comparison(request, chapters);

    Document document{"Playtest review"};
    if (reviews.size() > 1)
        document.title += ": " + study::counted(std::ssize(reviews), "level");
    else if (!reviews.front().latest.selection->first_session().level.empty())
        document.title += ": " + reviews.front().level;
    if (!hidden.view.title.empty()) document.title = hidden.view.title;
    document.blocks.emplace_back(Heading{Heading::Rank::title, document.title});
    if (reviews.size() > 1) std::ranges::move(summary_of(reviews, chapters), std::back_inserter(document.blocks));
    for (std::size_t index = 0; index < reviews.size(); ++index) {
        if (reviews.size() > 1) document.blocks.emplace_back(Heading{Heading::Rank::chapter, reviews[index].level});
        std::ranges::move(chapters[index].blocks, std::back_inserter(document.blocks));
    }
    return document;
}

void export_report(const Document& document, const std::filesystem::path& file) {
    if (figure::is_named(file, ".pdf")) return figure::export_text(figure::to_pdf(to_pages(document)), file);
    if (!figure::is_named(file, ".html")) throw session::FileError(file, "a report's name must end in .pdf or .html");
    figure::export_text(to_html(document), file);
}

}  // namespace footfall::report
