#pragma once

#include <filesystem>
#include <functional>

#include "game/client/settings.hpp"

namespace footfall::replay {

struct Request {
    std::filesystem::path file;
    std::optional<double> at_s;
    std::string session;
    std::string actor;
};

/// Shows a session in a window until that is closed. Throws if there is no such session, actor or moment.
void watch(const Request& request, const client::Settings& settings, const std::function<bool()>& interrupted);

}  // namespace footfall::replay
