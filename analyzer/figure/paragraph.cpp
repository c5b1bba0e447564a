#include "analyzer/figure/paragraph.hpp"

#include <QFontMetricsF>
#include <QPainter>
#include <QTextLayout>

namespace footfall::figure {

Paragraph::Paragraph(const std::string& text, const QFont& font, double width, double line_height)
    : font_(font), line_height_(line_height) {
    const QString plain = QString::fromStdString(text).simplified();
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    QTextLayout layout(plain, font);
    layout.setTextOption(option);
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        lines_.push_back({plain.mid(line.textStart(), line.textLength()).trimmed(), line.naturalTextWidth()});
        size_ = {std::max(size_.width(), line.naturalTextWidth()), size_.height() + line_height};
    }
    layout.endLayout();
}

void Paragraph::paint(QPainter& painter, QPointF top_left, QRgb colour, std::optional<double> width) const {
    const QFontMetricsF metrics(font_);
    set_font(painter, font_);
    painter.setPen(QColor(colour));
    double baseline = (line_height_ + metrics.ascent() - metrics.descent()) / 2;
    for (const Line& line : lines_) {
        painter.drawText(top_left + QPointF(width ? *width - line.width : 0, baseline), line.text);
        baseline += line_height_;
    }
}

std::vector<Paragraph> Paragraph::lines() const {
    std::vector<Paragraph> each;
    each.reserve(lines_.size());
    for (const Line& line : lines_) each.push_back({line, font_, line_height_});
    return each;
}

}  // namespace footfall::figure
