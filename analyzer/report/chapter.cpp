#include "analyzer/report/chapter.hpp"

#include <fmt/format.h>

#include "analyzer/findings/forms.hpp"
#include "analyzer/report/brief.hpp"
#include "analyzer/report/illustrator.hpp"
#include "analyzer/report/jump_plot.hpp"
#include "analyzer/report/tallies.hpp"
#include "analyzer/study/summary.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::report {
namespace {

using findings::Finding;
using findings::Status;
using findings::Topic;
using study::counted;
using Voice = Text::Voice;

constexpr std::size_t most_cards = 5;
constexpr std::size_t most_plots = 4;
constexpr int most_rows = 20;
constexpr QSizeF half_picture((text_width - 16) / 2, 196);

/// The report's own filter may be there to keep some people out of it. Returns whether anything is left.
bool narrow(study::Filter& filter, const study::Filter& by) {
    for (const auto& [key, values] : by) {
        study::Values& own = filter.try_emplace(key, values).first->second;
        if (key.ends_with('!'))
            own.insert(values.begin(), values.end());
        else
            std::erase_if(own, [&values = values](const std::string& value) { return !values.contains(value); });
        if (own.empty()) return false;
    }
    return true;
}

class Author {
public:
    Author(const study::Study& study, const findings::Review& review, const Request& request, const Aliases& aliases,
           const std::stop_token& stop)
        : study_(study),
          review_(review),
          request_(request),
          aliases_(aliases),
          illustrator_(study, aliases, stop),
          selection_(study::select(study, review.filter, stop)),
          counts_(study::break_down(selection_)) {}

    Chapter write() {
        add(Text{introduction_of(review_, selection_, request_.view.where), Voice::quiet});
        add(tiles_of(review_, selection_, counts_));
        for (const std::string& sentence : brief_of(review_, selection_, counts_)) add(Text{sentence, Voice::item});
        add_findings();
        add_past();
        add_comparison();
        add_heatmaps();
        add_jumps();
        add_tables();
        add_saved_views();
        add(Heading{.text = "What the data lacks"});
        for (const std::string& lack : lacks_of(review_, selection_)) add(Text{lack, Voice::item});
        if (!request_.view.sides && !chapter_.not_compared.empty())
            add(Text{"The two builds can't be compared: " + chapter_.not_compared, Voice::item});
        if (request_.anonymous) add(Text{"Testers' names are replaced.", Voice::item});
        chapter_.deaths = count_of(counts_, session::kind::death);
        return std::move(chapter_);
    }

private:
    void add(Block block) { chapter_.blocks.push_back(std::move(block)); }

    [[nodiscard]] study::Table table_of(Topic topic) const { return findings::table_of({&review_, 1}, topic); }

    /// Empty tables are left out, with their headings. One that is too long keeps its top, and `last` rows of its end.
    void add_table(const std::string& heading, std::string explanation, Grid grid, int last = 0) {
        study::Table& table = grid.table;
        if (table.rows.empty()) return;
        if (const std::size_t rows = table.rows.size(); rows > most_rows) {
            explanation += last == 0 ? fmt::format(" These are the first {} of {}.", most_rows, rows)
                                     : fmt::format(" These are the first {} and the last {}, of {}.", most_rows - last,
                                                   last, rows);
            table.rows.erase(table.rows.begin() + (most_rows - last), table.rows.end() - last);
        }
        // The bars go with their column, which may move or be dropped.
        const std::string barred = grid.bars ? table.headings[*grid.bars] : "";
        table.drop_empty_columns();
        const auto column =
            static_cast<std::size_t>(std::ranges::find(table.headings, barred) - table.headings.begin());
        grid.bars = column < table.headings.size() ? std::optional(column) : std::nullopt;
        add(Heading{.text = heading});
        add(Text{explanation, Voice::quiet});
        add(std::move(grid));
    }

