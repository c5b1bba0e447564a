#include "analyzer/report/report.hpp"

#include <fmt/core.h>

#include "analyzer/figure/export.hpp"
#include "analyzer/findings/forms.hpp"
#include "analyzer/report/chapter.hpp"
#include "analyzer/study/summary.hpp"
#include "analyzer/study/wording.hpp"
#include "analyzer/study/workers.hpp"

namespace footfall::report {
namespace {

using findings::Review;

constexpr std::size_t most_in_summary = 8;

/// What several levels have in all.
std::vector<Block> summary_of(std::span<const Review> reviews) {
    study::Table levels{{"Level", "Build", "Played by", "Sessions", "Play", "Findings", "Mended"}};
    for (const Review& review : reviews) {
        const study::Selection& selection = *review.latest.selection;
        const auto mended = std::ranges::count(review.findings, findings::Status::mended, &findings::Finding::status);
        levels.rows.push_back({{review.level},
                               {review.latest.build()},
                               {study::how_many_played(selection)},
                               study::count_cell(std::ssize(selection.entries)),
                               {study::duration_text(study::seconds_played(selection))},
                               study::count_cell(std::ranges::count_if(review.findings, &findings::Finding::is_open)),
                               !review.earlier.empty() ? study::count_cell(mended) : study::Table::Cell()});
    }
    levels.drop_empty_columns();
    std::vector<Block> blocks{Text{"Each level's latest build has a chapter of its own.", Text::Voice::quiet},
                              Grid{levels}};
    for (std::size_t count = 0; const auto& [review, finding] : findings::ranked(reviews)) {
        if (!finding->is_open() || count == most_in_summary) break;
        if (count++ == 0) blocks.emplace_back(Heading{.text = "What to look at first"});
        blocks.emplace_back(
            Text{fmt::format("{}: {}", review->level, findings::sentences_of(*review, *finding)), Text::Voice::item});
    }
    return blocks;
}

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
    const Request hidden{aliases.hide(request.view), request.layer_is_chosen, request.anonymous};
    std::vector<Review> reviews = findings::review_all(shown, hidden.view.where, stop);
    for (Review& review : reviews) hide_names(review, aliases);

    std::vector<Chapter> chapters(reviews.size());
    const std::size_t workers = study::workers_for(reviews.size(), 1);
    study::in_parallel(workers, [&](std::size_t worker) {
        for (std::size_t index = worker; index < reviews.size(); index += workers)
            chapters[index] = write_chapter(shown, reviews[index], hidden, aliases, stop);
    });
    if (request.view.sides &&
        std::ranges::none_of(chapters, [](const Chapter& chapter) { return chapter.not_compared.empty(); }))
        throw study::ViewError(chapters.front().not_compared);

    Document document{"Playtest review"};
    if (reviews.size() > 1)
        document.title += ": " + study::counted(std::ssize(reviews), "level");
    else if (!reviews.front().latest.selection->first_session().level.empty())
        document.title += ": " + reviews.front().level;
    if (!hidden.view.title.empty()) document.title = hidden.view.title;
    document.blocks.emplace_back(Heading{Heading::Rank::title, document.title});
    if (reviews.size() > 1) std::ranges::move(summary_of(reviews), std::back_inserter(document.blocks));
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
