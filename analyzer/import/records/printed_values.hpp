#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Several values in one piece of text, as engines print them. The results are views of that text.
namespace footfall::import {

struct PrintedVector {
    std::array<std::string_view, 3> axes;
    std::size_t size = 0;  ///< 2 or 3.
    bool bracketed = false;
};

/// `(1.0, 2.0, 3.0)`, `[1,2,3]`, `Vector3(1, 2, 3)`, `<1; 2; 3>`, `(1,5, 2,5, 3,5)` or `1 2 3`.
std::optional<PrintedVector> printed_vector(std::string_view text);

struct NamedValue {
    std::string name;
    std::string_view text;
};

/// The values in `X=1 Y=2 Z=3`, `t: 5, pos: (1, 2, 3)` or `Location=(X=1,Y=2)`, with nested names joined by dots.
/// Words that name no value are passed over. It is empty unless two of the values are axes.
std::vector<NamedValue> named_values(std::string_view text);

/// Whether it is either of those, and not just two bare numbers.
bool is_printed_place(std::string_view text);

/// Digits with any sign, marks and exponent, or what a program prints for a NaN or an infinity.
bool looks_numeric(std::string_view text);

}  // namespace footfall::import
