#pragma once

#include <map>
#include <string>
#include <vector>

#include "schema/session/records.hpp"

namespace footfall::import {

/// How logs were read, for their owner to check.
struct Report {
    session::Frame frame;
    /// For each log, its roles and the columns that got them: "x = Position_X".
    std::vector<std::vector<std::string>> roles;
    std::size_t sessions = 0;
    std::size_t testers = 0;
    std::int64_t positions = 0;
    std::map<std::string, std::int64_t> events;
    session::Point min = session::nowhere;
    session::Point max = session::nowhere;
    std::vector<std::string> warnings;
};

}  // namespace footfall::import
