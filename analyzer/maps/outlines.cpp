#include "analyzer/maps/outlines.hpp"

#include <bit>

namespace footfall::maps {
namespace {

/// A slanted line's staircase strays from it by up to about a cell.
constexpr double tolerance_cells = 1.3;

/// Douglas and Peucker's: a stretch keeps its farthest point, for as long as that is too far.
Polyline straightened(const Polyline& line, double tolerance_m) {
    std::vector<bool> kept(line.size());
    kept.front() = kept.back() = true;
    std::vector<std::pair<std::size_t, std::size_t>> stretches{{0, line.size() - 1}};
    while (!stretches.empty()) {
        const auto [first, last] = stretches.back();
        stretches.pop_back();
        const Spot along{line[last].x - line[first].x, line[last].y - line[first].y};
        const double length2 = along.x * along.x + along.y * along.y;
        std::size_t farthest = first;
        double most2 = tolerance_m * tolerance_m;
        for (std::size_t i = first + 1; i < last; ++i) {
            const Spot to{line[i].x - line[first].x, line[i].y - line[first].y};
            const double share = length2 == 0 ? 0 : std::clamp((to.x * along.x + to.y * along.y) / length2, 0.0, 1.0);
            const Spot off{to.x - share * along.x, to.y - share * along.y};
            if (off.x * off.x + off.y * off.y <= most2) continue;
            most2 = off.x * off.x + off.y * off.y;
            farthest = i;
        }
        if (farthest == first) continue;
        kept[farthest] = true;
        stretches.insert(stretches.end(), {{first, farthest}, {farthest, last}});
    }
    Polyline straight;
    for (std::size_t i = 0; i < line.size(); ++i) {
        if (kept[i]) straight.push_back(line[i]);
    }
    return straight;
}

}  // namespace

std::size_t EdgeTracer::step(std::size_t corner, unsigned direction) const {
    const std::size_t length = direction % 2 == 0 ? 1 : stride_;
    return direction < 2 ? corner + length : corner - length;
}

/// Adds the edge if it is absent, and takes it away if it is there.
void EdgeTracer::join(std::size_t corner, unsigned direction) {
    exits_[corner] ^= static_cast<std::uint8_t>(1U << direction);
    exits_[step(corner, direction)] ^= static_cast<std::uint8_t>(1U << ((direction + 2) % 4));
}

/// Uses up edges until it meets a corner that has none left, going straight on where it can.
Polyline EdgeTracer::walk(std::size_t corner) {
    const Rect area = lattice_.area();
    Polyline line;
    const auto add_corner = [&] {
        const std::size_t row = corner / stride_;
        line.push_back({area.x_min + static_cast<double>(corner % stride_) * lattice_.cell_m,
                        area.y_min + static_cast<double>(row) * lattice_.cell_m});
    };
    for (unsigned direction = 4; exits_[corner] != 0; corner = step(corner, direction)) {
        if ((exits_[corner] & (1U << direction)) == 0) {
            direction = static_cast<unsigned>(std::countr_zero(exits_[corner]));
            add_corner();
        }
        join(corner, direction);
    }
    add_corner();
    return straightened(line, tolerance_cells * lattice_.cell_m);
}

Outlines EdgeTracer::trace() {
    Outlines lines;
    // Lines with ends go first, so that what is left is loops.
    for (const bool from_ends : {true, false}) {
        for (std::size_t corner = 0; corner < exits_.size(); ++corner) {
            while (exits_[corner] != 0 && (!from_ends || std::popcount(exits_[corner]) % 2 == 1)) {
                Polyline line = walk(corner);
                if (line.size() > 2 || study::distance(line.front(), line.back()) > 2 * lattice_.cell_m)
                    lines.push_back(std::move(line));
            }
        }
    }
    return lines;
}

}  // namespace footfall::maps
