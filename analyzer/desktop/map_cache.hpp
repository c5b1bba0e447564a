#pragma once

#include <QObject>
#include <QThreadPool>

#include "analyzer/desktop/drawing.hpp"

namespace footfall::desktop {

/// Paints a drawing's maps into images on a thread of its own. While a pan or a zoom outruns it, the last images are
/// moved and stretched into place, so a frame costs the same however much is on the map.
class MapCache : public QObject {
    Q_OBJECT

public:
    MapCache() { pool_.setMaxThreadCount(1); }
    ~MapCache() override { pool_.waitForDone(); }

    /// The drawing that there are images of. The last one stays until the next has some, so nothing flickers.
    [[nodiscard]] const SharedDrawing& drawing() const { return sharp_.drawing; }

    /// Whether the images are those last asked for.
    [[nodiscard]] bool settled() const { return !painting_; }

    /// `ratio` is the device's pixels to each logical one.
    void request(const SharedDrawing& drawing, QSizeF size, const maps::Rect& region, double ratio);
    void clear();

    /// `page` must be laid out by `drawing()`'s figure.
    void paint(QPainter& painter, const figure::Page& page) const;

signals:
    void updated();

private:
    struct Request {
        SharedDrawing drawing;
        QSizeF size;
        maps::Rect region;
        double ratio = 1;

        bool operator==(const Request&) const = default;
    };
    struct Images {
        SharedDrawing drawing;
        maps::Rect region;  ///< All that each shows.
        std::vector<QImage> panels;
    };

    static Images paint_images(const Request& request);
    void start();

    Request wanted_;
    bool painting_ = false;
    Images sharp_;
    Images whole_;  ///< Of the whole level, for the edges that a pan uncovers.
    QThreadPool pool_;
};

}  // namespace footfall::desktop