    void add_tables() {
        add_table("The way to the goal", "How far each run got, and how long into its session that typically took.",
                  {table_of(Topic::funnel), 2});
        add_table("Weapons",
                  counts_.kinds.contains(session::kind::hit)
                      ? "Accuracy is the share of shots that hit anyone. Distances are medians."
                      : "No hits were logged, so there is no accuracy.",
                  {weapons_of(counts_), 1});
        if (!review_.latest.is_match) return;
        add_table("Spawns", "Medians, from the spawn. A dash means that under half the lives got that far.",
                  {table_of(Topic::spawns)});
        // An item that nobody takes matters as much as one that all do.
        add_table("Items",
                  "The most taken first. Times are medians. An item is left untaken from when it comes back until "
                  "someone takes it.",
                  {table_of(Topic::items)}, most_rows / 2);
    }

    Card card_of(const Finding& finding, const std::string& title) {
        const findings::Audit& audit = review_.audit_of(finding);
        Card card{finding.is_open() ? Card::Mood::open : Card::Mood::calm, title,
                  study::capitalised(findings::tags_of(finding)), findings::sentences_of(review_, finding)};
        if (finding.status == Status::mended) card.mood = Card::Mood::mended;
        if (!finding.comment.empty()) card.asides.push_back("Designer's comment: " + finding.comment);
        card.asides.push_back(fmt::format("At X, Y, Z = {}{}",
                                          findings::coordinates_text(finding.spot, audit.plan->frame),
                                          finding.is_past() ? ", as it was in " + audit.build() : ""));
        study::Filter filter = review_.filter;
        filter[study::key::build] = {audit.build()};
        card.pictures.push_back(illustrator_.close_up_of(finding, *audit.selection, filter, half_picture));
        if (finding.gap)
            card.pictures.push_back(
                plot_jumps(audit.gaps[*finding.gap], audit.plan->frame, half_picture, study::Theme::light));
        return card;
    }

    [[nodiscard]] std::string line_of(const Finding& finding) const {
        const std::string tags = findings::tags_of(finding);
        return fmt::format("{}{}: {}{}{}", findings::title_of(finding.kind),
                           tags.empty() ? "" : fmt::format(" ({})", tags), findings::sentences_of(review_, finding),
                           finding.comment.empty() ? "" : " Designer's comment: ", finding.comment);
    }

    /// The first few get cards, if they are worth one, and the rest a line each.
    void add_list(bool past, const std::string& heading, const std::string& explanation) {
        std::size_t count = 0;
        bool listing = false;
        for (const Finding& finding : review_.findings) {
            if (finding.is_past() != past) continue;
            if (count++ == 0) {
                add(Heading{.text = heading});
                add(Text{explanation, Voice::quiet});
            }
            const std::string title =
                findings::title_of(finding.kind) + (finding.place.zone.empty() ? "" : " " + finding.place.phrase);
            if (!listing && count <= most_cards && finding.decision <= study::Decision::fix) {
                add(card_of(finding, past ? title : fmt::format("{}. {}", count, title)));
                continue;
            }
            if (!std::exchange(listing, true) && count > 1) add(Text{"Also:", Voice::quiet});
            add(Text{line_of(finding), Voice::item});
        }
    }

    void add_findings() {
        add_list(false, "Findings",
                 "Ranked by how many testers each touched, and how badly; small patches of ground count for less. A "
                 "dashed ring marks each place.");
        if (std::ranges::any_of(review_.findings, std::not_fn(&Finding::is_past))) return;
        add(Heading{.text = "Findings"});
        add(Text{"Nothing stood out in this build. The last section says what couldn't be looked for."});
    }

    void add_past() {
        if (!review_.earlier.empty())
            add_list(true, "Since build " + review_.earlier.front().build(),
                     "These were found before, and aren't among this build's findings. Each picture is of the build "
                     "that had it.");
    }

