#include "analyzer/findings/visitors.hpp"

#include "analyzer/findings/clusters.hpp"
#include "analyzer/study/tracks.hpp"
#include "analyzer/study/workers.hpp"

namespace footfall::findings {
namespace {

/// Coming back sooner than this is the same visit.
constexpr double away_s = 1;

using Nearby = std::unordered_map<CellId, std::vector<std::size_t>>;

/// It must be given one tester's tracks after another's.
class Count {
public:
    Count(std::span<const Spot> spots, double radius_m, const Nearby& nearby)
        : visitors(spots.size()), spots_(spots), radius_m_(radius_m), nearby_(&nearby), last_(spots.size()) {}

    void add(const study::Stretch& stretch) {
        for (std::size_t k = 0; k < stretch.count; ++k) {
            const Spot here = stretch.spot(k);
            if (const CellId cell = cell_of(here, radius_m_); cell != std::exchange(cell_, cell)) {
                const auto found = nearby_->find(cell);
                near_ = found == nearby_->end() ? std::span<const std::size_t>() : found->second;
            }
            for (const std::size_t index : near_) {
                if (is_near(here, spots_[index], radius_m_)) note(index, stretch, k);
            }
        }
    }

    std::vector<Visitors> visitors;

private:
    void note(std::size_t index, const study::Stretch& stretch, std::size_t k) {
        const auto [member, until] = std::exchange(last_[index], {stretch.member, stretch.t[k] + stretch.gap_s[k]});
        if (member == nullptr || member->tester != stretch.member->tester) ++visitors[index].testers;
        if (member != stretch.member || stretch.t[k] > until + away_s) ++visitors[index].visits;
        visitors[index].seconds += stretch.gap_s[k];
    }

    std::span<const Spot> spots_;
    double radius_m_;
    const Nearby* nearby_;
    std::vector<std::pair<const Member*, double>> last_;
    CellId cell_ = ~CellId{0};
    std::span<const std::size_t> near_;
};

}  // namespace

std::vector<Visitors> count_visitors(const study::Selection& selection, std::span<const Spot> spots, double radius_m) {
    if (spots.empty()) return {};
    Nearby nearby;
    for (std::size_t index = 0; index < spots.size(); ++index)
        for_each_cell_near(spots[index], radius_m, [&](CellId cell) { nearby[cell].push_back(index); });
    std::vector<Count> counts(study::track_workers(selection), Count(spots, radius_m, nearby));
    const auto members = study::share_by_tester(selection, counts.size());
    study::in_parallel(counts.size(), [&](std::size_t worker) {
        study::TrackReader reader(selection, {.motion = true});
        for (const Member* member : members[worker])
            reader.read(*member, [&](const study::Stretch& stretch) { counts[worker].add(stretch); });
    });
    std::vector<Visitors> all(spots.size());
    for (std::size_t index = 0; index < spots.size(); ++index) {
        for (const Count& count : counts) {
            all[index].testers += count.visitors[index].testers;
            all[index].visits += count.visitors[index].visits;
            all[index].seconds += count.visitors[index].seconds;
        }
    }
    return all;
}

std::vector<Visitors> count_visitors(const study::Selection& selection, std::span<const std::vector<Incident>> groups,
                                     double radius_m) {
    std::vector<Spot> spots(groups.size());
    std::ranges::transform(groups, spots.begin(), middle_of);
    return count_visitors(selection, spots, radius_m);
}

}  // namespace footfall::findings
