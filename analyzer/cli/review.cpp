#include <fmt/core.h>

#include <iostream>

#include "analyzer/cli/commands.hpp"
#include "analyzer/cli/console.hpp"
#include "analyzer/cli/offscreen.hpp"
#include "analyzer/figure/export.hpp"
#include "analyzer/findings/forms.hpp"
#include "analyzer/report/report.hpp"
#include "analyzer/study/merge.hpp"
#include "analyzer/study/summary.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::cli {
namespace {

using findings::Finding;
using findings::Review;
using findings::Topic;
using study::counted;

void print_finding(std::size_t rank, const Review& review, const Finding& finding, bool with_level) {
    const std::string tags = findings::tags_of(finding);
    say(fmt::format("{:3}. {}{}{}, at {}", rank, with_level ? review.level + ": " : "", name_of(finding.kind),
                    tags.empty() ? "" : fmt::format(" ({})", tags),
                    findings::coordinates_text(finding.spot, review.latest.plan->frame)));
    say("     " + findings::sentences_of(review, finding));
    if (!finding.comment.empty()) say("     Comment: " + finding.comment);
}

void print_findings(std::span<const Review> reviews) {
    for (const Review& review : reviews) {
        const study::Selection& selection = *review.latest.selection;
        std::string what = selection.first_session().level;
        if (!selection.builds.back().empty())
            what += fmt::format("{}build {}", what.empty() ? "" : ", ", review.latest.build());
        what += review.against();
        for (const auto& [key, values] : review.filter) {
            if (key != study::key::level && key != study::key::build)
                what.append(what.empty() ? "" : ", ").append(study::filter_text(key, values));
        }
        say(fmt::format("{}{}{} in {}", what, what.empty() ? "" : ": ", study::how_many_played(selection),
                        counted(std::ssize(selection.entries), "session")));
    }
    say("");
    const auto ranked = findings::ranked(reviews);
    if (ranked.empty()) say("Nothing stood out.");
    for (std::size_t rank = 0; const auto& [review, finding] : ranked)
        print_finding(++rank, *review, *finding, reviews.size() > 1);
}

void print_notes(std::span<const Review> reviews) {
    std::map<std::string, std::vector<std::string>> levels;
    for (const Review& review : reviews) {
        for (const std::string& note : review.notes) levels[note].push_back(review.level);
    }
    for (const auto& [note, where] : levels)
        complain(fmt::format("note{}: {}", where.size() == reviews.size() ? "" : " on " + study::listed(where), note));
}

void warn_of_stray_rulings(const study::Study& study) {
    for (const std::string& warning : findings::stray_rulings(study)) complain("warning: " + warning);
}

void mark(std::span<const Review> reviews, const FindingsRequest& request) {
    const auto ranked = findings::ranked(reviews);
    if (request.rank > ranked.size())
        throw study::ViewError(fmt::format("there is no finding {}: the list has {}", request.rank, ranked.size()));
    const Review& review = *ranked[request.rank - 1].first;
    Finding finding = *ranked[request.rank - 1].second;
    finding.decision = request.decision.value_or(finding.decision);
    finding.comment = request.comment.value_or(finding.comment);
    for (const std::filesystem::path& folder : review.folders) {
        study::StudyFile file = study::read_study_file(folder);
        findings::rule_on(file.findings, review.level, review.latest.plan->frame, finding);
        figure::export_text(study::to_json(file), folder / study::study_file_name);
    }
    print_finding(request.rank, review, finding, reviews.size() > 1);
}

}  // namespace

int run_findings(const Paths& paths, const ViewOf& view_of, const FindingsRequest& request) {
    const Topic topic = request.topic;
    return with_study(paths, [&](const study::Study& study) {
        const std::vector<Review> reviews = findings::review_all(study, view_of(study).where);
        warn_of_stray_rulings(study);
        if (request.rank > 0) return mark(reviews, request);
        if (!request.out.empty()) figure::export_text(findings::text_for(request.out, reviews, topic), request.out);
        if (request.as_json) {
            std::cout << findings::to_json(reviews, topic);
        } else if (topic == Topic::findings) {
            print_findings(reviews);
        } else if (const study::Table table = findings::table_of(reviews, topic); table.rows.empty()) {
            say(fmt::format(
                "These sessions show no {}.",
                topic == Topic::jumps ? "jumps over gaps" : findings::topic_names[static_cast<std::size_t>(topic)]));
        } else {
            std::ranges::for_each(study::to_lines(table), say);
        }
        if (topic == Topic::findings) print_notes(reviews);
        if (!request.out.empty() && !request.as_json) say("Wrote " + session::to_utf8(request.out));
    });
}

int run_report(const Paths& paths, const ViewOf& view_of, bool layer_is_chosen, bool anonymous,
               const std::filesystem::path& out) {
    const OffscreenApplication application;
    return with_study(paths, [&](const study::Study& study) {
        const report::Request request{
            .view = view_of(study), .layer_is_chosen = layer_is_chosen, .anonymous = anonymous};
        report::export_report(report::make_report(study, request), out);
        warn_of_stray_rulings(study);
        say("Wrote " + session::to_utf8(out));
    });
}

int run_merge(const Paths& paths, const std::filesystem::path& out, bool add) {
    using IfExists = session::BulkWriter::IfExists;
    study::Study study;
    // People delete what they have merged, so it is all or nothing.
    if (const auto errors = study.open(paths, study::Caching::keep_small); !errors.empty()) {
        for (const session::FileError& error : errors) complain(error.what());
        throw session::FileError(out, "nothing was merged");
    }
    // Names, tags, saved views and marks go with the sessions.
    const std::filesystem::path folder = std::filesystem::absolute(out).parent_path();
    const study::StudyFile before = study::read_study_file(folder);
    study::StudyFile after = before;
    after.add(study.study_file());
    const study::Merged merged = study::merge(study, out, add ? IfExists::add : IfExists::refuse);
    if (after != before) figure::export_text(study::to_json(after), folder / study::study_file_name);
    say(fmt::format("Wrote {}: {}{}", session::to_utf8(out), counted(merged.added, "session"),
                    merged.already_there > 0 ? fmt::format(", besides {} that it had", merged.already_there) : ""));
    return 0;
}

}  // namespace footfall::cli
