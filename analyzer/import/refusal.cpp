#include "analyzer/import/refusal.hpp"

#include <fmt/core.h>

namespace footfall::import {

std::string misfit(std::string_view column, std::string_view cell, std::string_view wanted) {
    return fmt::format("'{}' holds '{:.40}', which is not {}", column, cell, wanted);
}

}  // namespace footfall::import
