#include "analyzer/figure/artwork.hpp"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace footfall::figure {

QImage to_image(const Artwork& artwork, QSize pixels) {
    QImage image(pixels, QImage::Format_RGB32);
    if (image.isNull()) return image;
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(pixels.width() / artwork.size.width(), pixels.height() / artwork.size.height());
    artwork.paint(painter);
    return image;
}

std::string to_pdf(std::span<const Artwork> pages) {
    constexpr int pixels_an_inch = 96;
    QBuffer bytes;
    bytes.open(QIODevice::WriteOnly);
    QPdfWriter pdf(&bytes);
    pdf.setResolution(pixels_an_inch);
    pdf.setTitle(QString::fromStdString(pages.front().title));
    pdf.setCreator(QStringLiteral("Footfall"));
    pdf.setPageLayout({QPageSize(pages.front().size / pixels_an_inch, QPageSize::Inch, {}, QPageSize::ExactMatch),
                       QPageLayout::Portrait,
                       {}});
    QPainter painter(&pdf);
    // JPEG would smear the heat.
    painter.setRenderHint(QPainter::LosslessImageRendering);
    for (const Artwork& page : pages) {
        if (&page != pages.data()) pdf.newPage();
        painter.save();
        page.paint(painter);
        painter.restore();
    }
    painter.end();
    return bytes.data().toStdString();
}

std::string to_png(const QImage& image) {
    // To Qt this is a light zlib level: the picture is as good, a little larger, and written twice as fast.
    constexpr int quality = 85;
    QBuffer png;
    return image.save(&png, "PNG", quality) ? png.data().toStdString() : std::string();
}

}  // namespace footfall::figure
