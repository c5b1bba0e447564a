#include "analyzer/import/levels/picture.hpp"

#include <QBuffer>
#include <QFile>
#include <QImageReader>

#include "analyzer/import/records/text_file.hpp"
#include "schema/session/error.hpp"
#include "schema/session/level.hpp"

namespace footfall::import {
namespace {

using session::FileError;

constexpr std::int64_t max_picture_pixels = 32'000'000;
constexpr const char* too_large = "a picture may be at most 64 MB and 32 million pixels; scale it down";

ImageBytes as_png(const QImage& image) {
    QBuffer png;
    image.save(&png, "PNG");
    return {png.data().begin(), png.data().end()};
}

}  // namespace

ImageBytes picture_bytes(const std::filesystem::path& file) {
    session::require_content(file);
    QFile source(qt_path(file));
    if (!source.open(QIODevice::ReadOnly)) throw FileError(file, source.errorString().toStdString());
    if (std::cmp_greater(source.size(), session::max_picture_bytes)) throw FileError(file, too_large);
    const QByteArray bytes = source.readAll();
    return {bytes.begin(), bytes.end()};
}

ImageBytes read_picture(const std::filesystem::path& file) {
    ImageBytes bytes = picture_bytes(file);
    QImageReader reader(qt_path(file));
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (std::int64_t{reader.size().width()} * reader.size().height() > max_picture_pixels)
        throw FileError(file, too_large);
    const bool keeps_its_bytes = (reader.format() == "png" || reader.format() == "jpeg") &&
                                 reader.transformation() == QImageIOHandler::TransformationNone;
    const QImage image = reader.read();
    if (image.isNull())
        throw FileError(file,
                        "this picture can't be read (" + reader.errorString().toStdString() + "); save it as PNG");
    if (!keeps_its_bytes) bytes = as_png(image);
    if (bytes.size() > session::max_picture_bytes) throw FileError(file, too_large);
    return bytes;
}

QImage decoded(const ImageBytes& image) { return QImage::fromData(QByteArrayView(image.data(), std::ssize(image))); }

ImageBytes mirrored(const ImageBytes& image, bool left_to_right, bool top_to_bottom) {
    return left_to_right || top_to_bottom ? as_png(decoded(image).mirrored(left_to_right, top_to_bottom)) : image;
}

}  // namespace footfall::import
