#pragma once

#include <filesystem>

#include "analyzer/study/study.hpp"

namespace footfall::figure {

/// Writes a picture of every layer and floor of the view's level into a folder, which it makes if need be. Each build
/// that the filter names gets its own. All the pictures of one layer share a frame, a smoothing and a colour scale.
/// `ending` is ".png", ".svg" or ".pdf". Returns the files. Throws `ViewError` or `FileError`.
std::vector<std::filesystem::path> export_every_layer(const study::Study& study, const study::View& view,
                                                      const std::filesystem::path& folder, const std::string& ending);

}  // namespace footfall::figure
