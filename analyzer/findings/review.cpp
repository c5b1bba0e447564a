#include "analyzer/findings/review.hpp"

#include <fmt/format.h>

#include "analyzer/findings/visitors.hpp"
#include "analyzer/study/annotations.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::findings {
namespace {

using study::counted;
using study::Decision;
namespace key = study::key;

/// A ledge that was moved a little is still the same ledge.
constexpr double same_place_m = 6;
constexpr int most_of_a_kind = 8;

/// How far apart two findings of one kind are, or infinity if they aren't the same one.
double unlikeness(const Finding& finding, const std::string& subject, const Spot& spot) {
    if (!subject.empty() || !finding.subject.empty()) return subject == finding.subject ? 0 : study::endless;
    return is_near(finding.spot, spot, std::max(same_place_m, finding.radius_m)) ? study::distance(finding.spot, spot)
                                                                                 : study::endless;
}

bool is_alike(const Finding& a, const Finding& b) {
    return a.kind == b.kind && std::isfinite(unlikeness(a, b.subject, b.spot));
}

double unlikeness(const Finding& finding, const study::Ruling& ruling, const std::string& level,
                  const session::Frame& frame) {
    if (ruling.level != level || ruling.kind != name_of(finding.kind)) return study::endless;
    Spot spot = study::spot_of(ruling.place, frame);
    if (std::isnan(spot.height)) spot.height = finding.spot.height;
    return unlikeness(finding, ruling.subject, spot);
}

/// Lower comes first.
auto rank_of(const Finding& finding) {
    const bool set_aside = finding.decision == Decision::intended || finding.decision == Decision::ignore;
    return std::tuple(finding.is_past() ? finding.status : Status::untracked, set_aside, -finding.score());
}

bool has_ground(const maps::Plan& plan, const Spot& spot) {
    return std::ranges::any_of(
        std::array{Spot{}, Spot{1, 0}, Spot{-1, 0}, Spot{0, 1}, Spot{0, -1}}, [&](const Spot& shift) {
            const auto cell =
                plan.has_geometry() ? plan.space.lattice.cell_at({spot.x + shift.x, spot.y + shift.y}) : std::nullopt;
            return cell && std::ranges::any_of(plan.space.in(*cell), [&](const maps::Gap& gap) {
                       return std::abs(gap.floor_m - spot.height) < 2;
                   });
        });
}

/// For a finding of the earlier build that the latest doesn't have.
void settle(Finding& finding, const Visitors& visitors, const Audit& earlier, const Audit& latest) {
    const auto give = [&](Status status, const std::string& reason) {
        finding.status = status;
        finding.status_reason = fmt::format("In {}, {}.", latest.build(), reason);
    };
    const auto all = static_cast<std::int64_t>(latest.selection->testers);
    const bool of_weapon = finding.kind == Kind::dominant_weapon || finding.kind == Kind::ignored_weapon;
    if (const auto aside = latest.stood_aside.find(finding.kind);
        aside != latest.stood_aside.end() && finding.kind != Kind::notes)
        return give(Status::not_retested, aside->second);
    if (of_weapon) return give(Status::mended, fmt::format("this no longer holds of {}", counted(all, "tester")));
    if (const auto zone = latest.zone_testers.find(finding.subject);
        finding.kind == Kind::unvisited && zone != latest.zone_testers.end())
        return give(Status::mended, fmt::format("{} of {} went in", zone->second, counted(all, "tester")));
    if (latest.plan->has_geometry() && has_ground(*earlier.plan, finding.spot) &&
        !has_ground(*latest.plan, finding.spot))
        return give(Status::mended, "that ground is gone");
    if (visitors.testers == 0) return give(Status::not_retested, "nobody reached the place");
    give(Status::mended, fmt::format("{} of {} came {}", visitors.testers, counted(all, "tester"),
                                     finding.kind == Kind::unvisited ? "to it" : "this way, and it didn't show"));
}

void set_against(Review& review, const Audit& earlier) {
    std::vector<Finding> gone;
    std::vector<Spot> spots;
    for (const Finding& old : earlier.findings) {
        if (std::ranges::any_of(review.findings, [&](const Finding& now) { return is_alike(now, old); })) continue;
        gone.push_back(old);
        spots.push_back(old.spot);
    }
    for (Finding& now : review.findings) {
        const bool known =
            std::ranges::any_of(earlier.findings, [&](const Finding& old) { return is_alike(now, old); });
        now.status = known ? Status::still_there : Status::is_new;
    }
    const std::vector<Visitors> visitors = count_visitors(*review.latest.selection, spots, 4);
    for (std::size_t index = 0; index < gone.size(); ++index)
        settle(gone[index], visitors[index], earlier, review.latest);
    std::ranges::move(gone, std::back_inserter(review.findings));
}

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

/// The one played before the latest that the selection has.
std::optional<std::string> build_before(const study::Study& study, const study::Selection& selection) {
    if (selection.builds.size() > 1) return selection.builds[selection.builds.size() - 2];
    std::vector<const study::Entry*> peers;
    for (const study::Entry& entry : study.entries()) {
        if (entry.session->level == selection.first_session().level && entry.session->frame == selection.frame() &&
            !entry.remarks.excluded)
            peers.push_back(&entry);
    }
    const std::vector<std::string> builds = study::builds_in_order(peers);
    const auto own = std::ranges::find(builds, selection.builds.back());
    return own == builds.begin() ? std::nullopt : std::optional(*(own - 1));
}

}  // namespace

