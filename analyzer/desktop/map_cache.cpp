#include "analyzer/desktop/map_cache.hpp"

#include <QPainter>

namespace footfall::desktop {

void MapCache::request(const SharedDrawing& drawing, QSizeF size, const maps::Rect& region, double ratio) {
    const Request request{drawing, size, region, ratio};
    if (std::exchange(wanted_, request) != request && !painting_) start();
}

void MapCache::clear() {
    wanted_ = {};
    sharp_ = {};
    whole_ = {};
}

MapCache::Images MapCache::paint_images(const Request& request) {
    const figure::Figure& figure = *request.drawing->figure;
    const figure::Page page = figure.lay_out(request.size, request.region);
    Images images{request.drawing, page.maps.front().region(), {}};
    for (std::size_t panel = 0; panel < page.maps.size(); ++panel) {
        const QRectF& box = page.maps[panel].box();
        QImage& image = images.panels.emplace_back((box.size() * request.ratio).toSize(), QImage::Format_RGB32);
        image.setDevicePixelRatio(request.ratio);
        image.fill(figure.ink().paper);
        QPainter painter(&image);
        painter.translate(-box.topLeft());
        figure.paint_map(painter, panel, page.maps[panel]);
    }
    return images;
}

void MapCache::start() {
    painting_ = true;
    pool_.start([this, request = wanted_, lacks_whole = whole_.drawing != wanted_.drawing] {
        const auto deliver = [this](auto work) {
            QMetaObject::invokeMethod(this, std::move(work), Qt::QueuedConnection);
        };
        const Images sharp = paint_images(request);
        deliver([this, sharp] {
            if (wanted_.drawing) sharp_ = sharp;
            emit updated();
        });
        Request all = request;
        all.region = request.drawing->figure->scene().region;
        std::optional<Images> whole;
        if (all == request || lacks_whole) whole = all == request ? sharp : paint_images(all);
        deliver([this, request, whole] {
            painting_ = false;
            if (!wanted_.drawing) return;
            if (whole) whole_ = *whole;
            if (wanted_ != request) start();
        });
    });
}

void MapCache::paint(QPainter& painter, const figure::Page& page) const {
    for (std::size_t panel = 0; panel < page.maps.size(); ++panel) {
        const figure::MapFrame& map = page.maps[panel];
        const QRectF sharp = map.on_page(sharp_.region);
        painter.save();
        painter.setClipRegion(QRegion(map.box().toRect()) - sharp.adjusted(1, 1, -1, -1).toRect());
        if (whole_.drawing == sharp_.drawing) painter.drawImage(map.on_page(whole_.region), whole_.panels[panel]);
        painter.setClipRect(map.box().toRect());
        if (std::abs(sharp.width() - map.box().width()) < 0.5) {
            painter.drawImage(sharp.topLeft().toPoint(), sharp_.panels[panel]);
        } else {
            painter.drawImage(sharp, sharp_.panels[panel]);
        }
        painter.restore();
    }
}

}  // namespace footfall::desktop
