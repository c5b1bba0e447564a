#include "analyzer/figure/export.hpp"

#include <fmt/format.h>

#include <QFile>
#include <QImageReader>
#include <QPainter>
#include <QRegularExpression>
#include <QSaveFile>
#include <nlohmann/json.hpp>

#include "analyzer/figure/heat_layer.hpp"
#include "analyzer/study/view_json.hpp"
#include "schema/session/error.hpp"

namespace footfall::figure {
namespace {

using session::FileError;

constexpr const char* view_key = "FootfallView";
/// A page of any shape has about this many logical pixels, so its text is as large beside it.
constexpr double page_area = 1180 * 664;

QString name_of(const std::filesystem::path& file) { return QString::fromStdString(session::to_utf8(file)); }

void export_image(const QImage& image, const std::filesystem::path& file) {
    const std::string png = to_png(image);
    if (png.empty()) throw FileError(file, "there isn't enough memory for the picture");
    export_text(png, file);
}

/// Qt reads any run of spaces in a PNG's text as one, so these are escaped.
QImage with_view(QImage image, const study::View& view) {
    const std::string text = study::view_to_json(view).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
    image.setText(view_key, QString::fromStdString(text).replace(' ', "\\u0020"));
    return image;
}

}  // namespace

Artwork artwork_of(const Figure& figure, const study::View& view) {
    const maps::Rect region = figure.region_of(view.window);
    QSizeF size = figure.natural_size(region);
    if (view.height_px)
        size = QSizeF(view.size_px, *view.height_px) * std::sqrt(page_area / view.size_px / *view.height_px);
    return {size, [&figure, page = figure.lay_out(size, region)](QPainter& painter) { figure.paint(painter, page); },
            figure.scene().title};
}

QImage render(const Figure& figure, const study::View& view) {
    if (view.heat_only) return heat_layer_of(figure, view).image;
    const Artwork artwork = artwork_of(figure, view);
    return to_image(artwork, view.height_px
                                 ? QSize(view.size_px, *view.height_px)
                                 : artwork.size.scaled(view.size_px, view.size_px, Qt::KeepAspectRatio).toSize());
}

void export_picture(const Figure& figure, const study::View& view, const std::filesystem::path& file) {
    if (!view.heat_only)
        return is_named(file, ".png") ? export_image(with_view(render(figure, view), view), file)
                                      : export_artwork(artwork_of(figure, view), file);
    if (!is_named(file, ".png")) throw FileError(file, "a layer of heat alone can only be a .png");
    const HeatLayer layer = heat_layer_of(figure, view);
    export_image(with_view(layer.image, view), file);
    export_text(layer.bounds, std::filesystem::path(file).replace_extension(".bounds.json"));
}

void export_artwork(const Artwork& artwork, const std::filesystem::path& file) {
    if (is_named(file, ".svg")) return export_text(to_svg(artwork), file);
    if (is_named(file, ".pdf")) return export_text(to_pdf({&artwork, 1}), file);
    if (!is_named(file, ".png")) throw FileError(file, "a picture's name must end in .png, .svg or .pdf");
    export_image(to_image(artwork, (2 * artwork.size).toSize()), file);
}

study::View read_view_file(const std::filesystem::path& file) {
    if (!is_named(file, ".png")) return study::read_view(file);
    session::require_content(file);
    const QString text = QImageReader(name_of(file), "PNG").text(view_key);
    if (text.isEmpty())
        throw FileError(file,
                        "this picture holds no view: Footfall didn't export it, or another program has saved it since");
    try {
        return study::parse_view(text.toStdString());
    } catch (const study::ViewError& error) {
        throw FileError(file, fmt::format("the view in this picture can't be read: {}", error.what()));
    }
}

bool is_named(const std::filesystem::path& file, std::string_view ending) {
    return name_of(file).endsWith(QLatin1String(ending.data(), std::ssize(ending)), Qt::CaseInsensitive);
}

std::string safe_file_name(const std::string& text) {
    constexpr int longest = 24;
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}_]+)");
    QStringList words = QString::fromStdString(text).split(unsafe, Qt::SkipEmptyParts);
    // The last words are the layer and the floor, which tell the files apart.
    if (words.size() > 7) words.remove(3, words.size() - 7);
    for (QString& word : words) word.truncate(longest);
    while (words.join('-').toUtf8().size() > 200) words.removeFirst();
    return words.empty() ? "unnamed" : words.join('-').toStdString();
}

void export_csv(const maps::Scene& scene, const std::filesystem::path& file) {
    const maps::Heat& heat = scene.panels.front().heat;
    const session::Frame& frame = scene.canvas.frame;
    const bool zero_counts = scene.layer == maps::LayerKind::statistic;
    std::string text = "x,y,value\n";
    const auto add_row = [&](double x_m, double y_m, auto value) {
        fmt::format_to(std::back_inserter(text), "{:.12g},{:.12g},{}\n", maps::to_game_units(frame, x_m),
                       maps::to_game_units(frame, y_m), value);
    };
    const maps::Lattice& lattice = heat.lattice;
    for (std::size_t cell = 0; cell < heat.values.size(); ++cell) {
        if (zero_counts ? !std::isnan(heat.values[cell]) : heat.values[cell] != 0)
            add_row(lattice.x_of(cell % lattice.columns), lattice.y_of(cell / lattice.columns), heat.values[cell]);
    }
    for (const auto& [cell, amount] : heat.strays) {
        const maps::Lattice own{.cell_m = lattice.cell_m, .first_column = cell.second, .first_row = cell.first};
        add_row(own.x_of(0), own.y_of(0), static_cast<float>(amount));
    }
    export_text(text, file);
}

void export_text(std::string_view text, const std::filesystem::path& file) {
    const QString name = name_of(file);
    if (QFile existing(name); std::filesystem::is_regular_file(file) && existing.open(QIODevice::ReadOnly) &&
                              existing.read(15) == "SQLite format 3") {
        throw FileError(file, "this is a database, and a session file is never replaced; choose another name");
    }
    if (file.has_parent_path() && !std::filesystem::is_directory(file.parent_path()))
        throw FileError(file, "its folder doesn't exist");
    QSaveFile output(name);
    if (!output.open(QIODevice::WriteOnly) || output.write(text.data(), std::ssize(text)) < 0 || !output.commit()) {
        throw FileError(file, "the file can't be written: " + output.errorString().toStdString());
    }
}

}  // namespace footfall::figure
