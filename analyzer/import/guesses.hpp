#pragma once

#include "analyzer/import/options.hpp"
#include "analyzer/import/records/rows.hpp"

namespace footfall::import {

/// The cells that each name has in some rows, in order, less the empty ones.
using Samples = std::vector<std::pair<std::string, std::vector<std::string_view>>>;

Samples samples_of(const Rows& rows);

/// Roles for columns whose names say nothing, going by what they hold: those of a table with no header, and any
/// called just "name", "id" or "when". `found` has the roles that names have given.
ByRole guess_roles(const Samples& samples, const ByRole& found);

/// The middle one of the steps up in a column of whole numbers. Empty if they are too few, or not all whole.
std::optional<double> usual_whole_step(std::span<const std::string_view> cells);

}  // namespace footfall::import
