#include "analyzer/maps/captions.hpp"

#include <fmt/format.h>

#include "analyzer/study/summary.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::maps {
namespace {

using study::capitalised;
using study::counted;
using study::Selection;
using study::short_number;
namespace kind = session::kind;

/// Only our own kinds are known to be nouns.
std::string noun_for(const std::string& name) {
    static const study::Values nouns{kind::jump, kind::death, kind::kill, kind::shot, kind::spawn,
                                     kind::hit,  kind::note,  kind::swap, "pickup",   "checkpoint",
                                     "goal",     "trigger",   "teleport"};
    return nouns.contains(name) ? name : name + " event";
}

std::string number_name(std::string number) {
    static const std::map<std::string, std::string> names{{"frame_ms", "frame time"}, {"hit.value", "damage of a hit"}};
    if (const auto found = names.find(number); found != names.end()) return found->second;
    std::ranges::replace(number, '.', ' ');
    return number;
}

std::string joined(std::vector<std::string> facts) {
    std::erase(facts, "");
    return fmt::format("{}", fmt::join(facts, between_facts));
}

std::string build_text(const study::Study& study, const Selection& selection) {
    if (selection.builds.size() > 1) return "builds " + study::listed(selection.builds, 4) + " pooled";
    if (selection.builds.front().empty()) return {};
    std::vector<const study::Entry*> on_level;
    for (const study::Entry& entry : study.entries()) {
        if (entry.session->level == selection.first_session().level) on_level.push_back(&entry);
    }
    const std::vector<std::string> all = study::builds_in_order(on_level);
    // Without dates, nothing says which build is the latest.
    if (all.size() == 1 || selection.first_session().started_at.empty()) return "build " + selection.builds.front();
    return "build " + selection.builds.front() +
           (all.back() == selection.builds.front() ? " (the latest)" : " (not the latest)");
}

std::string heading_of(const study::Study& study, const Selection& selection, const study::Filter& filter) {
    std::vector<std::string> facts{selection.entries.size() == 1 ? "Session " + selection.entries.front()->label()
                                                                 : counted(std::ssize(selection.entries), "session"),
                                   build_text(study, selection)};
    for (const auto& [key, values] : filter) {
        if (key != study::key::level && key != study::key::build && key != study::key::session)
            facts.push_back(study::filter_text(key, values));
    }
    return joined(facts);
}

std::size_t level_versions(const Selection& selection) {
    std::set<std::string_view> hashes;
    for (const study::Entry* entry : selection.entries) {
        if (entry->session->level_id != 0)
            hashes.insert(entry->source->catalog().level_hashes.at(entry->session->level_id));
    }
    return hashes.size();
}

std::vector<std::string> cautions_of(const Selection& selection) {
    std::vector<std::string> cautions = study::data_warnings(selection.entries);
    if (!selection.other_builds.empty() && selection.first_session().started_at.empty())
        cautions.push_back("other builds left out: " + study::listed(selection.other_builds, 4));
    if (level_versions(selection) > 1) cautions.emplace_back("the level changed: its latest version is drawn");
    if (selection.excluded_sessions > 0)
        cautions.push_back(counted(static_cast<std::int64_t>(selection.excluded_sessions), "session") + " excluded");
    if (selection.excluded_testers > 0)
        cautions.push_back(counted(static_cast<std::int64_t>(selection.excluded_testers), "tester") + " excluded");
    return cautions;
}

/// "Z 96 to 224", in the game's units.
std::string band_text(const Stack& stack, const Range& band) {
    const auto number = [&](double metres) {
        const double step = round_step_up(0.03 / stack.canvas.frame.metres_per_unit);
        return fmt::format("{:.10g}", std::round(to_game_units(stack.canvas.frame, metres) / step) * step + 0.0);
    };
    const std::string axis = stack.canvas.axis_name(2);
    if (std::isinf(band.min)) return std::isinf(band.max) ? "" : axis + " up to " + number(band.max);
    return std::isinf(band.max) ? axis + " from " + number(band.min)
                                : fmt::format("{} {} to {}", axis, number(band.min), number(band.max));
}

std::string slice_heading(const Stack& stack, const Stack::Slice& slice) {
    std::vector<std::string> facts;
    if (!stack.canvas.from_above()) facts.push_back("Seen along " + stack.canvas.axis_name(1 - stack.canvas.axes()[0]));
    if (slice.floor > 0) {
        facts.push_back(stack.slices.size() > 1 ? fmt::format("Floor {}", slice.floor)
                                                : fmt::format("Floor {} of {}", slice.floor, stack.plan->floors()));
    } else if (!stack.whole()) {
        facts.emplace_back("Height range");
    } else if (stack.plan->floors() > 1 && stack.canvas.from_above()) {
        facts.push_back(fmt::format("All {} floors, drawn over each other", stack.plan->floors()));
    }
    return joined(facts);
}

}  // namespace

