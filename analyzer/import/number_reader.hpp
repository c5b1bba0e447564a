#pragma once

#include <fast_float/fast_float.h>

#include <cmath>

#include "analyzer/import/options.hpp"

namespace footfall::import {

/// A number as a program prints it, and nothing else.
inline std::optional<double> plain_number(std::string_view text) {
    double value = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc() || end != text.data() + text.size() || !std::isfinite(value)) return {};
    return value;
}

/// Reads the numbers of one log, with either decimal mark, and with or without marks between thousands.
class NumberReader {
public:
    explicit NumberReader(std::optional<DecimalMark> chosen) : chosen_(chosen) {}

    /// Notes the decimal mark if this number shows it. "1,5" does; "1,500" doesn't.
    void learn(std::string_view text);

    /// Empty if it isn't a finite number. Throws `Refusal` if it could be two, and the log doesn't show which.
    std::optional<double> read(std::string_view text) {
        if (!seen_comma_ && chosen_ != DecimalMark::comma) {
            if (const auto value = plain_number(text)) [[likely]]
                return value;
        }
        return read_marked(text);
    }

private:
    std::optional<double> read_marked(std::string_view text);
    [[nodiscard]] DecimalMark settle(std::string_view text) const;

    std::optional<DecimalMark> chosen_;
    bool seen_point_ = false;
    bool seen_comma_ = false;
};

}  // namespace footfall::import
