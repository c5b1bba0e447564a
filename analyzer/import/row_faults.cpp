#include "analyzer/import/row_faults.hpp"

#include <fmt/format.h>

#include "analyzer/import/refusal.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::import {

std::string RowFaults::first() const { return fmt::format("line {}: {}", first_lines_.at(0), first_cause_); }

std::string RowFaults::text(const char* what, const char* fate) const {
    std::string text = fmt::format("{} {}; {}", study::counted(count_, what), fate, first());
    if (count_ > 1) text += fmt::format("; then {}", fmt::join(first_lines_.begin() + 1, first_lines_.end(), ", "));
    return count_ > std::ssize(first_lines_) ? text + "..." : text;
}

std::string complaint(const Row& row, std::size_t column, const char* wanted) {
    if (row[column].empty()) return fmt::format("'{}' is empty", row.shape->names[column]);
    return misfit(row.shape->names[column], row[column], wanted);
}

}  // namespace footfall::import
