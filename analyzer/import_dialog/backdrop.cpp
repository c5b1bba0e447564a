#include "analyzer/import_dialog/backdrop.hpp"

#include <QPainter>
#include <algorithm>

#include "analyzer/import/levels/picture.hpp"

namespace footfall::import_dialog {
namespace {

constexpr int side_px = 1000;
constexpr std::size_t most_faces = 200'000;

struct Face {
    std::array<QPointF, 3> corners;
    double height = 0;
    double area = 0;
};

std::vector<Face> floors_of(const session::Level& level, const session::Frame& frame) {
    const std::size_t u = (frame.up_axis + 1) % 3;
    const std::size_t v = (frame.up_axis + 2) % 3;
    std::vector<Face> faces;
    for (std::size_t i = 0; i < level.triangles.size(); ++i) {
        const session::Vertex& a = level.vertices[level.triangles[i][0]];
        const session::Vertex& b = level.vertices[level.triangles[i][1]];
        const session::Vertex& c = level.vertices[level.triangles[i][2]];
        const double area = (b[u] - a[u]) * (c[v] - a[v]) - (b[v] - a[v]) * (c[u] - a[u]);
        const auto page = [&](const session::Vertex& each) {
            return on_page(frame, each[0], each[frame.second_axis()]);
        };
        if (area > 0 && level.surfaces[i] != session::Surface::sky)
            faces.push_back(
                {{page(a), page(b), page(c)}, (a[frame.up_axis] + b[frame.up_axis] + c[frame.up_axis]) / 3, area});
    }
    if (faces.size() > most_faces) {
        std::ranges::nth_element(faces, faces.begin() + most_faces, std::greater(), &Face::area);
        faces.resize(most_faces);
    }
    std::ranges::sort(faces, {}, &Face::height);
    return faces;
}

/// Darkens where the shade, and so the height, steps.
QImage outlined(const QImage& floors) {
    QImage image = floors;
    for (int y = 2; y < floors.height(); ++y) {
        for (int x = 2; x < floors.width(); ++x) {
            const auto steps_to = [&](QRgb other) { return std::abs(qRed(floors.pixel(x, y)) - qRed(other)) > 2; };
            if (steps_to(floors.pixel(x - 2, y)) || steps_to(floors.pixel(x, y - 2))) image.setPixel(x, y, 0xFF76808D);
        }
    }
    return image;
}

Backdrop sketch_triangles(const session::Level& level, const session::Frame& frame, const import::Scatter& scatter) {
    std::vector<Face> faces = floors_of(level, frame);
    // What is above everyone is a roof.
    double top = -HUGE_VAL;
    for (const import::Scatter::Dot& dot : scatter.dots()) top = std::fmax(top, dot.place[frame.up_axis]);
    const auto roofs = std::ranges::upper_bound(faces, top, {}, &Face::height);
    if (roofs - faces.begin() > std::ssize(faces) / 10) faces.erase(roofs, faces.end());

    QPolygonF corners;
    for (const Face& face : faces) corners << face.corners[0] << face.corners[1] << face.corners[2];
    const QRectF area = corners.boundingRect();
    if (area.isEmpty()) return {};
    const double scale = side_px / std::max(area.width(), area.height());
    QImage image((area.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.scale(scale, scale);
    painter.translate(-area.topLeft());
    painter.setPen(Qt::NoPen);
    const double rise = std::max(faces.back().height - faces.front().height, 1e-9);
    for (const Face& face : faces) {
        const int light = 200 + static_cast<int>(40 * (face.height - faces.front().height) / rise);
        painter.setBrush(QColor(light, light + 4, light + 11));
        painter.drawConvexPolygon(face.corners.data(), 3);
    }
    painter.end();
    return {outlined(image), area};
}

}  // namespace

Backdrop sketch_level(const session::Level& level, const session::Frame& frame, const import::Scatter& scatter) {
    if (level.pictures.empty()) return sketch_triangles(level, frame, scatter);
    const session::Picture& busiest =
        *std::ranges::max_element(level.pictures, {}, [&](const session::Picture& picture) {
            return std::ranges::count_if(scatter.dots(), [&](const import::Scatter::Dot& dot) {
                return dot.place[frame.up_axis] >= picture.min[frame.up_axis] &&
                       dot.place[frame.up_axis] <= picture.max[frame.up_axis];
            });
        });
    const auto corner = [&](const session::Point& place) {
        return on_page(frame, place[0], place[frame.second_axis()]);
    };
    return {import::decoded(busiest.image).scaled(side_px, side_px, Qt::KeepAspectRatio, Qt::SmoothTransformation),
            QRectF(corner(busiest.min), corner(busiest.max)).normalized()};
}

}  // namespace footfall::import_dialog
