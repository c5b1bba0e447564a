#pragma once

#include <QWidget>

#include "analyzer/figure/figure.hpp"

namespace footfall::desktop {

/// Shows a figure, or a message where there is none.
class FigureView : public QWidget {
    Q_OBJECT

public:
    explicit FigureView(QWidget* parent = nullptr);

    void show_figure(std::shared_ptr<const figure::Figure> figure);
    void show_message(const QString& heading, const QString& detail);

    [[nodiscard]] const figure::Figure* figure() const { return figure_.get(); }
    [[nodiscard]] const QString& message() const { return detail_; }

signals:
    /// The game's coordinates under the cursor and the value there, or nothing.
    void pointed_at(const QString& reading);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    [[nodiscard]] QString reading_at(QPointF point) const;

    std::shared_ptr<const figure::Figure> figure_;
    QString heading_;
    QString detail_;
};

}  // namespace footfall::desktop