std::string layer_title(const std::string& layer, study::End end) {
    static const std::map<std::string, std::string> other_ends{{kind::death, "Where killers stood"},
                                                               {kind::kill, "Where victims fell"},
                                                               {kind::shot, "Where shots hit"},
                                                               {kind::jump, "Where jumps landed"},
                                                               {kind::hit, "Where victims were hit"}};
    if (const auto statistic = parse_statistic(layer)) {
        const std::string name = statistic->name();
        return capitalised(name + (name.ends_with("percentile") ? " of " : " ") + number_name(statistic->number));
    }
    const auto counted_kind = event_kind_of(layer);
    if (!counted_kind) return layer == study::layer::none ? "Plan" : capitalised(layer);
    if (end == study::End::actor) return capitalised(noun_for(*counted_kind) + "s");
    const auto known = other_ends.find(*counted_kind);
    return known == other_ends.end() ? "Other ends of " + noun_for(*counted_kind) + "s" : known->second;
}

Captions::Captions(const study::Study& study, const study::View& view, bool timed, std::string number_unit)
    : study_(&study),
      view_(&view),
      kind_(kind_of_layer(view.layer)),
      timed_(timed),
      number_unit_(std::move(number_unit)) {}

std::string Captions::unit() const {
    if (const auto statistic = parse_statistic(view_->layer))
        return number_name(statistic->number) + (number_unit_.empty() ? "" : ", " + number_unit_);
    switch (kind_) {
        case LayerKind::presence: return timed_ ? "seconds per m²" : "samples per m²";
        case LayerKind::events: return noun_for(event_kind_of(view_->layer).value_or("")) + "s per m²";
        case LayerKind::balance: return "kills minus deaths per m²";
        case LayerKind::risk: return "deaths per visit";
        case LayerKind::reach: return "% of testers";
        default: return {};
    }
}

std::string Captions::amount_text(double amount) const {
    const std::int64_t count = std::llround(amount);
    switch (kind_) {
        case LayerKind::presence: return timed_ ? study::duration_text(amount) : counted(count, "sample");
        case LayerKind::events: return counted(count, noun_for(event_kind_of(view_->layer).value_or("")));
        case LayerKind::risk: return counted(count, kind::death);
        case LayerKind::balance: return fmt::format("net {}{}", count > 0 ? "+" : "", study::with_commas(count));
        default: return {};
    }
}

void Captions::name_scene(Scene& scene, const Selection& selection) const {
    const std::string& level = selection.first_session().level;
    scene.title = layer_title(view_->layer, view_->end);
    if (!level.empty()) scene.title += (kind_ == LayerKind::none ? " of " : " on ") + level;
    if (!view_->title.empty()) scene.title = view_->title;
    scene.unit = unit();
    const auto statistic = parse_statistic(view_->layer);
    const std::string lead = statistic ? statistic->name() + " " : "";
    if (scene.grid.radius_m == 0) {
        scene.method = fmt::format("{}in {} m cells", lead, short_number(scene.grid.lattice.cell_m));
    } else if (is_amount(kind_)) {
        scene.method = fmt::format("smoothed, σ = {} m", short_number(scene.grid.radius_m));
    } else {
        scene.method = fmt::format("{}within {} m", lead, short_number(scene.grid.vicinity_m()));
    }
}

void Captions::describe_side(Scene& scene, std::size_t side, const Selection& selection, const study::Filter& filter,
                             const Layer& layer) const {
    Side& words = scene.sides[side];
    double total = 0;
    double strays = 0;
    for (Panel& panel : scene.panels) {
        if (panel.side != side) continue;
        const Stack::Slice& slice = words.stack.slices[panel.slice];
        panel.heading = slice_heading(words.stack, slice);
        panel.caption = joined(
            {band_text(words.stack, slice.band), words.stack.slices.size() > 1 ? amount_text(panel.heat.total) : ""});
        total += panel.heat.total;
        strays += panel.heat.stray_total();
    }
    std::string amount = amount_text(total);
    if (kind_ == LayerKind::balance) {
        const auto count = [&](double sign) {
            return std::ranges::count_if(
                layer.dots(), [&](const Dot& dot) { return dot.amount == sign && words.stack.slice_of(dot.spot); });
        };
        amount = counted(count(1), kind::kill) + " and " + counted(count(-1), kind::death);
    }
    if (const double played_s = study::seconds_played(selection); played_s > 0) {
        const std::string played = study::duration_text(played_s);
        amount = (amount.empty() || amount == played ? played : amount + " in " + played) + " of play";
    }
    words.heading = heading_of(*study_, selection, filter);
    words.caption = joined({study::how_many_played(selection), amount});
    std::ranges::copy(cautions_of(selection), std::back_inserter(words.cautions));
    if (strays != 0) words.cautions.push_back(amount_text(strays) + " far outside the picture");
}

}  // namespace footfall::maps
