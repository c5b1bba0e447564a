#include "analyzer/import/options.hpp"

#include <algorithm>

namespace footfall::import {

std::optional<Role> find_role(std::string_view name) {
    const auto* const found = std::ranges::find(role_names, name);
    return found == role_names.end() ? std::nullopt : std::optional(static_cast<Role>(found - role_names.begin()));
}

std::string Adjustment::axes() const {
    std::string text;
    for (std::size_t axis = 0; axis < 3; ++axis)
        text.append(axis > 0 ? "," : "").append(flipped[axis] ? "-" : "").append(role_names[from[axis]]);
    return text;
}

}  // namespace footfall::import
