#pragma once

#include <string>
#include <vector>

#include "analyzer/import/options.hpp"
#include "analyzer/import/records/rows.hpp"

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

/// Whether a row could be a header: it names x and another axis, or a whole position.
bool names_a_position(const Row& row, const ByRole& known_columns);

std::vector<std::string> names_in(const Row& header, char separator);

/// Works it out from the start of a file, which is `whole` if that is all there is. Throws `Refusal`.
TableLayout find_layout(const std::string& start, bool whole, const ByRole& known_columns);

}  // namespace footfall::import
