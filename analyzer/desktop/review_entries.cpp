#include "analyzer/desktop/review_entries.hpp"

#include <fmt/core.h>

#include "analyzer/study/wording.hpp"

namespace footfall::desktop {
namespace {

using findings::Topic;
using study::counted;
using Mood = CardList::Card::Mood;

std::string title_at(const maps::PlaceName& place) {
    return study::capitalised(place.zone.empty() ? place.phrase : place.zone);
}

/// Nothing for NaN.
std::string fact(fmt::format_string<std::string> form, double seconds) {
    return std::isnan(seconds) ? "" : fmt::format(form, study::duration_text(seconds));
}

ReviewEntry entry_of(const findings::Review& review, const findings::Finding& finding) {
    ReviewEntry entry{{findings::title_of(finding.kind), findings::tags_of(finding),
                       findings::sentences_of(review, finding), finding.is_open() ? Mood::open : Mood::calm},
                      finding.spot,
                      finding.radius_m,
                      finding.moments,
                      &finding,
                      finding.gap ? &review.audit_of(finding).gaps[*finding.gap] : nullptr};
    if (finding.status == findings::Status::mended) entry.card.mood = Mood::mended;
    if (!finding.comment.empty()) entry.card.text += " Comment: " + finding.comment;
    return entry;
}

ReviewEntry entry_of(const findings::Review& review, const findings::Gap& gap) {
    std::string text =
        fmt::format("Towards {}: {} by {}. The true rate is likely {} to {}.",
                    findings::heading_text(gap.heading, review.latest.plan->frame),
                    counted(std::ssize(gap.attempts), "try", "tries"), counted(gap.testers, "tester"),
                    study::percent_text(gap.success_interval.min), study::percent_text(gap.success_interval.max));
    if (gap.median_tries > 1) text += fmt::format(" It typically took {:g} tries.", gap.median_tries);
    if (!std::isnan(gap.median_short_m)) text += fmt::format(" Misses fell {:.1f} m short.", gap.median_short_m);
    if (gap.inferred) text += " Landings are inferred.";
    ReviewEntry entry{{title_at(gap.place), study::percent_text(gap.success_rate()) + " made", text,
                       gap.missed() > 0 ? Mood::open : Mood::calm},
                      gap.from,
                      5,
                      {},
                      nullptr,
                      &gap};
    for (const findings::Attempt& attempt : gap.attempts) {
        if (attempt.missed || gap.missed() == 0)
            entry.moments.push_back({attempt.member, attempt.from, attempt.time.max, attempt.time.length() + 2});
    }
    return entry;
}

ReviewEntry entry_of(const findings::Review& /*review*/, const findings::SpawnUse& spawn) {
    std::vector<std::string> medians{fact("armed after {}", spawn.to_weapon_s),
                                     fact("hurt after {}", spawn.to_damage_s), fact("dead after {}", spawn.survival_s)};
    std::erase(medians, "");
    return {{title_at(spawn.place), counted(spawn.lives, "life", "lives"),
             fmt::format("{} killed within {:g} s.{}", spawn.spawn_kills.size(), findings::spawn_kill_s,
                         medians.empty() ? "" : fmt::format(" Typically {}.", study::listed(medians)))},
            spawn.spot};
}

ReviewEntry entry_of(const findings::Review& /*review*/, const findings::ItemUse& item) {
    return {
        {study::capitalised(study::or_unnamed(maps::item_name(item.name))), counted(std::ssize(item.pickups), "pickup"),
         fmt::format("{}. Taken by {}.{}", study::capitalised(item.place.phrase),
                     counted(findings::testers_in(item.pickups), "tester"),
                     std::isnan(item.untaken_s) ? fact(" Typically {} between pickups.", item.between_s)
                                                : fact(" Typically left for {}.", item.untaken_s)),
         item.pickups.empty() ? Mood::open : Mood::calm},
        item.spot};
}

}  // namespace

std::vector<ReviewEntry> entries_of(const findings::Review& review, Topic topic) {
    const auto each = [&](const auto& things) {
        std::vector<ReviewEntry> entries;
        entries.reserve(things.size());
        for (const auto& thing : things) entries.push_back(entry_of(review, thing));
        return entries;
    };
    if (topic == Topic::jumps) return each(review.latest.gaps);
    if (topic == Topic::spawns) return each(review.latest.spawns);
    return topic == Topic::items ? each(review.latest.items) : each(review.findings);
}

}  // namespace footfall::desktop
