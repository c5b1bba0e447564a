#include "analyzer/findings/history.hpp"

#include <fmt/core.h>

#include "analyzer/findings/visitors.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::findings {
namespace {

using study::counted;

/// A ledge that was moved a little is still the same ledge.
constexpr double same_place_m = 6;
constexpr double visit_m = 4;

bool has_alike(std::span<const Finding> all, const Finding& one) {
    return std::ranges::any_of(all, [&](const Finding& other) {
        return other.kind == one.kind && std::isfinite(std::min(unlikeness(other, one.subject, one.spot),
                                                                unlikeness(one, other.subject, other.spot)));
    });
}

bool has_ground(const maps::Plan& plan, const Spot& spot) {
    return plan.has_geometry() &&
           std::ranges::any_of(std::array{Spot{}, Spot{1, 0}, Spot{-1, 0}, Spot{0, 1}, Spot{0, -1}},
                               [&](const Spot& shift) {
                                   const auto cell = plan.space.lattice.cell_at({spot.x + shift.x, spot.y + shift.y});
                                   return cell && std::ranges::any_of(plan.space.in(*cell), [&](const maps::Gap& gap) {
                                              return std::abs(gap.floor_m - spot.height) < 2;
                                          });
                               });
}

/// How many testers had the same trouble at the place, however few.
std::int64_t testers_who_met(const Finding& finding, const Audit& audit) {
    std::vector<Incident> near;
    if (const auto own = audit.incidents.find(finding.kind); own != audit.incidents.end())
        std::ranges::copy_if(own->second, std::back_inserter(near), [&](const Incident& one) {
            return is_near(one.spot, finding.spot, std::max(finding.radius_m, visit_m));
        });
    return testers_in(near);
}

/// What became of a finding that a later build doesn't list, and why.
std::pair<Status, std::string> fate_of(const Finding& finding, std::int64_t came, const maps::Plan& plan_then,
                                       const Audit& now) {
    const std::string all = counted(static_cast<std::int64_t>(now.selection->testers), "tester");
    if (const auto aside = now.stood_aside.find(finding.kind); aside != now.stood_aside.end())
        return {Status::not_retested, aside->second};
    if (finding.kind == Kind::dominant_weapon || finding.kind == Kind::ignored_weapon)
        return {Status::mended, "this no longer holds of " + all};
    if (const auto zone = now.zone_testers.find(finding.subject);
        finding.kind == Kind::unvisited && zone != now.zone_testers.end())
        return {Status::mended, fmt::format("{} of {} went in", zone->second, all)};
    const std::int64_t met = testers_who_met(finding, now);
    if (met == 0 && now.plan->has_geometry() && has_ground(plan_then, finding.spot) &&
        !has_ground(*now.plan, finding.spot))
        return {Status::mended, "that ground is gone"};
    came = std::max(came, met);
    if (came == 0) return {Status::not_retested, "nobody reached the place"};
    if (finding.kind == Kind::unvisited) return {Status::mended, fmt::format("{} of {} came to it", came, all)};
    if (met == 0) return {Status::mended, fmt::format("{} of {} came this way, and it didn't show", came, all)};
    // It may be too small a test to make a finding by itself.
    const bool halved = 2 * met * finding.of_testers < came * finding.testers;
    return {halved ? Status::mended : Status::still_there,
            fmt::format("{} of {} came this way, and {}{} met it", came, all, halved ? "only " : "", met)};
}

/// `findings` are the review's, from builds before `now`, which doesn't list them.
void settle(std::span<Finding> findings, const Review& review, const Audit& now) {
    std::vector<Spot> spots(findings.size());
    std::ranges::transform(findings, spots.begin(), &Finding::spot);
    const std::vector<Visitors> visitors = count_visitors(*now.selection, spots, visit_m);
    for (std::size_t index = 0; Finding & finding : findings) {
        const auto [status, reason] = fate_of(finding, visitors[index++].testers, *review.audit_of(finding).plan, now);
        finding.status = status;
        finding.status_reason = fmt::format("In {}, {}.", now.build(), reason);
    }
}

}  // namespace

double unlikeness(const Finding& finding, const std::string& subject, const Spot& spot) {
    if (!subject.empty() || !finding.subject.empty()) return subject == finding.subject ? 0 : study::endless;
    return is_near(finding.spot, spot, std::max(same_place_m, finding.radius_m)) ? study::distance(finding.spot, spot)
                                                                                 : study::endless;
}

void trace_history(Review& review) {
    std::vector<Finding> owed;
    for (std::size_t age = review.earlier.size(); age > 0; --age) {
        std::erase_if(owed, [](const Finding& finding) { return finding.status == Status::mended; });
        for (Finding finding : review.earlier[age - 1].findings) {
            finding.age = age;
            // Praise needs no mending.
            if (finding.kind != Kind::notes || finding.severity > 0) owed.push_back(std::move(finding));
        }
        if (age == 1) {
            for (Finding& finding : review.findings)
                finding.status = has_alike(owed, finding) ? Status::still_there : Status::is_new;
        }
        const Audit& next = age == 1 ? review.latest : review.earlier[age - 2];
        std::erase_if(owed, [&](const Finding& finding) { return has_alike(next.findings, finding); });
        settle(owed, review, next);
    }
    std::ranges::move(owed, std::back_inserter(review.findings));
}

}  // namespace footfall::findings
