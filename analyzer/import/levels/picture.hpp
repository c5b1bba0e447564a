#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

class QImage;

namespace footfall::import {

/// A PNG's or a JPEG's bytes.
using ImageBytes = std::vector<std::uint8_t>;

/// Any picture that Qt reads, the right way up. Throws `FileError`, before decoding if it is over a limit.
ImageBytes read_picture(const std::filesystem::path& file);

/// The bytes of a file, unread. Throws `FileError`.
ImageBytes picture_bytes(const std::filesystem::path& file);

QImage decoded(const ImageBytes& image);

ImageBytes mirrored(const ImageBytes& image, bool left_to_right, bool top_to_bottom);

}  // namespace footfall::import
