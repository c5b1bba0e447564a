#pragma once

#include "analyzer/import/report.hpp"

namespace footfall::import {

enum class Flatness : std::uint8_t { not_along_y, perhaps_along_y, plainly_along_y };

/// Whether the points lie flat along Y, as they do where Y is up. Those who fell off the level don't count.
Flatness flatness_of(const Scatter& scatter);

}  // namespace footfall::import
