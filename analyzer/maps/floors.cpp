#include "analyzer/maps/floors.hpp"

#include <map>
#include <numeric>

namespace footfall::maps {
namespace {

constexpr std::size_t most_cuts = 11;
constexpr double least_storey_m = 1.8;
/// A cut keeps about this far from flat ground, if it can.
constexpr double clearance_m = 1;

/// Ground by height, and which of it overlaps.
class Stacking {
public:
    explicit Stacking(const Range& heights)
        : lowest_m_(heights.min), step_m_(std::max(0.125, heights.length() / 4000)), ground_(bin_of(heights.max) + 2) {}

    void add_ground(double height_m, double area) { ground_[bin_of(height_m)] += area; }

    /// This much area would be parted by a cut between the two heights.
    void add_overlap(double low_m, double high_m, double area) {
        if (bin_of(low_m) < bin_of(high_m)) overlaps_[{bin_of(low_m) + 1, bin_of(high_m)}] += area;
    }

    /// Each cut must part at least `least_share` of all the ground, and `least_area`.
    std::vector<double> cuts(double least_share, double least_area) {
        const double least = std::max(least_share * std::reduce(ground_.begin(), ground_.end()), least_area);
        std::vector<double> cuts;
        while (cuts.size() < most_cuts) {
            const auto bin = best_cut(cuts, least);
            if (!bin) break;
            cuts.push_back(height_of(*bin));
            std::erase_if(overlaps_,
                          [&](const auto& pair) { return pair.first.first <= *bin && *bin <= pair.first.second; });
        }
        std::ranges::sort(cuts);
        return cuts;
    }

private:
    // Bins are centred on round heights, so that a cut, which lies at a bin's lower edge, misses flat floors.
    [[nodiscard]] std::size_t bin_of(double height_m) const {
        return static_cast<std::size_t>(std::lround(std::max(height_m - lowest_m_, 0.0) / step_m_));
    }
    [[nodiscard]] double height_of(std::size_t bin) const {
        return lowest_m_ + (static_cast<double>(bin) - 0.5) * step_m_;
    }

    [[nodiscard]] double ground_near(std::size_t bin) const {
        const auto reach = static_cast<std::size_t>(std::ceil(clearance_m / step_m_));
        double sum = 0;
        for (std::size_t away = 0; away < reach; ++away) {
            const double above = bin + away < ground_.size() ? ground_[bin + away] : 0;
            const double below = bin > away ? ground_[bin - away - 1] : 0;
            sum += (above + below) * (1 - static_cast<double>(away) / static_cast<double>(reach));
        }
        return sum;
    }

    [[nodiscard]] std::optional<std::size_t> best_cut(const std::vector<double>& cuts, double least) const {
        std::vector<double> parted(ground_.size() + 1);
        for (const auto& [bins, area] : overlaps_) {
            parted[bins.first] += area;
            parted[bins.second + 1] -= area;
        }
        std::partial_sum(parted.begin(), parted.end(), parted.begin());
        const auto crowded = [&](std::size_t bin) {
            return std::ranges::any_of(cuts,
                                       [&](double cut) { return std::abs(cut - height_of(bin)) < least_storey_m; });
        };
        std::optional<std::size_t> best;
        double best_score = -study::endless;
        for (std::size_t bin = 0; bin < ground_.size(); ++bin) {
            if (parted[bin] < least || crowded(bin)) continue;
            // Of equals, the highest: stairs then stay with the floor that they rise from.
            const double score = parted[bin] - 0.1 * ground_near(bin);
            if (score < best_score - 1e-9 * least) continue;
            best_score = score;
            best = bin;
        }
        return best;
    }

    double lowest_m_;
    double step_m_;
    std::vector<double> ground_;
    std::map<std::pair<std::size_t, std::size_t>, double> overlaps_;
};

/// `heights` are those of one column, in rising order. Only groups of at least `least` count as ground.
void add_column(Stacking& stacking, std::span<const double> heights, std::size_t least) {
    constexpr double least_clear_m = 2.1;
    std::optional<double> below_m;
    for (auto first = heights.begin(); first != heights.end();) {
        auto last = std::adjacent_find(first, heights.end(), [](double a, double b) { return b - a > least_clear_m; });
        if (last == heights.end()) --last;
        if (static_cast<std::size_t>(last - first) + 1 >= least) {
            stacking.add_ground(first[(last - first) / 2], 1);
            if (below_m) stacking.add_overlap(*below_m + 0.25, *first - 0.25, 1);
            below_m = *last;
        }
        first = last + 1;
    }
}

}  // namespace

std::vector<double> cuts_between_floors(const Gaps& play_space) {
    // Every few cells is plenty.
    constexpr std::size_t stride = 7;
    if (play_space.all.empty()) return {};
    const auto [lowest, highest] = std::ranges::minmax(play_space.all, {}, &Gap::floor_m);
    Stacking stacking({lowest.floor_m, highest.floor_m});
    const double area_m2 = stride * play_space.lattice.cell_m * play_space.lattice.cell_m;
    for (std::size_t cell = 0; cell < play_space.lattice.cells(); cell += stride) {
        const Gap* below = nullptr;
        for (const Gap& gap : play_space.in(cell)) {
            if (gap.steep || gap.surface == session::Surface::hazard) continue;
            stacking.add_ground(gap.floor_m, area_m2);
            if (below != nullptr) stacking.add_overlap(below->floor_m, gap.floor_m, area_m2);
            below = &gap;
        }
    }
    return stacking.cuts(0.02, 8);
}

std::vector<double> cuts_between_floors(std::span<const Spot> standing) {
    study::Box box;
    for (const Spot& spot : standing) box.include(spot);
    if (box.empty()) return {};
    // Columns wide enough to hold several places each.
    const Rect area = box.from_above();
    const double column_m =
        std::max(1.5, std::sqrt(12 * area.width() * area.depth() / static_cast<double>(standing.size())));
    const Lattice lattice = Lattice::covering(area, std::max(column_m, area.longer_side() / 200));
    std::vector<std::vector<double>> columns(lattice.cells());
    for (const Spot& spot : standing) columns[lattice.cell_at(spot).value_or(0)].push_back(spot.height);

    Stacking stacking({box.min.height, box.max.height});
    for (std::vector<double>& heights : columns) {
        std::ranges::sort(heights);
        add_column(stacking, heights, standing.size() < 50 ? 1 : 2);
    }
    return stacking.cuts(0.05, 1);
}

}  // namespace footfall::maps
