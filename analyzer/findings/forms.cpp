#include "analyzer/findings/forms.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "analyzer/study/annotations.hpp"
#include "analyzer/study/view_json.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::findings {
namespace {

using nlohmann::json;
using study::count_cell;
using study::number_cell;
using study::Table;

const char* name_of(study::Decision decision) {
    return decision == study::Decision::none ? "" : study::decision_names[static_cast<std::size_t>(decision)];
}

Table::Cell where(const maps::PlaceName& place) { return {place.zone.empty() ? place.phrase : place.zone}; }

/// Ends the row with a place's three coordinates.
Table::Row placed(Table::Row row, const Spot& spot, const session::Frame& frame) {
    for (const double value : study::anchor_of(spot, frame))
        row.push_back(number_cell(value, frame.metres_per_unit < 0.1 ? 0 : 1));
    return row;
}

Table jumps_of(const Audit& audit) {
    Table table{{"Jump", "Towards", "Tries", "Testers", "Made, %", "At least, %", "At most, %", "Tries to make it",
                 "Never made it", "Misses short by, m", "Landings", "X", "Y", "Z"}};
    for (const Gap& gap : audit.gaps) {
        table.rows.push_back(placed({where(gap.place),
                                     {heading_text(gap.heading, audit.plan->frame)},
                                     count_cell(std::ssize(gap.attempts)),
                                     count_cell(gap.testers),
                                     number_cell(100 * gap.success_rate(), 0),
                                     number_cell(100 * gap.success_interval.min, 0),
                                     number_cell(100 * gap.success_interval.max, 0),
                                     number_cell(gap.median_tries, 1),
                                     count_cell(gap.testers_who_never_made_it),
                                     number_cell(gap.median_short_m, 1),
                                     {gap.inferred ? "inferred" : ""}},
                                    gap.from, audit.plan->frame));
    }
    return table;
}

Table spawns_of(const Audit& audit) {
    Table table{{"Spawn", "Lives", "Testers", "To a weapon, s", "To first damage, s", "Survival, s",
                 "Killed within 3 s", "X", "Y", "Z"}};
    for (const SpawnUse& spawn : audit.spawns) {
        table.rows.push_back(placed({where(spawn.place), count_cell(spawn.lives), count_cell(spawn.testers),
                                     number_cell(spawn.to_weapon_s, 1), number_cell(spawn.to_damage_s, 1),
                                     number_cell(spawn.survival_s, 1), count_cell(std::ssize(spawn.spawn_kills))},
                                    spawn.spot, audit.plan->frame));
    }
    return table;
}

Table items_of(const Audit& audit) {
    Table table{{"Item", "Where", "Pickups", "Testers", "Left untaken, s", "Between pickups, s", "X", "Y", "Z"}};
    for (const ItemUse& item : audit.items) {
        table.rows.push_back(placed({{study::or_unnamed(maps::item_name(item.name))},
                                     where(item.place),
                                     count_cell(std::ssize(item.pickups)),
                                     count_cell(testers_in(item.pickups)),
                                     number_cell(item.untaken_s, 1),
                                     number_cell(item.between_s, 1)},
                                    item.spot, audit.plan->frame));
    }
    return table;
}

Table funnel_table(const Audit& audit) {
    Table table{{"Reached", "Runs", "Of all runs, %", "Testers", "Median time, s"}};
    const auto runs = static_cast<double>(audit.selection->members.size());
    for (const Stage& stage : audit.funnel) {
        table.rows.push_back({{stage.name},
                              count_cell(stage.runs),
                              number_cell(100 * static_cast<double>(stage.runs) / runs, 0),
                              count_cell(stage.testers),
                              number_cell(stage.median_s, 1)});
    }
    return table;
}

Table findings_table(std::span<const Review> reviews) {
    Table table{{"Rank", "Level", "Build", "Kind", "Status", "Zone", "Testers", "Of", "Summary", "Since", "Decision",
                 "Comment", "X", "Y", "Z"}};
    for (const auto& [review, finding] : ranked(reviews)) {
        table.rows.push_back(placed({count_cell(std::ssize(table.rows) + 1),
                                     {review->level},
                                     {review->audit_of(*finding).build()},
                                     {name_of(finding->kind)},
                                     {name_of(finding->status)},
                                     {finding->place.zone},
                                     count_cell(finding->testers),
                                     count_cell(finding->of_testers),
                                     {finding->summary},
                                     {finding->status_reason},
                                     {name_of(finding->decision)},
                                     {finding->comment}},
                                    finding->spot, review->latest.plan->frame));
    }
    return table;
}

json or_null(const std::string& text) { return text.empty() ? json() : json(text); }

json finding_json(const Review& review, const Finding& finding) {
    constexpr std::size_t most_moments = 50;
    const study::Anchor place = study::anchor_of(finding.spot, review.latest.plan->frame);
    std::string status = name_of(finding.status);
    std::ranges::replace(status, ' ', '_');
    json moments = json::array();
    for (const Incident& moment : std::span(finding.moments).first(std::min(finding.moments.size(), most_moments)))
        moments.push_back({{"session", moment.member->entry->session->uuid},
                           {"tester", moment.member->seat->name()},
                           {"t", moment.t}});
    return {{"kind", name_of(finding.kind)},
            {"x", place[0]},
            {"y", place[1]},
            {"z", place[2]},
            {"summary", finding.summary},
            {"level", review.level},
            {"build", review.audit_of(finding).build()},
            {"zone", or_null(finding.place.zone)},
            {"place", finding.place.phrase},
            {"subject", or_null(finding.subject)},
            {"testers", finding.testers},
            {"of_testers", finding.of_testers},
            {"status", or_null(status)},
            {"status_reason", or_null(finding.status_reason)},
            {"decision", or_null(name_of(finding.decision))},
            {"comment", or_null(finding.comment)},
            {"moments", moments}};
}

}  // namespace

