#include "analyzer/maps/captions.hpp"

#include <fmt/format.h>

#include "analyzer/study/summary.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::maps {
namespace {

using study::counted;

/// Only our own kinds are known to be nouns.
std::string noun_for(const std::string& kind) {
    using namespace session::kind;
    return kind == jump || kind == death || kind == kill || kind == shot || kind == spawn ? kind : kind + " event";
}

std::string amount_text(double amount, const std::string& layer, Unit unit) {
    if (unit == Unit::seconds) return study::duration_text(amount);
    return counted(std::llround(amount), unit == Unit::samples ? "sample" : noun_for(layer));
}

std::string heading_of(const study::Selection& selection, const study::Filter& filter) {
    std::vector<std::string> parts;
    const study::Entry& first = *selection.entries.front();
    if (selection.entries.size() == 1) {
        parts.push_back("Session " + (first.name().empty() ? std::to_string(first.number) : first.name()));
    } else {
        parts.push_back(counted(std::ssize(selection.entries), "session"));
    }
    if (selection.builds.size() > 1) {
        parts.push_back("builds " + study::listed(selection.builds, 4) + " pooled");
    } else if (!selection.builds.front().empty()) {
        parts.push_back("build " + selection.builds.front() +
                        (selection.other_builds.empty() || first.session->started_at.empty() ? "" : " (the latest)"));
    }
    for (const auto& [key, values] : filter) {
        if (key == "level" || key == "build" || key == "session") continue;
        parts.push_back(key + " " + study::listed({values.begin(), values.end()}, 4));
    }
    return fmt::format("{}", fmt::join(parts, between_facts));
}

double seconds_played(const study::Selection& selection) {
    double seconds = 0;
    for (const auto& part : selection.parts) {
        for (const std::size_t run : part.runs)
            seconds += static_cast<double>(part.source->catalog().runs[run].weight_ms) / 1000;
    }
    return seconds;
}

std::size_t level_versions(const study::Selection& selection) {
    std::set<std::string_view> hashes;
    for (const study::Entry* entry : selection.entries) {
        if (entry->session->level_id != 0)
            hashes.insert(entry->source->catalog().level_hashes.at(entry->session->level_id));
    }
    return hashes.size();
}

}  // namespace

std::string title_of(const std::string& layer, const std::string& level) {
    std::string title = layer == study::presence_layer ? layer : noun_for(layer) + "s";
    if (title[0] >= 'a' && title[0] <= 'z') title[0] = static_cast<char>(title[0] - 'a' + 'A');
    return level.empty() ? title : title + " on " + level;
}

std::string quantity_of(const std::string& layer, Unit unit) {
    if (unit == Unit::events) return noun_for(layer) + "s";
    return unit == Unit::seconds ? "seconds" : "samples";
}

void caption_panel(Panel& panel, const study::Selection& selection, const study::Filter& filter,
                   const std::string& layer, Unit unit) {
    panel.heading = heading_of(selection, filter);
    std::string amount = amount_text(panel.heat.total, layer, unit);
    if (const double played_s = seconds_played(selection); played_s > 0) {
        const bool all_of_it = unit == Unit::seconds && selection.finer.empty();
        amount += all_of_it ? " of play" : " in " + study::duration_text(played_s) + " of play";
    }
    panel.caption = study::how_many_played(selection.actors) + between_facts + amount;

    panel.cautions = study::data_warnings(selection.entries);
    if (!panel.heat.strays.empty()) {
        panel.cautions.push_back(amount_text(panel.heat.stray_total(), layer, unit) + " far outside the picture");
    }
    // Without dates, nothing says that this build is the latest.
    if (!selection.other_builds.empty() && selection.first_session().started_at.empty()) {
        panel.cautions.push_back("other builds left out: " + study::listed(selection.other_builds, 4));
    }
    if (level_versions(selection) > 1) panel.cautions.emplace_back("the level changed: its latest version is drawn");
}

}  // namespace footfall::maps
