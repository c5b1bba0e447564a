#pragma once

#include "analyzer/import/options.hpp"

namespace footfall::import {

/// Reads the numbers of one log, with either decimal mark, and with or without marks between thousands.
class NumberReader {
public:
    explicit NumberReader(std::optional<DecimalMark> chosen) : chosen_(chosen) {}

    /// Notes the decimal mark if this number shows it. "1,5" does; "1,500" doesn't.
    void learn(std::string_view text);

    /// Empty if it isn't a finite number. Throws `Refusal` if it could be two, and the log doesn't show which.
    std::optional<double> read(std::string_view text);

private:
    std::optional<double> read_marked(std::string_view text);
    [[nodiscard]] DecimalMark settle(std::string_view text) const;

    std::optional<DecimalMark> chosen_;
    bool seen_point_ = false;
    bool seen_comma_ = false;
};

/// A number as a program prints it, and nothing else.
std::optional<double> plain_number(std::string_view text);

}  // namespace footfall::import
