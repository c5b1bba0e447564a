#pragma once

#include <string>
#include <vector>

#include "analyzer/import/options.hpp"

namespace footfall::import {

/// How delimited text is laid out.
struct TableLayout {
    char separator = ',';
    bool has_header = false;
    std::size_t first_line = 1;  ///< Of the data. Above it are the header and any title.
    std::vector<std::string> names;
    /// For each column, whether its cells hold several values each.
    std::vector<bool> packed;
};

/// Works it out from the start of a file, which is `whole` if that is all there is. Throws `Refusal`.
TableLayout find_layout(const std::string& start, bool whole, const ByRole& known_columns);

}  // namespace footfall::import
