#include "analyzer/maps/atlas.hpp"

#include <fmt/core.h>

#include "schema/session/content_hash.hpp"

namespace footfall::maps {
namespace {

using study::Entry;

constexpr std::size_t most_plans = 6;
constexpr std::size_t most_sheets = 16;

auto find_or_make(auto& shelf, std::size_t most, const auto& key, const auto& make) {
    const auto found = std::ranges::find_if(shelf, [&](const auto& item) { return item.first == key; });
    if (found != shelf.end()) {
        std::rotate(found, found + 1, shelf.end());
    } else {
        shelf.emplace_back(key, std::make_shared<decltype(make())>(make()));
        if (shelf.size() > most) shelf.erase(shelf.begin());
    }
    return shelf.back().second;
}

std::vector<const Entry*> peers_of(const study::Study& study, const study::Selection& selection) {
    std::vector<const Entry*> peers;
    for (const Entry& entry : study.entries()) {
        const session::Session& session = *entry.session;
        if (!entry.remarks.excluded && session.level == selection.first_session().level &&
            session.frame == selection.frame() &&
            std::ranges::find(selection.builds, session.build) != selection.builds.end())
            peers.push_back(&entry);
    }
    return peers;
}

/// It changes when any of the sessions grows.
std::string key_of(std::span<const Entry* const> entries) {
    session::ContentHash hash;
    for (const Entry* entry : entries) {
        hash.add_text(entry->session->uuid);
        hash.add_number(static_cast<double>(entry->positions));
        hash.add_number(entry->length_s);
    }
    return hash.hex();
}

}  // namespace

std::shared_ptr<const Survey> Atlas::survey_for(const study::Study& study, const study::Selection& selection) {
    const std::vector<const Entry*> peers = peers_of(study, selection);
    return find_or_make(surveys_, most_plans, key_of(peers), [&] { return make_survey(peers); });
}

std::shared_ptr<const Plan> Atlas::plan_for(const study::Study& study, const study::Selection& selection) {
    const session::Frame& frame = selection.frame();
    const Entry* entry = selection.entry_with_level();
    const std::shared_ptr<const session::Level> level = selection.level();
    std::string key =
        fmt::format("{} {} {} ", frame.name, frame.metres_per_unit,
                    entry == nullptr ? "" : entry->source->catalog().level_hashes.at(entry->session->level_id));
    if (level && !level->markers.empty() && !level->triangles.empty())
        return find_or_make(plans_, most_plans, key, [&] { return make_plan(level, frame); });
    key += key_of(peers_of(study, selection));
    return find_or_make(plans_, most_plans, key, [&] {
        const auto survey = survey_for(study, selection);
        return make_plan(level, frame, survey->standing, survey->places);
    });
}

std::shared_ptr<const Sheet> Atlas::sheet_for(const std::shared_ptr<const Plan>& plan, const Canvas& canvas,
                                              const Range& band) {
    return find_or_make(sheets_, most_sheets, std::tuple(plan, canvas.projection, band),
                        [&] { return make_sheet(*plan, canvas, band); });
}

}  // namespace footfall::maps
