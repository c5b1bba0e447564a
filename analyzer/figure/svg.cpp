// Qt's own SVG generator drops all clipping, which every map needs.
#include <fmt/format.h>

#include <QPaintEngine>
#include <QPainterPath>
#include <QXmlStreamWriter>
#include <map>

#include "analyzer/figure/artwork.hpp"

namespace footfall::figure {
namespace {

QString number(double value) { return QString::number(value, 'g', 7); }

QString path_data(const QPainterPath& path) {
    std::string data;
    for (int index = 0; index < path.elementCount(); ++index) {
        const QPainterPath::Element element = path.elementAt(index);
        fmt::format_to(std::back_inserter(data), "{}{} {}", "MLC "[element.type], std::round(element.x * 100) / 100,
                       std::round(element.y * 100) / 100);
    }
    return QString::fromStdString(data);
}

class SvgEngine : public QPaintEngine {
public:
    SvgEngine(QXmlStreamWriter& xml, QString id) : QPaintEngine(AllFeatures), xml_(&xml), id_(std::move(id)) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return SVG; }

    void updateState(const QPaintEngineState& now) override {
        if (now.state().testFlag(DirtyClipEnabled) && !now.isClipEnabled()) clips_.clear();
        if (!now.state().testAnyFlags(DirtyClipPath | DirtyClipRegion)) return;
        QPainterPath clip = now.state().testFlag(DirtyClipPath) ? now.clipPath() : QPainterPath();
        if (now.state().testFlag(DirtyClipRegion)) clip.addRegion(now.clipRegion());
        if (now.clipOperation() != Qt::IntersectClip) clips_.clear();
        if (now.clipOperation() != Qt::NoClip) clips_.push_back(path_data(now.transform().map(clip)));
    }

    void drawPath(const QPainterPath& path) override { write_path(path, state->brush()); }

    void drawPolygon(const QPointF* points, int count, PolygonDrawMode mode) override {
        QPainterPath path;
        path.addPolygon(QPolygonF(QList<QPointF>(points, points + count)));
        if (mode != PolylineMode) path.closeSubpath();
        write_path(path, mode == PolylineMode ? QBrush() : state->brush());
    }

    void drawPixmap(const QRectF& box, const QPixmap& pixmap, const QRectF& part) override {
        drawImage(box, pixmap.toImage(), part, Qt::AutoColor);
    }

    void drawImage(const QRectF& box, const QImage& image, const QRectF& part,
                   Qt::ImageConversionFlags /*flags*/) override {
        start("image");
        write_transform(QTransform::fromTranslate(box.x(), box.y()) * state->transform());
        xml_->writeAttribute("width", number(box.width()));
        xml_->writeAttribute("height", number(box.height()));
        xml_->writeAttribute("preserveAspectRatio", "none");
        if (!state->renderHints().testFlag(QPainter::SmoothPixmapTransform))
            xml_->writeAttribute("style", "image-rendering:optimizeSpeed;image-rendering:pixelated");
        xml_->writeAttribute("xlink:href", QString("data:image/png;base64,") +
                                               QByteArray::fromStdString(to_png(image.copy(part.toRect()))).toBase64());
        xml_->writeEndElement();
    }

    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        const QFont font = item.font();
        start("text");
        write_transform(QTransform::fromTranslate(at.x(), at.y()) * state->transform());
        write_paint("fill", state->pen().brush());
        xml_->writeAttribute("font-size", number(QFontInfo(font).pixelSize()));
        if (font.weight() != QFont::Normal) xml_->writeAttribute("font-weight", number(font.weight()));
        // A reader that lacks the font keeps the layout.
        xml_->writeAttribute("textLength", number(item.width()));
        xml_->writeAttribute("lengthAdjust", "spacingAndGlyphs");
        if (item.text().simplified() != item.text()) xml_->writeAttribute("style", "white-space:pre");
        xml_->writeCharacters(item.text());
        xml_->writeEndElement();
    }

private:
    /// Opens a group for each clip that is in force, and then the element.
    void start(const char* element) {
        const auto kept = std::ranges::mismatch(open_, clips_).in1 - open_.begin();
        for (; std::ssize(open_) > kept; open_.pop_back()) xml_->writeEndElement();
        while (open_.size() < clips_.size()) {
            const QString& clip = open_.emplace_back(clips_[open_.size()]);
            QString& id = clip_ids_[clip];
            if (id.isEmpty()) {
                id = open_definition("clipPath");
                xml_->writeEmptyElement("path");
                xml_->writeAttribute("clip-rule", "evenodd");
                xml_->writeAttribute("d", clip);
                xml_->writeEndElement();
            }
            xml_->writeStartElement("g");
            xml_->writeAttribute("clip-path", QString("url(#%1)").arg(id));
        }
        xml_->writeStartElement(element);
        if (state->opacity() < 1) xml_->writeAttribute("opacity", number(state->opacity()));
    }

