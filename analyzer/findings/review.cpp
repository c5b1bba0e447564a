#include "analyzer/findings/review.hpp"

#include <fmt/format.h>

#include "analyzer/findings/history.hpp"
#include "analyzer/study/events.hpp"
#include "analyzer/study/tracks.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::findings {
namespace {

namespace key = study::key;

constexpr int most_of_a_kind = 8;
/// Each costs as much to look through as the latest does.
constexpr std::size_t most_earlier_builds = 3;
constexpr const char* nobody_played = "nobody played in these sessions";

void keep_the_worst(Review& review) {
    std::map<std::pair<Kind, bool>, int> counts;
    std::erase_if(review.findings,
                  [&](const Finding& finding) { return ++counts[{finding.kind, finding.is_past()}] > most_of_a_kind; });
    for (const auto& [group, count] : counts) {
        if (count > most_of_a_kind && !group.second)
            review.notes.push_back(
                fmt::format("{}: only the worst {} of {} are listed.", title_of(group.first), most_of_a_kind, count));
    }
}

void add_notes(Review& review, const study::Rules& rules) {
    std::map<std::string, std::vector<std::string>> by_reason;
    for (const auto& [kind, reason] : review.latest.stood_aside) by_reason[reason].push_back(title_of(kind));
    for (const auto& [reason, kinds] : by_reason)
        review.notes.push_back(fmt::format("{}: not looked for, as {}.", fmt::join(kinds, ", "), reason));
    for (const auto* choices : {&rules.states, &rules.fields}) {
        for (const study::Choice& choice : *choices)
            review.notes.push_back(fmt::format("The filter on {} doesn't apply to findings.", choice.key()));
    }
}

study::Filter with(study::Filter filter, const char* key, const std::string& value) {
    filter[key] = {study::or_unnamed(value)};
    return filter;
}

bool narrows_evidence(const study::Selection& selection) {
    const study::Rules& rules = selection.rules;
    return rules.has_shapes() || std::ranges::any_of(rules.axes, [](const auto& spans) { return spans.has_value(); }) ||
           std::ranges::any_of(selection.members, [](const Member& member) { return member.event_times.has_value(); });
}

bool holds_anything(const study::Selection& selection) {
    bool any = false;
    study::for_each_event(selection, {.lenient = true}, [&](const study::Happening& /*event*/) { any = true; });
    if (!any)
        study::for_each_stretch(selection, {}, [&](const study::Stretch& stretch) {
            any = any || std::ranges::count(std::span(stretch.kept).first(stretch.count), 1) > 0;
        });
    return any;
}

void add_earlier_builds(Review& review, const study::Study& study, const study::Selection& all, maps::Atlas& atlas) {
    for (const std::string& build : builds_before(study, all)) {
        if (review.earlier.size() == most_earlier_builds) break;
        try {
            const study::Selection earlier = study::select(study, with(review.filter, key::build, build), all.stop);
            if (!earlier.members.empty()) review.earlier.push_back(audit(study, earlier, atlas));
        } catch (const study::ViewError&) {
            if (review.notes.empty() && review.earlier.empty())
                review.notes.push_back(fmt::format("The filter picks nothing of build {} to set these against.",
                                                   study::or_unnamed(build)));
        }
    }
}

bool picks_anyone(const study::Study& study, const study::Filter& filter) {
    try {
        return !study::select(study, filter).members.empty();
    } catch (const study::ViewError&) {
        return false;
    }
}

/// Less its rules on places, times and events.
study::Filter only_who(const study::Study& study, study::Filter filter) {
    std::erase_if(filter, [&](const auto& rule) {
        const std::string key = study::Choice(rule.first, rule.second).key();
        return std::ranges::none_of(study.entries(), [&](const study::Entry& entry) {
            const auto has_value = [&](const study::Seat& seat) { return !study::value_of(entry, &seat, key).empty(); };
            return !study::value_of(entry, nullptr, key).empty() || std::ranges::any_of(entry.seats, has_value);
        });
    });
    return filter;
}

/// Why a level has no review.
struct Refusal {
    std::string level;
    std::string reason;
};

/// Only the levels that have the players asked for are worth hearing. If there are none, the whole study's complaint
/// lists every value that there is.
[[noreturn]] void refuse(const study::Study& study, const study::Filter& filter, std::vector<Refusal> refusals) {
    const study::Filter who = only_who(study, filter);
    std::erase_if(refusals, [&](const Refusal& one) { return !picks_anyone(study, with(who, key::level, one.level)); });
    if (refusals.empty()) {
        static_cast<void>(study::select(study, who));
        throw study::ViewError(nobody_played);
    }
    if (std::ranges::count(refusals, refusals.front().reason, &Refusal::reason) == std::ssize(refusals))
        throw study::ViewError(refusals.front().reason);
    std::vector<std::string> parts(refusals.size());
    std::ranges::transform(refusals, parts.begin(), [](const Refusal& one) {
        return fmt::format("on {}, {}{}", one.level, one.reason, one.reason.ends_with('?') ? "" : ".");
    });
    std::transform(parts.begin() + 1, parts.end(), parts.begin() + 1, study::capitalised);
    throw study::ViewError(fmt::format("{}", fmt::join(parts, " ")));
}

/// Whether anyone who counts played it.
bool has_players(const study::Study& study, const std::string& level) {
    return std::ranges::any_of(study.entries(), [&](const study::Entry& entry) {
        return study::or_unnamed(entry.session->level) == level && !entry.remarks.excluded &&
               std::ranges::any_of(entry.seats, [](const study::Seat& seat) {
                   return !seat.remarks.excluded && seat.actor->role != session::role::enemy;
               });
    });
}

}  // namespace

