#pragma once

#include <filesystem>

#include "analyzer/figure/figure.hpp"

/// Each of these writes its whole file or none of it, never replaces a database, and throws `FileError`.
namespace footfall::figure {

/// The figure at its natural shape, with the view's window and size.
QImage render(const Figure& figure, const study::View& view);

void export_png(const Figure& figure, const study::View& view, const std::filesystem::path& file);

/// `x,y,value` for each cell of the scene's first panel that isn't zero, or for a statistic, that has a value. A cell
/// goes by its middle, in the game's own coordinates.
void export_csv(const maps::Scene& scene, const std::filesystem::path& file);

void export_text(std::string_view text, const std::filesystem::path& file);

}  // namespace footfall::figure