    QString open_definition(const char* element) {
        QString id = id_ + '-' + QString::number(++definitions_);
        xml_->writeStartElement(element);
        xml_->writeAttribute("id", id);
        return id;
    }

    void write_transform(const QTransform& to) {
        const QStringList values{number(to.m11()), number(to.m12()), number(to.m21()),
                                 number(to.m22()), number(to.dx()),  number(to.dy())};
        xml_->writeAttribute("transform", QString("matrix(%1)").arg(values.join(' ')));
    }

    void write_paint(const QString& name, const QBrush& brush) {
        if (brush.style() == Qt::NoBrush) return xml_->writeAttribute(name, "none");
        const QColor colour = brush.gradient() != nullptr ? brush.gradient()->stops().front().second : brush.color();
        xml_->writeAttribute(name, colour.name());
        if (colour.alpha() < 255) xml_->writeAttribute(name + "-opacity", QString::number(colour.alphaF(), 'g', 3));
    }

    void write_path(const QPainterPath& path, const QBrush& brush) {
        if (path.isEmpty()) return;
        const QPen pen = state->pen();
        start("path");
        xml_->writeAttribute("d", path_data(state->transform().map(path)));
        write_paint("fill", brush);
        if (pen.style() != Qt::NoPen) {
            const double width =
                pen.widthF() == 0 ? 0.6 : pen.widthF() * std::sqrt(std::abs(state->transform().determinant()));
            write_paint("stroke", pen.brush());
            xml_->writeAttribute("stroke-width", number(width));
            if (pen.capStyle() != Qt::FlatCap)
                xml_->writeAttribute("stroke-linecap", pen.capStyle() == Qt::RoundCap ? "round" : "square");
            if (pen.joinStyle() != Qt::MiterJoin) xml_->writeAttribute("stroke-linejoin", "round");
            QStringList dashes;
            for (const double length : pen.dashPattern()) dashes.append(number(length * width));
            if (!dashes.empty()) xml_->writeAttribute("stroke-dasharray", dashes.join(' '));
        }
        xml_->writeEndElement();
    }

    QXmlStreamWriter* xml_;
    QString id_;
    int definitions_ = 0;
    std::vector<QString> clips_;  ///< As path data, all of which apply.
    std::vector<QString> open_;
    std::map<QString, QString> clip_ids_;
};

class SvgDevice : public QPaintDevice {
public:
    SvgDevice(SvgEngine& engine, QSize size) : engine_(&engine), size_(size) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return engine_; }

protected:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
            case PdmWidth: return size_.width();
            case PdmHeight: return size_.height();
            case PdmDepth: return 32;
            case PdmDevicePixelRatio: return 1;
            case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
            default: return 96;
        }
    }

private:
    SvgEngine* engine_;
    QSize size_;
};

}  // namespace

std::string to_svg(const Artwork& artwork, const std::string& id) {
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    xml.writeStartElement("svg");
    const QString width = number(artwork.size.width());
    const QString height = number(artwork.size.height());
    for (const auto& [name, value] : std::initializer_list<std::pair<const char*, QString>>{
             {"xmlns", "http://www.w3.org/2000/svg"},
             {"xmlns:xlink", "http://www.w3.org/1999/xlink"},
             {"width", width},
             {"height", height},
             {"viewBox", QString("0 0 %1 %2").arg(width, height)},
             {"font-family", "Inter,'Segoe UI',Helvetica,Arial,sans-serif"},
             {"fill-rule", "evenodd"},
             {"xml:space", "preserve"},
             {"role", "img"}})
        xml.writeAttribute(name, value);
    xml.writeTextElement("title", QString::fromStdString(artwork.title));
    SvgEngine engine(xml, QString::fromStdString(id));
    SvgDevice device(engine, artwork.size.toSize());
    QPainter painter(&device);
    artwork.paint(painter);
    painter.end();
    xml.writeEndDocument();
    return bytes.toStdString();
}

}  // namespace footfall::figure
