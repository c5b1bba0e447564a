#include "analyzer/figure/replay_painter.hpp"

#include <QPainter>
#include <numbers>

#include "analyzer/figure/symbols.hpp"
#include "analyzer/study/poses.hpp"

namespace footfall::figure {
namespace {

constexpr double trail_s = 4;
constexpr std::size_t most_trail_steps = 32;
/// Of all the trails together.
constexpr std::size_t trail_budget = 1600;
constexpr std::size_t most_with_detail = 48;
constexpr std::size_t most_with_names = 12;
constexpr double cone_half_angle = std::numbers::pi / 5;

struct Player {
    const study::Member* member = nullptr;
    std::size_t side = 0;
    std::size_t panel = 0;
    study::Pose pose;
    QRgb colour = 0;
};

class Stage {
public:
    Stage(QPainter& painter, const Figure& figure, const MapFrame& map, std::size_t crowd)
        : painter_(&painter), figure_(&figure), map_(&map), crowd_(crowd) {}

    /// The part of a trail that lies on other floors is left out.
    void trail(const Player& player, double time_s) {
        study::trail_at(*player.member, time_s, crowd_ <= most_with_detail ? trail_s : trail_s / 4,
                        std::clamp<std::size_t>(trail_budget / crowd_, 2, most_trail_steps), spots_);
        QPolygonF line{on_page(player.pose.spot)};
        for (const maps::Spot& spot : spots_) {
            if (figure_->scene().panel_of(player.side, spot, player.member->entry) != player.panel) break;
            line.append(on_page(spot));
        }
        const bool few = crowd_ <= most_with_detail;
        // Each shorter pass goes over the newer end again, so the trail fades behind.
        painter_->setPen(QPen(faded(player.colour, few ? 0.36 : 1), few ? 2.2 : 0, Qt::SolidLine, Qt::FlatCap));
        for (qsizetype thirds = few ? 1 : 3; thirds <= 3; ++thirds)
            painter_->drawPolyline(line.data(), static_cast<int>(1 + (line.size() - 1) * thirds / 3));
    }

    void cone(const Player& player) const {
        if (std::isnan(player.pose.heading_rad)) return;
        const bool few = crowd_ <= most_with_detail;
        const double length_m = (few ? 34 : 11) / map_->pixels_per_metre();
        const maps::Spot& at = player.pose.spot;
        QPolygonF fan{on_page(at)};
        const int steps = few ? 3 : 1;
        for (int step = -steps; step <= steps; step += few ? 1 : 2) {
            const double angle = player.pose.heading_rad + cone_half_angle * step / steps;
            // From the side, a cone is as tall as it is wide from above.
            const double rise = map_->canvas().from_above() ? 0 : std::sin(cone_half_angle * step / steps);
            fan.append(on_page(
                {at.x + length_m * std::cos(angle), at.y + length_m * std::sin(angle), at.height + length_m * rise}));
        }

        painter_->setPen(Qt::NoPen);
        painter_->setBrush(faded(player.colour, 0.28));
        painter_->drawConvexPolygon(fan);
    }

    void body(const Player& player, bool ringed) {
        const Ink& ink = figure_->ink();
        const QPointF at = on_page(player.pose.spot);
        const QImage& dot = dot_of(player.colour);
        painter_->drawImage((at - QPointF(dot_side, dot_side) / 2).toPoint(), dot);
        if (ringed) {
            painter_->setPen(QPen(QColor(ink.text), 1.6));
            painter_->setBrush(Qt::NoBrush);
            painter_->drawEllipse(at, 9.0, 9.0);
        }
        if (crowd_ > most_with_names && !ringed) return;
        const std::string& name = player.member->seat->name();
        const double width = std::min(text_width(name, font(11)), 120.0) + 10;
        paint_plate(*painter_, {at.x() - width / 2, at.y() + 10, width, 15}, name, font(11), ink.text, ink);
    }

private:
    static constexpr double dot_side = 14;

    [[nodiscard]] QPointF on_page(const maps::Spot& spot) const { return map_->on_page(map_->canvas().flatten(spot)); }

    /// Stamping an image is many times quicker than filling a circle.
    const QImage& dot_of(QRgb colour) {
        QImage& dot = dots_[colour];
        if (!dot.isNull()) return dot;
        const double ratio = painter_->device()->devicePixelRatioF();
        dot = QImage((QSizeF(dot_side, dot_side) * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
        dot.setDevicePixelRatio(ratio);
        dot.fill(0);
        QPainter painter(&dot);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(QColor(figure_->ink().paper), 1.3));
        painter.setBrush(QColor(colour));
        const double radius = crowd_ <= most_with_detail ? 5.2 : 3.4;
        painter.drawEllipse(QPointF(dot_side, dot_side) / 2, radius, radius);
        return dot;
    }

    QPainter* painter_;
    const Figure* figure_;
    const MapFrame* map_;
    std::size_t crowd_;
    std::vector<maps::Spot> spots_;
    std::map<QRgb, QImage> dots_;
};

std::vector<Player> players_at(const Figure& figure, std::span<const study::Selection> sides, const Instant& instant) {
    std::vector<Player> players;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        for (const study::Member& member : sides[side].members) {
            if (!instant.session_uuid.empty() && member.entry->session->uuid != instant.session_uuid) continue;
            const auto pose = study::pose_at(member, instant.time_s);
            if (!pose) continue;
            if (const auto panel = figure.scene().panel_of(side, pose->spot, member.entry))
                players.push_back(
                    {&member, side, *panel, *pose, figure.ink().categories[member.tester % maps::Tone::categories]});
        }
    }
    return players;
}

}  // namespace

void paint_instant(QPainter& painter, const Figure& figure, const Page& page, std::span<const study::Selection> sides,
                   const Instant& instant) {
    const std::vector<Player> players = players_at(figure, sides, instant);
    for (std::size_t panel = 0; panel < page.maps.size(); ++panel) {
        const MapFrame& map = page.maps[panel];
        const maps::Rect near = map.region().grown(40 / map.pixels_per_metre());
        std::vector<Player> here;
        std::ranges::copy_if(players, std::back_inserter(here), [&](const Player& player) {
            return player.panel == panel && near.contains(map.canvas().flatten(player.pose.spot));
        });
        painter.save();
        painter.setClipRect(map.box().toRect(), Qt::IntersectClip);
        // The heat steps back, so that people stand out.
        painter.fillRect(map.box().toRect(), faded(figure.ink().paper, 0.45));
        painter.setRenderHint(QPainter::Antialiasing, players.size() <= most_with_detail);
        Stage stage(painter, figure, map, players.size());
        for (const Player& player : here) {
            if (instant.trails) stage.trail(player, instant.time_s);
            if (instant.cones) stage.cone(player);
        }
        for (const Player& player : here)
            stage.body(player, !instant.session_uuid.empty() && player.member->seat->actor->id == instant.actor);
        painter.restore();
    }
}

}  // namespace footfall::figure
