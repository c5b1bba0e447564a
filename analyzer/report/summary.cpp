#include "analyzer/report/summary.hpp"

#include <fmt/core.h>

#include "analyzer/findings/forms.hpp"
#include "analyzer/study/summary.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::report {
namespace {

using findings::Finding;
using findings::Review;
using findings::Status;
using study::count_cell;
using Voice = Text::Voice;

constexpr std::size_t most_findings = 6;
constexpr std::size_t most_named = 5;
constexpr std::size_t most_overviews = 4;

std::int64_t count_open(const Review& review) { return std::ranges::count_if(review.findings, &Finding::is_open); }

std::int64_t count_mended(const Review& review) {
    return std::ranges::count(review.findings, Status::mended, &Finding::status);
}

Tiles totals_of(std::span<const Review> reviews) {
    std::int64_t sessions = 0;
    std::int64_t open = 0;
    std::int64_t mended = 0;
    double seconds = 0;
    for (const Review& review : reviews) {
        sessions += std::ssize(review.latest.selection->entries);
        seconds += study::seconds_played(*review.latest.selection);
        open += count_open(review);
        mended += count_mended(review);
    }
    Tiles tiles{{study::with_commas(std::ssize(reviews)), "levels"}, {study::with_commas(sessions), "sessions"}};
    if (seconds > 0) tiles.emplace_back(study::duration_text(seconds), "of play");
    tiles.emplace_back(study::with_commas(open), open == 1 ? "finding" : "findings");
    if (mended > 0) tiles.emplace_back(study::with_commas(mended), "mended");
    return tiles;
}

study::Table table_of_levels(std::span<const Review> reviews, std::span<const Chapter> chapters) {
    study::Table table{
        {"Level", "Build", "Played by", "Play", "Runs finished", "Sessions", "Deaths", "Findings", "Mended"}};
    for (std::size_t index = 0; index < reviews.size(); ++index) {
        const Review& review = reviews[index];
        const study::Selection& selection = *review.latest.selection;
        const auto& funnel = review.latest.funnel;
        const bool has_goal = !funnel.empty() && funnel.back().is_goal;
        table.rows.push_back({{review.level},
                              {review.latest.build()},
                              {study::how_many_played(selection)},
                              {study::duration_text(study::seconds_played(selection))},
                              {has_goal ? fmt::format("{} of {}", funnel.back().runs, selection.members.size()) : ""},
                              count_cell(std::ssize(selection.entries)),
                              count_cell(chapters[index].deaths),
                              count_cell(count_open(review)),
                              review.earlier.empty() ? study::Table::Cell() : count_cell(count_mended(review))});
    }
    table.drop_empty_columns();
    return table;
}

void add_findings(std::vector<Block>& blocks, std::span<const Review> reviews) {
    blocks.emplace_back(Heading{.text = "What to look at first"});
    std::size_t count = 0;
    for (const auto& [review, finding] : findings::ranked(reviews)) {
        if (!finding->is_open() || count++ == most_findings) break;
        blocks.emplace_back(Text{fmt::format("{} on {}: {}", findings::title_of(finding->kind), review->level,
                                             findings::sentences_of(*review, *finding)),
                                 Voice::item});
    }
    if (count == 0) blocks.emplace_back(Text{"Nothing stood out. Each chapter ends with what couldn't be looked for."});
}

/// Empty if nothing was.
std::string what_was_mended(const Review& review) {
    std::vector<std::string> names;
    for (const Finding& finding : review.findings) {
        if (finding.status == Status::mended)
            names.push_back(findings::title_of(finding.kind) + " " + finding.place.phrase);
    }
    if (names.empty()) return {};
    return fmt::format("Mended on {} since {}: {}.", review.level, review.earlier.front().build(),
                       study::listed(names, most_named));
}

void add_changes(std::vector<Block>& blocks, std::span<const Review> reviews, std::span<const Chapter> chapters) {
    bool first = true;
    for (std::size_t index = 0; index < reviews.size(); ++index) {
        for (const std::string& change : {what_was_mended(reviews[index]), chapters[index].verdict}) {
            if (change.empty()) continue;
            if (std::exchange(first, false)) blocks.emplace_back(Heading{.text = "What changed"});
            blocks.emplace_back(Text{change, Voice::item});
        }
    }
}

void add_overviews(std::vector<Block>& blocks, std::span<const Chapter> chapters) {
    for (std::size_t count = 0; const Chapter& chapter : chapters) {
        if (!chapter.overview || count == most_overviews) continue;
        if (count == 0) blocks.emplace_back(Heading{.text = "At a glance"});
        if (count++ % 2 == 0) blocks.emplace_back(Pictures());
        std::get<Pictures>(blocks.back()).push_back(*chapter.overview);
    }
}

}  // namespace

std::vector<Block> summary_of(std::span<const Review> reviews, std::span<const Chapter> chapters) {
    std::vector<Block> blocks{Text{"Of each level's latest build, which has a chapter of its own.", Voice::quiet},
                              totals_of(reviews), Grid{table_of_levels(reviews, chapters)}};
    add_findings(blocks, reviews);
    add_changes(blocks, reviews, chapters);
    add_overviews(blocks, chapters);
    return blocks;
}

}  // namespace footfall::report
