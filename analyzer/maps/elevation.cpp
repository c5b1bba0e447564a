#include "analyzer/maps/elevation.hpp"

namespace footfall::maps {
namespace {

using session::Surface;

/// How much of the air over the highest ground is shown.
constexpr double headroom_m = 4;
/// Ground must run this far along the line of sight to be drawn, which leaves out trim.
constexpr double least_ground_m = 0.75;
constexpr double ground_thickness_m = 0.2;
constexpr double liquid_depth_m = 0.6;

/// How many of the plan's cells along each line of sight hold something at each height.
class Depths {
public:
    explicit Depths(const Lattice& lattice) : lattice_(lattice), counts_(lattice.cells() + lattice.columns) {}

    void add(std::size_t column, double low_m, double high_m) {
        ++counts_[row_of(low_m) * lattice_.columns + column];
        --counts_[std::max(row_of(high_m), std::min(row_of(low_m) + 2, lattice_.rows)) * lattice_.columns + column];
    }

    /// Until this, the counts are differences from the row below.
    void finish() {
        for (std::size_t cell = lattice_.columns; cell < counts_.size(); ++cell)
            counts_[cell] += counts_[cell - lattice_.columns];
    }

    [[nodiscard]] int operator[](std::size_t cell) const { return counts_[cell]; }

private:
    [[nodiscard]] std::size_t row_of(double height_m) const {
        const double row = std::round(height_m / lattice_.cell_m) - static_cast<double>(lattice_.first_row);
        return static_cast<std::size_t>(std::clamp(row, 0.0, static_cast<double>(lattice_.rows)));
    }

    Lattice lattice_;
    std::vector<int> counts_;
};

struct XRay {
    explicit XRay(const Lattice& lattice) : air(lattice), ground(lattice), hazard(lattice), water(lattice) {}

    void add(std::size_t column, const Gap& gap, double top_m) {
        air.add(column, gap.floor_m, std::min<double>(gap.ceiling_m, top_m));
        if (gap.surface == Surface::hazard) {
            hazard.add(column, gap.floor_m, gap.floor_m + liquid_depth_m);
        } else if (gap.surface == Surface::water) {
            water.add(column, gap.floor_m, gap.floor_m + liquid_depth_m);
        } else if (!gap.steep) {
            ground.add(column, gap.floor_m - ground_thickness_m, gap.floor_m);
        }
    }

    Depths air;
    Depths ground;
    Depths hazard;
    Depths water;
};

}  // namespace

void look_across(Sheet& sheet, const Plan& plan, std::size_t across, const Range& band) {
    constexpr double most_rows = 2000;
    const Lattice& above = plan.space.lattice;
    const double top_m = plan.heights.max + headroom_m;
    sheet.bounds = {plan.bounds.min.along(across), plan.heights.min - ground_thickness_m, plan.bounds.max.along(across),
                    top_m};
    const double cell_m = above.cell_m * std::ceil(sheet.bounds.depth() / most_rows / above.cell_m);
    sheet.lattice = Lattice::covering(sheet.bounds.grown(2 * cell_m), cell_m);

    XRay xray(sheet.lattice);
    for (std::size_t cell = 0; cell < above.cells(); ++cell) {
        for (const Gap& gap : plan.space.in(cell)) {
            const std::int64_t column = Lattice::cell_along(above.middle_of(cell).along(across), cell_m);
            if (band.contains(gap.floor_m))
                xray.add(static_cast<std::size_t>(column - sheet.lattice.first_column), gap, top_m);
        }
    }
    for (Depths* depths : {&xray.air, &xray.ground, &xray.hazard, &xray.water}) depths->finish();

    const double metres_per_count = above.cell_m * above.cell_m / cell_m;
    sheet.patches.resize(sheet.lattice.cells());
    for (std::size_t cell = 0; cell < sheet.patches.size(); ++cell) {
        Patch& patch = sheet.patches[cell];
        if (xray.air[cell] > 0) patch.shade_m = static_cast<float>(xray.air[cell] * metres_per_count);
        if (xray.water[cell] > 0) patch.surface = Surface::water;
        if (xray.hazard[cell] > 0) patch.surface = Surface::hazard;
    }
    sheet.solids = trace_region(
        sheet.lattice, [&](std::size_t cell) { return xray.ground[cell] * metres_per_count >= least_ground_m; });
}

}  // namespace footfall::maps
