#include "analyzer/report/brief.hpp"

#include <fmt/core.h>

#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::report {
namespace {

using findings::Audit;
using study::counted;
using study::duration_text;

/// Our game cuts a long name short in a tag's key.
bool is_named_by(const std::string& name, const std::string& ending) {
    constexpr std::size_t longest = 50;
    return ending.size() < longest ? name == ending : name.starts_with(ending);
}

std::string of_ratings(const study::Selection& selection) {
    constexpr std::string_view prefix = "rating_";
    std::map<std::string, std::pair<double, std::int64_t>> sums;
    for (const study::Entry* entry : selection.entries) {
        for (const auto& [key, value] : entry->session->tags) {
            const auto rating = key.starts_with(prefix) ? study::parse_number(value) : std::nullopt;
            const std::size_t dot = std::min(key.find('.'), key.size());
            // Where several played, the key ends in its seat's name.
            const auto is_theirs = [&, &key = key](const study::Member& member) {
                return member.entry == entry &&
                       (dot == key.size() || is_named_by(member.seat->actor->name, key.substr(dot + 1)));
            };
            if (!rating || std::ranges::none_of(selection.members, is_theirs)) continue;
            auto& [sum, answers] = sums[key.substr(prefix.size(), dot - prefix.size())];
            sum += *rating;
            ++answers;
        }
    }
    std::vector<std::string> means;
    means.reserve(sums.size());
    for (const auto& [name, sum] : sums)
        means.push_back(fmt::format("{} {:.1f} ({})", name, sum.first / static_cast<double>(sum.second),
                                    counted(sum.second, "answer")));
    return means.empty() ? "" : fmt::format("Testers' mean ratings: {}.", study::listed(means));
}

std::string of_runs(const Audit& audit) {
    if (audit.funnel.empty() || !audit.funnel.back().is_goal || std::isnan(audit.funnel.back().median_s)) return {};
    return fmt::format("Those who reached the goal typically took {}.", duration_text(audit.funnel.back().median_s));
}

std::string of_deaths(const Audit& audit, const study::Selection& selection, const study::Breakdown& counts) {
    std::vector<findings::Incident> deaths;
    study::for_each_event(selection, {.kind = session::kind::death, .lenient = true},
                          [&](const study::Happening& death) { deaths.push_back({death.member, death.spot}); });
    if (deaths.size() < 3) return {};
    const std::vector<findings::Incident> worst =
        std::ranges::max(findings::gather(deaths, 5), {}, &std::vector<findings::Incident>::size);
    const std::string lives = counts.lifetimes_s.empty()
                                  ? ""
                                  : fmt::format(" A life that ended in one typically lasted {}.",
                                                duration_text(study::median(counts.lifetimes_s)));
    return fmt::format("The commonest place to die was {}, with {} of the {} within 5 m.{}",
                       maps::name_place(*audit.plan, findings::middle_of(worst)).phrase, worst.size(),
                       counted(std::ssize(deaths), "death"), lives);
}

std::string of_weapons(const study::Breakdown& counts) {
    double kills = 0;
    for (const auto& [name, use] : counts.weapons) kills += use.kills;
    if (kills < 3 || counts.weapons.size() < 2) return {};
    const auto best =
        std::ranges::max_element(counts.weapons, {}, [](const auto& weapon) { return weapon.second.kills; });
    return fmt::format("Of {}, the {} made the most kills: {} of {}.", counted(std::ssize(counts.weapons), "weapon"),
                       best->first, study::with_commas(std::llround(best->second.kills)),
                       study::with_commas(std::llround(kills)));
}

std::string of_spawns(const Audit& audit) {
    if (!audit.is_match || audit.spawns.size() < 2 || std::isnan(audit.spawns.front().survival_s)) return {};
    const findings::SpawnUse& worst = audit.spawns.front();
    return fmt::format("Lives were shortest from the spawn {}: typically {}, over {}.", worst.place.phrase,
                       duration_text(worst.survival_s), counted(worst.lives, "life", "lives"));
}

std::string of_items(const Audit& audit) {
    if (!audit.is_match || audit.items.empty() || audit.items.front().pickups.empty()) return {};
    const findings::ItemUse& first = audit.items.front();
    const auto untouched =
        std::ranges::count_if(audit.items, [](const findings::ItemUse& item) { return item.pickups.empty(); });
    return fmt::format(
        "The most taken item was the {} {}. {}", study::or_unnamed(maps::item_name(first.name)), first.place.phrase,
        untouched == 0 ? "Every item was taken at least once."
                       : fmt::format("Nobody took {} of the {}.", untouched, counted(std::ssize(audit.items), "item")));
}

}  // namespace

std::vector<std::string> brief_of(const findings::Review& review, const study::Selection& selection,
                                  const study::Breakdown& counts) {
    const Audit& audit = review.latest;
    std::vector<std::string> sentences{of_ratings(selection), of_runs(audit),   of_deaths(audit, selection, counts),
                                       of_weapons(counts),    of_spawns(audit), of_items(audit)};
    std::erase(sentences, "");
    return sentences;
}

}  // namespace footfall::report
