#pragma once

#include <filesystem>

#include "analyzer/figure/artwork.hpp"
#include "analyzer/figure/figure.hpp"

/// Each export writes its whole file or none of it, never replaces a database, and throws `FileError`.
namespace footfall::figure {

/// The figure with the view's window, in the view's shape or else its natural one. The figure must outlive it.
Artwork artwork_of(const Figure& figure, const study::View& view);

/// The same at the view's size, or the heat alone if the view says so.
QImage render(const Figure& figure, const study::View& view);

/// As PNG, SVG or PDF, by the file's ending. A PNG holds its view. A layer of heat alone must be a PNG, and its
/// bounds go beside it, in NAME.bounds.json.
void export_picture(const Figure& figure, const study::View& view, const std::filesystem::path& file);

/// Likewise. A PNG has twice the artwork's logical pixels.
void export_artwork(const Artwork& artwork, const std::filesystem::path& file);

/// From a view's JSON file, or from a PNG that was exported. Throws `FileError`.
study::View read_view_file(const std::filesystem::path& file);

/// `x,y,value` for each cell of the scene's first panel that isn't zero, or for a statistic, that has a value. A cell
/// goes by its middle, in the game's own coordinates.
void export_csv(const maps::Scene& scene, const std::filesystem::path& file);

void export_text(std::string_view text, const std::filesystem::path& file);

/// Whether the file's name has this ending, in any letter case.
bool is_named(const std::filesystem::path& file, std::string_view ending);

/// Letters, digits and dashes only, so that a name from a session can't lead out of a folder.
std::string safe_file_name(const std::string& text);

}  // namespace footfall::figure
