#pragma once

#include <set>

#include "analyzer/import/records/rows.hpp"
#include "analyzer/import/records/time_reader.hpp"

namespace footfall::import {

/// Every row is empty at this index.
inline constexpr std::size_t no_column = SIZE_MAX;

/// The columns of a place.
using Axes = std::array<std::size_t, 3>;
inline constexpr Axes no_axes{no_column, no_column, no_column};

/// What the start of a log, and its owner, say of all its records.
struct Habits {
    /// Columns that have a role whatever they are called. An empty name keeps the role from every column.
    ByRole fixed;
    /// Columns that have a role in the records that have them.
    ByRole preferred;
    std::string position;  ///< Whose place is the position, where a record has several.
    /// Whose places are an event's other end, and so never stand in for a position that is missing.
    std::set<std::string> other_ends;
    std::array<bool, 3> axes{};    ///< Those that a position must have.
    std::set<std::string> unused;  ///< Columns that are not kept even as fields.
    std::optional<double> ticks_per_second;
    /// Whether a column called just "type" or "action" is not the kind.
    bool vague_kinds_are_fields = false;
};

/// What each cell of one shape of record means.
struct Columns {
    std::array<std::size_t, role_names.size()> by_role{};
    /// A second place in each row, which becomes its event's other end.
    Axes other_place = no_axes;
    /// The columns that stay on events as fields, each with the field's name.
    std::vector<std::pair<std::size_t, std::string>> fields;
    TimeUnit time_unit;

    std::size_t operator[](Role role) const { return by_role[static_cast<std::size_t>(role)]; }
    std::size_t& operator[](Role role) { return by_role[static_cast<std::size_t>(role)]; }
    [[nodiscard]] bool has(Role role) const { return (*this)[role] != no_column; }
    [[nodiscard]] bool has_position() const { return has(Role::x) && (has(Role::y) || has(Role::z)); }
    [[nodiscard]] Axes position() const { return {by_role[0], by_role[1], by_role[2]}; }
};

/// Gives the cells their roles by their names. Throws `Refusal` if that is ambiguous.
Columns find_columns(const Shape& shape, const Habits& habits);

/// Whose places a record has, as `--position` takes them.
std::vector<std::string> place_owners(const Shape& shape);

/// What a user's `--position` means as a `Meaning::owner`.
std::string owner_named(const std::string& prefix);

/// The role, other than an axis, that a column of this name would get: `t` for "time".
std::optional<Role> role_named(std::string_view name);

/// Whether a name is that of a count of ticks or frames, or of a column that is only perhaps the kind.
bool counts_ticks(std::string_view name);
bool is_vague_kind(std::string_view name);

}  // namespace footfall::import