std::vector<std::string> builds_before(const study::Study& study, const study::Selection& selection) {
    if (selection.builds.size() > 1) return {selection.builds.rbegin() + 1, selection.builds.rend()};
    std::vector<const study::Entry*> peers;
    for (const study::Entry& entry : study.entries()) {
        if (entry.session->level == selection.first_session().level && entry.session->frame == selection.frame() &&
            !entry.remarks.excluded)
            peers.push_back(&entry);
    }
    const std::vector<std::string> builds = study::builds_in_order(peers);
    return {std::make_reverse_iterator(std::ranges::find(builds, selection.builds.back())), builds.rend()};
}

Review review_level(const study::Study& study, const study::Filter& filter, maps::Atlas& atlas,
                    const std::stop_token& stop) {
    const study::Selection all = study::select(study, filter, stop);
    if (all.members.empty()) throw study::ViewError(nobody_played);
    if (narrows_evidence(all) && !holds_anything(all))
        throw study::ViewError("nothing happened within the filter's place and time");
    Review review{study::or_unnamed(all.first_session().level)};
    review.filter = with(with(filter, key::level, review.level), key::build, all.builds.back());
    for (const study::Entry& entry : study.entries()) {
        if (entry.session->level == all.first_session().level) review.folders.insert(entry.folder());
    }
    review.latest = audit(study, all.builds.size() == 1 ? all : study::select(study, review.filter, stop), atlas);
    review.findings = review.latest.findings;
    add_earlier_builds(review, study, all, atlas);
    trace_history(review);
    keep_the_worst(review);
    add_notes(review, all.rules);
    if (narrows_evidence(all)) review.notes.emplace_back("Every count is of the filter's place and time alone.");
    for (const study::Ruling& ruling : study.study_file().findings) {
        if (ruling.level == review.level && std::ranges::count(kind_names, ruling.kind) == 0)
            review.notes.push_back(fmt::format("{} marks a finding of the kind '{}', which there isn't.",
                                               study::study_file_name, ruling.kind));
    }
    apply_rulings(review, study.study_file().findings);
    return review;
}

std::vector<Review> review_all(const study::Study& study, const study::Filter& filter, const std::stop_token& stop) {
    std::map<std::string, std::int64_t> played;
    for (const study::Entry& entry : study.entries())
        played[study::or_unnamed(entry.session->level)] += std::ssize(entry.actors);
    std::vector<std::string> levels;
    for (const auto& [level, actors] : played) {
        if (!filter.contains(key::level) || filter.at(key::level).contains(level)) levels.push_back(level);
    }
    std::ranges::stable_sort(levels, std::greater{}, [&](const std::string& level) { return played[level]; });
    std::vector<Review> reviews;
    std::vector<Refusal> refusals;
    for (const std::string& level : levels) {
        try {
            maps::Atlas atlas;
            reviews.push_back(review_level(study, with(filter, key::level, level), atlas, stop));
        } catch (const study::ViewError& error) {
            if (filter.empty() && has_players(study, level)) throw;
            refusals.push_back({level, error.what()});
        }
    }
    if (reviews.empty()) refuse(study, filter, std::move(refusals));
    return reviews;
}

}  // namespace footfall::findings
