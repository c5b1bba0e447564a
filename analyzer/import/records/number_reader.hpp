#pragma once

#include <fast_float/fast_float.h>

#include <cmath>

#include "analyzer/import/options.hpp"

namespace footfall::import {

/// A number as a program prints it, and nothing else. It may be an infinity or a NaN.
inline std::optional<double> exact_number(std::string_view text) {
    double value = 0;
    const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc() && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

/// The same, if it is finite.
inline std::optional<double> plain_number(std::string_view text) {
    const auto value = exact_number(text);
    return value && std::isfinite(*value) ? value : std::nullopt;
}

/// Reads the numbers of one log, with either decimal mark, and with or without marks between thousands.
class NumberReader {
public:
    explicit NumberReader(std::optional<DecimalMark> chosen) : chosen_(chosen) {}

    /// Notes the decimal mark if this number shows it. "1,5" does; "1,500" doesn't.
    void learn(std::string_view text);

    /// NaN if it isn't a finite number: in this, the importer's hottest call, an optional costs a fifth of the time.
    /// One that could be two is read with a decimal point, until the log shows.
    double read(std::string_view text) {
        if (!seen_comma_ && chosen_ != DecimalMark::comma) {
            double value = 0;
            const auto [end, error] = fast_float::from_chars(text.data(), text.data() + text.size(), value);
            if (error == std::errc() && end == text.data() + text.size() && std::isfinite(value)) [[likely]]
                return value;
        }
        return read_marked(text).value_or(NAN);
    }

    /// The first number that was read without knowing the mark, and the mark that the log has shown by now.
    [[nodiscard]] const std::string& doubted() const { return doubted_; }
    [[nodiscard]] std::optional<DecimalMark> mark() const;

private:
    std::optional<double> read_marked(std::string_view text);

    std::optional<DecimalMark> chosen_;
    std::string doubted_;
    bool seen_point_ = false;
    bool seen_comma_ = false;
};

}  // namespace footfall::import
