#pragma once

#include "analyzer/import/options.hpp"
#include "analyzer/import/rows.hpp"

namespace footfall::import {

inline constexpr std::size_t max_columns = 1000;
/// Every row is empty at this index.
inline constexpr std::size_t no_column = SIZE_MAX;

/// What each column of a log means.
struct Columns {
    std::vector<std::string> names;
    std::array<std::size_t, role_names.size()> by_role{};
    /// A second place in each row, which becomes its event's other end.
    std::array<std::size_t, 3> other_place{no_column, no_column, no_column};
    /// The columns that stay on events as fields, each with the field's name.
    std::vector<std::pair<std::size_t, std::string>> fields;
    TimeUnit time_unit = TimeUnit::seconds;

    std::size_t operator[](Role role) const { return by_role[static_cast<std::size_t>(role)]; }
    [[nodiscard]] bool has(Role role) const { return (*this)[role] != no_column; }
};

/// Reads a header, in any letter case or style. Empty if it names no position, as a title above it wouldn't.
/// Throws `Refusal` if it is ambiguous.
std::optional<Columns> find_columns(const Row& header, const Options& options);

/// ASCII letters only, so that it doesn't depend on the locale.
void lower_case(std::string& text);

}  // namespace footfall::import
