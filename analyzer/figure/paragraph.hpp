#pragma once

#include <QPointF>
#include <QSizeF>
#include <vector>

#include "analyzer/figure/style.hpp"

namespace footfall::figure {

/// Plain text, broken into lines.
class Paragraph {
public:
    Paragraph(const std::string& text, const QFont& font, double width, double line_height);

    /// As wide as its widest line.
    [[nodiscard]] QSizeF size() const { return size_; }

    /// With a `width`, its lines end at the right of that.
    void paint(QPainter& painter, QPointF top_left, QRgb colour, std::optional<double> width = {}) const;

    /// A paragraph for each line, so that a page can end between any two.
    [[nodiscard]] std::vector<Paragraph> lines() const;

private:
    struct Line {
        QString text;
        double width = 0;
    };

    Paragraph(const Line& line, const QFont& font, double line_height)
        : font_(font), line_height_(line_height), lines_{line}, size_(line.width, line_height) {}

    QFont font_;
    double line_height_;
    std::vector<Line> lines_;
    QSizeF size_{0, 0};
};

}  // namespace footfall::figure
