#include "analyzer/figure/export.hpp"

#include <fmt/format.h>

#include <QBuffer>
#include <QFile>
#include <QPainter>
#include <QSaveFile>

#include "schema/session/error.hpp"

namespace footfall::figure {
namespace {

using session::FileError;

/// To Qt this is a light zlib level: the picture is as good, a little larger, and written twice as fast.
constexpr int png_quality = 85;

}  // namespace

QImage render(const Figure& figure, const study::View& view) {
    const maps::Rect region = figure.region_of(view.window);
    const QSizeF page = figure.natural_size(region);
    const double scale = view.size_px / std::max(page.width(), page.height());
    QImage image((page * scale).toSize(), QImage::Format_RGB32);
    image.fill(figure.ink().paper);
    QPainter painter(&image);
    painter.scale(scale, scale);
    figure.paint(painter, figure.lay_out(page, region));
    return image;
}

void export_png(const Figure& figure, const study::View& view, const std::filesystem::path& file) {
    QBuffer png;
    if (!render(figure, view).save(&png, "PNG", png_quality))
        throw FileError(file, "there isn't enough memory for the picture");
    export_text({png.data().constData(), static_cast<std::size_t>(png.size())}, file);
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
    const QString name = QString::fromStdString(session::to_utf8(file));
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