Table table_of(std::span<const Review> reviews, Topic topic) {
    if (topic == Topic::findings) return findings_table(reviews);
    constexpr std::array makers{jumps_of, spawns_of, items_of, funnel_table};
    Table all;
    for (const Review& review : reviews) {
        Table own = makers[static_cast<std::size_t>(topic) - 1](review.latest);
        all.headings = own.headings;
        for (Table::Row& row : own.rows) {
            if (reviews.size() > 1) row.insert(row.begin(), {review.level});
            all.rows.push_back(std::move(row));
        }
    }
    if (reviews.size() > 1) all.headings.insert(all.headings.begin(), "Level");
    return all;
}

std::string coordinates_text(const Spot& spot, const session::Frame& frame) {
    const Table::Row cells = placed({}, spot, frame);
    return fmt::format("{}, {}, {}", cells[0].text, cells[1].text, cells[2].text);
}

std::string to_json(std::span<const Review> reviews, Topic topic) {
    json list = json::array();
    if (topic == Topic::findings) {
        for (const auto& [review, finding] : ranked(reviews)) list.push_back(finding_json(*review, *finding));
        return study::json_text(list);
    }
    const Table table = table_of(reviews, topic);
    for (const Table::Row& row : table.rows) {
        json& object = list.emplace_back();
        for (std::size_t column = 0; column < row.size(); ++column) {
            const Table::Cell& cell = row[column];
            object[table.headings[column]] = cell.number ? json(*cell.number) : or_null(cell.text);
        }
    }
    return study::json_text(list);
}

std::string to_point_file(const Review& review) {
    constexpr double above_m = 2;
    std::string text;
    for (const Finding& finding : review.findings) {
        if (!finding.is_open()) continue;
        // TrenchBroom straightens a line that nearly runs on, so each finding is the tip of a V.
        const Spot& at = finding.spot;
        for (const Spot& point :
             {Spot{at.x - 0.5, at.y, at.height + above_m}, at, Spot{at.x + 0.5, at.y, at.height + above_m}})
            text += fmt::format("{}\n", fmt::join(study::anchor_of(point, review.latest.plan->frame), " "));
    }
    return text;
}

std::string sentences_of(const Review& review, const Finding& finding) {
    if (!finding.is_past()) return finding.summary;
    std::string summary = finding.summary;
    if (summary.starts_with("None")) summary[0] = 'n';
    return fmt::format("In {}, {} {}", review.audit_of(finding).build(), summary, finding.status_reason);
}

std::string text_for(const std::filesystem::path& file, std::span<const Review> reviews, Topic topic) {
    std::string ending = session::to_utf8(file.extension());
    for (char& letter : ending) letter |= ' ';
    if (ending == ".json") return to_json(reviews, topic);
    if (ending != ".pts") return study::to_csv(table_of(reviews, topic));
    if (topic != Topic::findings) throw session::FileError(file, "only findings can be written as a point file");
    if (reviews.size() > 1)
        throw session::FileError(file,
                                 "a point file is for one level; choose one, as in level=" + reviews.front().level);
    std::string points = to_point_file(reviews.front());
    if (points.empty()) throw session::FileError(file, "no finding wants attention, so there are no points to write");
    return points;
}

}  // namespace footfall::findings
