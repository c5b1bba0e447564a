#pragma once

#include <filesystem>

#include "analyzer/figure/figure.hpp"

/// Each of these writes its whole file or none of it, never replaces a database, and throws `FileError`.
namespace footfall::figure {

/// The figure at its natural shape, with `size_px` pixels along the longer side.
QImage render(const Figure& figure, int size_px);

void export_png(const Figure& figure, int size_px, const std::filesystem::path& file);

/// `x,y,value` for each cell that isn't zero, by its middle in the game's own coordinates.
void export_csv(const maps::Heat& heat, const session::Frame& frame, const std::filesystem::path& file);

void export_text(std::string_view text, const std::filesystem::path& file);

}  // namespace footfall::figure