Review review_level(const study::Study& study, const study::Filter& filter, maps::Atlas& atlas,
                    const std::stop_token& stop) {
    const study::Selection all = study::select(study, filter, stop);
    if (all.members.empty()) throw study::ViewError("nobody played in these sessions");
    Review review{study::or_unnamed(all.first_session().level)};
    review.filter = with(with(filter, key::level, review.level), key::build, all.builds.back());
    for (const study::Entry& entry : study.entries()) {
        if (entry.session->level == all.first_session().level) review.folders.insert(entry.folder());
    }
    review.latest = audit(study, all.builds.size() == 1 ? all : study::select(study, review.filter, stop), atlas);
    review.findings = review.latest.findings;
    if (const auto before = build_before(study, all)) {
        try {
            const study::Selection earlier = study::select(study, with(review.filter, key::build, *before), stop);
            if (!earlier.members.empty()) set_against(review, review.earlier.emplace(audit(study, earlier, atlas)));
        } catch (const study::ViewError&) {
            review.notes.push_back(
                fmt::format("The filter picks nothing of build {} to set these against.", study::or_unnamed(*before)));
        }
    }
    keep_the_worst(review);
    add_notes(review, all.rules);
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
    std::string complaint;
    for (const std::string& level : levels) {
        try {
            maps::Atlas atlas;
            reviews.push_back(review_level(study, with(filter, key::level, level), atlas, stop));
        } catch (const study::ViewError& error) {
            complaint = error.what();
            if (filter.empty()) throw;
        }
    }
    if (!reviews.empty()) return reviews;
    // The whole study's complaint lists every value that there is.
    static_cast<void>(study::select(study, filter));
    throw study::ViewError(complaint);
}

void apply_rulings(Review& review, std::span<const study::Ruling> rulings) {
    for (Finding& finding : review.findings) {
        const auto apart = [&](const study::Ruling& ruling) {
            return unlikeness(finding, ruling, review.level, review.latest.plan->frame);
        };
        const auto nearest = std::ranges::min_element(rulings, {}, apart);
        const bool ruled = nearest != rulings.end() && std::isfinite(apart(*nearest));
        finding.decision = ruled ? nearest->decision : Decision::none;
        finding.comment = ruled ? nearest->comment : "";
    }
    std::ranges::stable_sort(review.findings, {}, rank_of);
}

void rule_on(std::vector<study::Ruling>& rulings, const std::string& level, const session::Frame& frame,
             const Finding& finding) {
    std::erase_if(
        rulings, [&](const study::Ruling& ruling) { return std::isfinite(unlikeness(finding, ruling, level, frame)); });
    if (finding.decision != Decision::none || !finding.comment.empty())
        rulings.push_back({level, name_of(finding.kind), finding.subject, study::anchor_of(finding.spot, frame),
                           finding.decision, finding.comment});
}

std::vector<std::pair<const Review*, const Finding*>> ranked(std::span<const Review> reviews) {
    std::vector<std::pair<const Review*, const Finding*>> all;
    for (const Review& review : reviews) {
        for (const Finding& finding : review.findings) all.emplace_back(&review, &finding);
    }
    // A level that one tester tried says less than one that a dozen did.
    std::ranges::stable_sort(all, {}, [](const auto& one) {
        const auto [past, set_aside, score] = rank_of(*one.second);
        const auto testers = static_cast<double>(one.second->of_testers);
        return std::tuple(past, set_aside, score * testers / (testers + 2));
    });
    return all;
}

}  // namespace footfall::findings
