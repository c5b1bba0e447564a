// What people said, with words or by leaving, and what their machines did.
#include <fmt/core.h>

#include "analyzer/findings/detectors.hpp"
#include "analyzer/findings/visitors.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::findings {
namespace {

using study::counted;

constexpr double radius_m = 5;

/// Cut after a whole word, as half a name couldn't be hidden.
std::string quoted(std::string_view text) {
    const std::size_t end = std::min(text.find(' ', 120), text.size());
    return fmt::format(" “{}{}”", text.substr(0, end), end < text.size() ? "…" : "");
}

}  // namespace

Detection find_quit_spots(const Case& at) {
    const bool says_how = std::ranges::any_of(at.play.selection().entries,
                                              [](const study::Entry* entry) { return entry->tag("ended") != nullptr; });
    if (!says_how && !at.play.logs(Deed::Kind::quit)) return {.lack = "the sessions don't say who gave up"};
    Detection found;
    for (const std::vector<Incident>& group : gather(at.clues.quits, radius_m + 1)) {
        Finding& finding = found.findings.emplace_back(at.play.finding(Kind::quit_spot, group));
        finding.radius_m = radius_m;
        finding.summary = fmt::format("{} gave up {}.", finding.evidence(), finding.place.phrase);
    }
    return found;
}

Detection find_slow_frames(const Case& at) {
    if (std::ranges::all_of(at.play.stories(), [](const Story& story) { return story.frame_ms.empty(); }))
        return {.lack = "no frame times are logged"};
    if (!at.play.has_timed_tracks()) return {.lack = no_timed_tracks};
    std::vector<std::vector<Incident>> groups = gather(at.clues.slow, radius_m);
    std::erase_if(
        groups, [&](const std::vector<Incident>& group) { return group.size() < 3 || !is_a_pattern(group, at.play); });
    // Bots have no frames, so their time there mustn't thin the share.
    study::Selection timed = at.play.selection();
    timed.members.clear();
    for (const Story& story : at.play.stories()) {
        if (!story.frame_ms.empty()) timed.members.push_back(*story.member);
    }
    const std::vector<Visitors> visitors = count_visitors(timed, groups, radius_m);
    Detection found;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        double slow_s = 0;
        for (Incident& reading : groups[index]) slow_s += std::exchange(reading.lead_s, 3);
        const double share = slow_s / std::max(visitors[index].seconds, slow_s);
        if (!(share >= 0.25)) continue;
        Finding& finding = found.findings.emplace_back(at.play.finding(Kind::slow_frames, groups[index]));
        finding.radius_m = radius_m;
        finding.severity = 0.6 * share;
        finding.summary =
            fmt::format("{} had slow frames {}: typically {:.0f} ms, for {} of the time there.", finding.evidence(),
                        finding.place.phrase, median_amount(groups[index]), study::percent_text(share));
    }
    return found;
}

Detection find_notes(const Case& at) {
    constexpr std::size_t most_quotes = 3;
    if (!at.play.logs(Deed::Kind::note)) return {.lack = "nobody left any"};
    std::vector<const Deed*> notes;
    std::vector<Incident> incidents;
    at.play.for_each(Deed::Kind::note, [&](const Story& story, const Deed& note) {
        incidents.push_back({story.member, note.spot, note.t, 8, static_cast<double>(notes.size())});
        notes.push_back(&note);
    });
    Detection found;
    for (const std::vector<Incident>& group : gather(incidents, radius_m)) {
        std::map<std::string, std::int64_t> categories;
        std::set<std::string_view> texts;
        std::string quotes;
        for (const Incident& incident : group) {
            const Deed& note = *notes[static_cast<std::size_t>(incident.amount)];
            std::string category(note.name);
            std::ranges::replace(category, '_', ' ');
            if (!category.empty()) ++categories[category];
            if (!note.detail.empty() && texts.size() < most_quotes && texts.insert(note.detail).second)
                quotes += quoted(note.detail);
        }
        Finding& finding = found.findings.emplace_back(at.play.finding(Kind::notes, group));
        finding.radius_m = radius_m;
        finding.severity = categories.size() == 1 && categories.contains("fun") ? 0 : 0.7;
        finding.summary =
            fmt::format("{} left {} {}{}.{}", finding.evidence(),
                        group.size() == 1 ? "a note" : counted(std::ssize(group), "note"), finding.place.phrase,
                        categories.empty() ? "" : fmt::format(" ({})", study::counts_text(categories)), quotes);
    }
    return found;
}

}  // namespace footfall::findings