    void add_comparison() {
        study::View view = request_.view;
        if (!view.sides && !review_.earlier.empty()) {
            view.sides = {study::Filter{{study::key::build, {review_.earlier.front().build()}}},
                          study::Filter{{study::key::build, {review_.latest.build()}}}};
        }
        if (!view.sides) return;
        view.title.clear();  // It is the report's.
        view.where[study::key::level] = {review_.level};
        try {
            if (!request_.layer_is_chosen)
                view.layer = illustrator_.has_deaths(view) ? session::kind::death : study::layer::presence;
            const Illustrator::Compared compared = illustrator_.compare(view);
            const compare::Verdict& verdict = compared.verdict;
            add(Heading{.text = "A against B"});
            add(Pictures{compared.picture});
            add(Text{verdict.headline + (verdict.headline.ends_with('.') ? "" : ".")});
            for (int number = 1; const compare::Region& region : verdict.listed())
                add(Text{fmt::format("Place {}: {}", number++, region.sentence), Voice::item});
            for (const std::string& note : verdict.notes) add(Text{note, Voice::item});
            if (!verdict.method.empty()) add(Text{verdict.method, Voice::item});
            if (!compared.numbers.empty()) add(Grid{numbers_table(compared.numbers)});
            chapter_.verdict = fmt::format("{}. {}", compared.picture.title,
                                           verdict.regions.empty() ? "" : verdict.regions.front().sentence);
        } catch (const study::ViewError& error) {
            chapter_.not_compared = error.what();
        }
    }

    void add_heatmaps() {
        std::vector<std::string> layers;
        if (std::ranges::any_of(selection_.entries, [](const study::Entry* entry) { return entry->positions > 0; }))
            layers.emplace_back(study::layer::presence);
        for (const char* kind : {session::kind::death, session::kind::kill}) {
            if (counts_.kinds.contains(kind) &&
                (kind == std::string_view(session::kind::death) || review_.latest.is_match))
                layers.emplace_back(kind);
        }
        if (layers.empty() && !counts_.kinds.empty())
            layers.push_back(maps::layer_of_events(
                std::ranges::max_element(counts_.kinds, {}, &study::Amounts::value_type::second)->first));
        for (bool first = true; const std::string& layer : layers) {
            const study::View view{.where = review_.filter, .layer = layer};
            const auto picture = illustrator_.try_to_draw(view);
            if (!picture) continue;
            if (std::exchange(first, false)) {
                add(Heading{.text = "Heatmaps"});
                chapter_.overview = illustrator_.overview_of(view, {half_picture.width(), 172});
            }
            add(Pictures{*picture});
        }
    }

    void add_jumps() {
        const findings::Audit& audit = review_.latest;
        add_table("Jumps",
                  "The gaps that people tried, the most missed first. The true rate likely lies between the least and "
                  "the most (95%). "
                  "Tries and distances are medians.",
                  {table_of(Topic::jumps)});
        Pictures row;
        for (const findings::Gap& gap : std::span(audit.gaps).first(std::min(audit.gaps.size(), most_plots))) {
            row.push_back(plot_jumps(gap, audit.plan->frame, half_picture, study::Theme::light));
            if (row.size() == 2) add(std::exchange(row, {}));
        }
        if (!row.empty()) add(row);
    }

    void add_saved_views() {
        for (bool first = true; const auto& [name, saved] : study_.study_file().views) {
            study::View view = aliases_.hide(saved);
            if (!view.where.try_emplace(study::key::level, study::Values{review_.level})
                     .first->second.contains(review_.level))
                continue;
            if (!narrow(view.where, request_.view.where)) continue;
            view.title = aliases_.hide(name);
            if (std::exchange(first, false)) add(Heading{.text = "Saved views"});
            if (const auto picture = illustrator_.try_to_draw(view))
                add(Pictures{*picture});
            else
                add(Text{fmt::format("“{}” can't be drawn from these sessions.", view.title), Voice::item});
        }
    }

    const study::Study& study_;
    const findings::Review& review_;
    const Request& request_;
    const Aliases& aliases_;
    Illustrator illustrator_;
    study::Selection selection_;
    study::Breakdown counts_;
    Chapter chapter_;
};

}  // namespace

Chapter write_chapter(const study::Study& study, const findings::Review& review, const Request& request,
                      const Aliases& aliases, const std::stop_token& stop) {
    return Author(study, review, request, aliases, stop).write();
}

}  // namespace footfall::report
