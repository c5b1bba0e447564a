#pragma once

#include <stdexcept>
#include <string>
#include <vector>

#include "schema/session/error.hpp"

namespace footfall::import {

/// A file could be read in more than one way, or in none. The message names the option that settles it.
/// Whoever catches it adds the file, and the line if it has none.
class Refusal : public std::runtime_error {
public:
    explicit Refusal(const std::string& cause, std::size_t line = 0) : std::runtime_error(cause), line_(line) {}

    [[nodiscard]] std::size_t line() const { return line_; }

private:
    std::size_t line_;
};

/// "'x' holds 'NULL', which is not a number"
std::string misfit(std::string_view column, std::string_view cell, std::string_view wanted);

/// "there is no column 'tmie'; there is time, x, y. Did you mean time?"
std::string no_such(std::string_view what, const std::string& name, const std::vector<std::string>& known);

/// Runs `work`, and throws any `Refusal` from it as an error that names the file.
void blaming(const std::filesystem::path& file, const auto& work) {
    try {
        work();
    } catch (const Refusal& refusal) {
        throw refusal.line() == 0 ? session::FileError(file, refusal.what())
                                  : session::FileError(file, refusal.line(), refusal.what());
    }
}

}  // namespace footfall::import
