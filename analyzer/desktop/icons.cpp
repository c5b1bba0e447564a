#include "analyzer/desktop/icons.hpp"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>
#include <QPalette>

namespace footfall::desktop {
namespace {

/// Icons are drawn on a square of this side.
constexpr double side = 16;

QPainterPath lines(std::initializer_list<QList<QPointF>> polylines) {
    QPainterPath path;
    for (const QList<QPointF>& points : polylines) path.addPolygon(points);
    return path;
}

QPainterPath undo_arrow() {
    QPainterPath path = lines({{{6, 3}, {3, 6}, {6, 9}}, {{3, 6}, {9.5, 6}}});
    path.arcTo(6, 6, 7, 7, 90, -180);
    path.lineTo(6, 13);
    return path;
}

QPainterPath lasso() {
    QPainterPath path;
    path.addEllipse(QPointF(8.5, 6.5), 5.5, 3.8);
    path.moveTo(5, 9.6);
    path.cubicTo({3, 11}, {7, 12}, {4.5, 14});
    return path;
}

QPainterPath robot() {
    QPainterPath path = lines({{{8, 2}, {8, 5}}, {{6, 8.4}, {6, 9.6}}, {{10, 8.4}, {10, 9.6}}});
    path.addRoundedRect(2.5, 5, 11, 8.5, 2, 2);
    return path;
}

QPainterPath eye() {
    QPainterPath path({1.5, 8});
    path.quadTo(8, 0, 14.5, 8);
    path.quadTo(8, 16, 1.5, 8);
    path.addEllipse(QPointF(8, 8), 1.7, 1.7);
    return path;
}

QPainterPath pin() {
    QPainterPath path({8, 14.5});
    path.arcTo(3.7, 1.7, 8.6, 8.6, -30, 240);
    path.closeSubpath();
    path.addEllipse(QPointF(8, 6), 1.2, 1.2);
    return path;
}

QPainterPath path_of(Icon icon) {
    switch (icon) {
        case Icon::open: return lines({{{2, 13}, {2, 3}, {6, 3}, {7.5, 5}, {14, 5}, {14, 13}, {2, 13}}});
        case Icon::save:
            return lines({{{8, 2}, {8, 10}},
                          {{5, 7}, {8, 10}, {11, 7}},
                          {{2.5, 10.5}, {2.5, 13.5}, {13.5, 13.5}, {13.5, 10.5}}});
        case Icon::undo: return undo_arrow();
        case Icon::redo: return QTransform(-1, 0, 0, 1, side, 0).map(undo_arrow());
        case Icon::pan:
            return lines({{{8, 1.5}, {8, 14.5}},
                          {{1.5, 8}, {14.5, 8}},
                          {{6, 3.5}, {8, 1.5}, {10, 3.5}},
                          {{6, 12.5}, {8, 14.5}, {10, 12.5}},
                          {{3.5, 6}, {1.5, 8}, {3.5, 10}},
                          {{12.5, 6}, {14.5, 8}, {12.5, 10}}});
        case Icon::rectangle: return lines({{{2, 3.5}, {14, 3.5}, {14, 12.5}, {2, 12.5}, {2, 3.5}}});
        case Icon::lasso: return lasso();
        case Icon::fit:
            return lines({{{2.5, 6}, {2.5, 2.5}, {6, 2.5}},
                          {{10, 2.5}, {13.5, 2.5}, {13.5, 6}},
                          {{13.5, 10}, {13.5, 13.5}, {10, 13.5}},
                          {{6, 13.5}, {2.5, 13.5}, {2.5, 10}}});
        case Icon::play: return lines({{{4.5, 3}, {13, 8}, {4.5, 13}, {4.5, 3}}});
        case Icon::pause:
            return lines({{{4.5, 3.5}, {6, 3.5}, {6, 12.5}, {4.5, 12.5}, {4.5, 3.5}},
                          {{10, 3.5}, {11.5, 3.5}, {11.5, 12.5}, {10, 12.5}, {10, 3.5}}});
        case Icon::stop: return lines({{{4, 4}, {12, 4}, {12, 12}, {4, 12}, {4, 4}}});
        case Icon::report:
            return lines({{{3.5, 2}, {12.5, 2}, {12.5, 14}, {3.5, 14}, {3.5, 2}},
                          {{6, 5}, {10, 5}},
                          {{6, 8}, {10, 8}},
                          {{6, 11}, {8.5, 11}}});
        case Icon::eye: return eye();
        case Icon::pin: return pin();
        case Icon::arrow: return lines({{{3, 13}, {13, 3}}, {{7, 3}, {13, 3}, {13, 9}}});
        case Icon::caption: return lines({{{3, 5}, {3, 3}, {13, 3}, {13, 5}}, {{8, 3}, {8, 13}}, {{6, 13}, {10, 13}}});
        case Icon::erase:
            return lines({{{14, 13.5}, {5, 13.5}, {2, 10.5}, {9.5, 3}, {14, 7.5}, {8, 13.5}}, {{5.5, 7}, {10, 11.5}}});
        case Icon::bots: return robot();
        case Icon::close: return lines({{{5, 5}, {11, 11}}, {{11, 5}, {5, 11}}});
    }
    return {};
}

class LineIcon : public QIconEngine {
public:
    explicit LineIcon(Icon icon) : icon_(icon) {}

    [[nodiscard]] QIconEngine* clone() const override { return new LineIcon(icon_); }

    void paint(QPainter* painter, const QRect& box, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor colour = QGuiApplication::palette().color(
            mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active, QPalette::WindowText);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(box.topLeft());
        painter->scale(box.width() / side, box.height() / side);
        QPen pen(colour, 1.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        if (icon_ == Icon::rectangle) pen.setDashPattern({1.4, 2});
        painter->setPen(pen);
        if (icon_ == Icon::play || icon_ == Icon::pause || icon_ == Icon::stop) painter->setBrush(colour);
        painter->drawPath(path_of(icon_));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        paint(&painter, pixmap.rect(), mode, state);
        return pixmap;
    }

private:
    Icon icon_;
};

}  // namespace

QIcon icon_of(Icon icon) { return QIcon(new LineIcon(icon)); }

}  // namespace footfall::desktop
