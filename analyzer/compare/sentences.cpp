#include "analyzer/compare/sentences.hpp"

#include <fmt/core.h>

#include "analyzer/maps/captions.hpp"
#include "analyzer/maps/place_names.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::compare {

using maps::LayerKind;

std::string rough(double value) {
    if (std::isnan(value)) return "none";
    const double size = std::abs(value);
    if (size < 0.005) return "0";
    const int decimals = (size < 9.95 ? 1 : 0) + (size < 0.095 ? 1 : 0);
    return fmt::format("{}{:.{}f}", value < 0 ? "−" : "", size, decimals);
}

std::string signed_range(const study::Range& range, double times) {
    const auto end = [&](double value) {
        return fmt::format("{}{}", value * times >= 0.005 ? "+" : "", rough(value * times));
    };
    return end(range.min) + " to " + end(range.max);
}

std::string Sentences::place(const maps::Spot& spot, std::size_t slice) const {
    const maps::Stack& last = scene_->sides.back().stack;
    const std::array plans{last.plan.get(), scene_->sides.front().stack.plan.get()};
    return maps::name_place(plans, scene_->canvas, spot, last.slices[slice].band, last.slices[slice].floor).phrase;
}

void Sentences::describe(Region& region, bool proven) const {
    region.place = place(region.peak, region.slice);
    const LayerKind layer = scene_->layer;
    const double times = layer == LayerKind::reach ? 100 : 1;
    std::string_view unit = scene_->unit;
    if (maps::is_amount(layer)) unit = "per tester";
    if (layer == LayerKind::presence)
        unit = scene_->unit.starts_with("seconds") ? "s per tester" : "samples per tester";
    if (layer == LayerKind::reach) unit = "%";
    const std::string effect = fmt::format("{} → {}{}{}", rough(region.per_tester[0] * times),
                                           rough(region.per_tester[1] * times), unit == "%" ? "" : " ", unit);
    const std::string testers = fmt::format("{} of {} → {} of {}", region.testers[0],
                                            study::counted(static_cast<std::int64_t>(groups_->count(0)), "tester"),
                                            region.testers[1], groups_->count(1));
    const std::string subject =
        (region.falls ? "Falls" : maps::layer_title(view_->layer, view_->end)) + " " + region.place;
    if (!proven) {
        region.sentence = fmt::format("{}, seen, not proven: {} ({}).", subject, testers, effect);
        return;
    }
    region.sentence = fmt::format("{}: {} ({}).", subject, effect, testers);
    if (region.interval)
        region.sentence += fmt::format(" The change is likely {}.", signed_range(*region.interval, times));
}

}  // namespace footfall::compare
