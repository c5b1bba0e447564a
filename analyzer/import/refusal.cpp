#include "analyzer/import/refusal.hpp"

#include <fmt/core.h>
#include "analyzer/study/wording.hpp"

namespace footfall::import {

std::string misfit(std::string_view column, std::string_view cell, std::string_view wanted) {
    return fmt::format("'{}' holds '{:.40}', which is not {}", column, cell, wanted);
}

std::string no_such(std::string_view what, const std::string& name, const std::vector<std::string>& known) {
    return fmt::format("there is no {} '{}'; there is {}{}", what, name, study::listed(known, 30),
                       study::did_you_mean(name, known));
}

}  // namespace footfall::import
