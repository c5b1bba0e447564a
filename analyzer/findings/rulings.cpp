// Designers' marks and comments, and the order that they give a list.
#include <fmt/core.h>

#include "analyzer/findings/history.hpp"
#include "analyzer/study/annotations.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::findings {
namespace {

using study::Decision;
using study::Ruling;

/// Lower comes first.
auto rank_of(const Finding& finding) {
    return std::tuple(finding.status >= Status::not_retested ? finding.status : Status::untracked,
                      finding.decision > Decision::fix, -finding.score());
}

bool is_about(const Ruling& ruling, const std::string& level, const Finding& finding) {
    return ruling.level == level && ruling.kind == name_of(finding.kind) && ruling.subject == finding.subject;
}

double apart(const Ruling& ruling, const Finding& finding, const Review& review) {
    Spot spot = study::spot_of(ruling.place, review.latest.plan->frame);
    if (std::isnan(spot.height)) spot.height = finding.spot.height;
    return is_about(ruling, review.level, finding) ? unlikeness(finding, ruling.subject, spot) : study::endless;
}

}  // namespace

void apply_rulings(Review& review, std::span<const Ruling> rulings) {
    // Each goes to the one finding nearest it, and of several that go to one finding, the nearest holds.
    std::map<const Finding*, double> held;
    for (const Ruling& ruling : rulings) {
        const auto finding = std::ranges::min_element(review.findings, {},
                                                      [&](const Finding& one) { return apart(ruling, one, review); });
        if (finding == review.findings.end()) break;
        double& nearest = held.try_emplace(&*finding, study::endless).first->second;
        if (apart(ruling, *finding, review) >= nearest) continue;
        nearest = apart(ruling, *finding, review);
        finding->decision = ruling.decision;
        finding->comment = ruling.comment;
        finding->ruled_at = ruling.place;
    }
    std::ranges::stable_sort(review.findings, {}, rank_of);
}

std::vector<std::string> stray_rulings(const study::Study& study) {
    study::Values levels;
    for (const study::Entry& entry : study.entries()) levels.insert(study::or_unnamed(entry.session->level));
    study::Values strays;
    for (const Ruling& ruling : study.study_file().findings) {
        if (!levels.contains(ruling.level)) strays.insert(ruling.level);
    }
    // A study file speaks for its whole folder, so of one file from it, only a near miss is suspect.
    const bool whole_folders = std::ranges::all_of(study.paths(), [](const auto& path) { return is_directory(path); });
    std::vector<std::string> warnings;
    for (const std::string& level : strays) {
        const std::string guess = study::did_you_mean(level, {levels.begin(), levels.end()});
        if (whole_folders || !guess.empty())
            warnings.push_back(fmt::format("{} marks a finding on the level '{}', which none of these sessions is on{}",
                                           study::study_file_name, level, guess.empty() ? "." : guess));
    }
    return warnings;
}

void rule_on(std::vector<Ruling>& rulings, const std::string& level, const session::Frame& frame,
             const Finding& finding) {
    const study::Anchor place = study::anchor_of(finding.spot, frame);
    std::erase_if(rulings, [&](const Ruling& ruling) {
        return is_about(ruling, level, finding) &&
               (!finding.subject.empty() || ruling.place == place || ruling.place == finding.ruled_at);
    });
    if (finding.decision != Decision::none || !finding.comment.empty())
        rulings.push_back({level, name_of(finding.kind), finding.subject, place, finding.decision, finding.comment});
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
