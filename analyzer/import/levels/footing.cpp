#include "analyzer/import/levels/footing.hpp"

#include <QImage>
#include <algorithm>
#include <cmath>
#include <numeric>

#include "analyzer/import/levels/picture.hpp"

namespace footfall::import {
namespace {

/// Fine enough for a corridor, and coarse enough that a point by a wall still counts.
constexpr int mask_side = 256;

int difference(QRgb a, QRgb b) {
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b));
}

}  // namespace

Footing::Footing(const session::Level& level, const session::Frame& frame, std::size_t up_axis)
    : level_(level),
      grows_down_(frame.grows_down),
      up_(up_axis),
      ground_{0, 3 - up_axis},
      min_{HUGE_VAL, HUGE_VAL},
      max_{-HUGE_VAL, -HUGE_VAL} {
    const auto include = [&](const auto& place) {
        for (std::size_t axis = 0; axis < 2; ++axis) {
            min_[axis] = std::min<double>(min_[axis], place[ground_[axis]]);
            max_[axis] = std::max<double>(max_[axis], place[ground_[axis]]);
        }
    };
    for (const session::Vertex& vertex : level.vertices) include(vertex);
    masks_.reserve(level.pictures.size());
    for (const session::Picture& picture : level.pictures) {
        include(picture.min);
        include(picture.max);
        masks_.push_back(mask_of(picture));
    }
    index_triangles();
}

/// The background is what is clear, or else the colour that all four corners have.
Footing::Mask Footing::mask_of(const session::Picture& picture) {
    const QImage image = decoded(picture.image)
                             .scaled(mask_side, mask_side, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                             .convertToFormat(QImage::Format_ARGB32);
    Mask mask{image.width(), image.height(), {}};
    if (image.isNull()) return mask;
    const QRgb corner = image.pixel(0, 0);
    const auto is_like_corner = [&](int x, int y) { return difference(image.pixel(x, y), corner) < 12; };
    const int last = mask_side - 1;
    const bool framed =
        qAlpha(corner) > 0 && is_like_corner(last, 0) && is_like_corner(0, last) && is_like_corner(last, last);
    mask.drawn.reserve(static_cast<std::size_t>(mask_side) * mask_side);
    for (int y = 0; y < mask_side; ++y) {
        for (int x = 0; x < mask_side; ++x)
            mask.drawn.push_back(qAlpha(image.pixel(x, y)) > 8 && !(framed && is_like_corner(x, y)));
    }
    // A line drawing has floors of the background's colour.
    if (framed && std::count(mask.drawn.begin(), mask.drawn.end(), true) < mask_side * mask_side / 20)
        mask.drawn.assign(mask.drawn.size(), true);
    return mask;
}

std::size_t Footing::cell_along(std::size_t axis, double value) const {
    const double share = max_[axis] > min_[axis] ? (value - min_[axis]) / (max_[axis] - min_[axis]) : 0;
    return std::min(static_cast<std::size_t>(share * static_cast<double>(side_)), side_ - 1);
}

void Footing::for_cells(const session::Triangle& triangle, auto visit) const {
    std::array<std::pair<std::size_t, std::size_t>, 2> spans;
    for (std::size_t axis = 0; axis < 2; ++axis) {
        const auto cell = [&](std::size_t corner) {
            return cell_along(axis, level_.vertices[triangle[corner]][ground_[axis]]);
        };
        spans[axis] = std::minmax({cell(0), cell(1), cell(2)});
    }
    for (std::size_t row = spans[1].first; row <= spans[1].second; ++row) {
        for (std::size_t column = spans[0].first; column <= spans[0].second; ++column) visit(row * side_ + column);
    }
}

void Footing::index_triangles() {
    const std::size_t count = level_.triangles.size();
    // The grid coarsens until its size is in step with the level's, however large the triangles.
    for (side_ = 512;; side_ /= 2) {
        starts_.assign(side_ * side_ + 1, 0);
        std::size_t entries = 0;
        const std::size_t most = 4 * count + 200'000;
        for (std::size_t i = 0; i < count && entries <= most; ++i) {
            for_cells(level_.triangles[i], [&](std::size_t cell) {
                ++starts_[cell];
                ++entries;
            });
        }
        if (entries <= most) break;
    }
    std::inclusive_scan(starts_.begin(), starts_.end(), starts_.begin());
    triangles_.resize(starts_.back());
    for (std::uint32_t i = 0; i < count; ++i)
        for_cells(level_.triangles[i], [&](std::size_t cell) { triangles_[--starts_[cell]] = i; });
}

bool Footing::on_picture(std::size_t index, const session::Point& place) const {
    const session::Picture& picture = level_.pictures[index];
    const Mask& mask = masks_[index];
    const auto share = [&](std::size_t axis) {
        return (place[axis] - picture.min[axis]) / (picture.max[axis] - picture.min[axis]);
    };
    const double across = share(0);
    const double down = grows_down_ ? share(ground_[1]) : 1 - share(ground_[1]);
    const bool inside = across >= 0 && across < 1 && down >= 0 && down < 1;
    if (!inside || mask.drawn.empty() || place[up_] < picture.min[up_] || place[up_] > picture.max[up_]) return false;
    return mask.drawn[static_cast<std::size_t>(down * mask.height) * static_cast<std::size_t>(mask.width) +
                      static_cast<std::size_t>(across * mask.width)];
}

bool Footing::holds(const session::Point& place, double low, double high) const {
    const double x = place[ground_[0]];
    const double y = place[ground_[1]];
    if (!(x >= min_[0] && x <= max_[0] && y >= min_[1] && y <= max_[1])) return false;
    for (std::size_t i = 0; i < masks_.size(); ++i) {
        if (on_picture(i, place)) return true;
    }
    const std::size_t cell = cell_along(1, y) * side_ + cell_along(0, x);
    return std::any_of(
        triangles_.begin() + starts_[cell], triangles_.begin() + starts_[cell + 1], [&](std::uint32_t index) {
            // Each corner's weight is the area of the triangle that the place makes with the other two.
            std::array<double, 3> weights{};
            double height = 0;
            for (std::size_t corner = 0; corner < 3; ++corner) {
                const auto vertex = [&](std::size_t step) {
                    return level_.vertices[level_.triangles[index][(corner + step) % 3]];
                };
                weights[corner] = (vertex(1)[ground_[0]] - x) * (vertex(2)[ground_[1]] - y) -
                                  (vertex(2)[ground_[0]] - x) * (vertex(1)[ground_[1]] - y);
                height += weights[corner] * vertex(0)[up_];
            }
            const double area = weights[0] + weights[1] + weights[2];
            if (area == 0 || std::ranges::any_of(weights, [&](double weight) { return weight / area < -1e-9; }))
                return false;
            return !(height / area < low || height / area > high);
        });
}

}  // namespace footfall::import
