#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <string>
#include <string_view>

namespace footfall::session {

static_assert(std::endian::native == std::endian::little, "the session format is little-endian");

/// The 64-bit hash that the session format specifies for checksums and level identity. Not cryptographic.
class ContentHash {
public:
    void add_word(std::uint64_t word) {
        value_ = (value_ ^ word) * 0x9E3779B97F4A7C15;
        value_ ^= value_ >> 32U;
    }

    /// Adds the length, then the bytes as 64-bit words, the last padded with zeros.
    void add_bytes(std::span<const std::byte> bytes) {
        add_word(bytes.size());
        std::uint64_t word = 0;
        for (; bytes.size() >= sizeof word; bytes = bytes.subspan(sizeof word)) {
            std::memcpy(&word, bytes.data(), sizeof word);
            add_word(word);
        }
        if (bytes.empty()) return;
        word = 0;
        std::memcpy(&word, bytes.data(), bytes.size());
        add_word(word);
    }

    void add_text(std::string_view text) { add_bytes(std::as_bytes(std::span(text))); }
    /// Adding 0 turns -0 into 0, as storing it in SQLite does.
    void add_number(double number) { add_word(std::bit_cast<std::uint64_t>(number + 0.0)); }

    [[nodiscard]] std::uint64_t value() const { return value_; }

    /// The top 31 bits, which SQLite stores in four bytes.
    [[nodiscard]] std::int64_t checksum() const { return static_cast<std::int64_t>(value_ >> 33U); }

    [[nodiscard]] std::string hex() const { return hex_digits(value_); }

    static std::string hex_digits(std::uint64_t word) {
        std::string text(16, '0');
        for (auto digit = text.rbegin(); digit != text.rend(); ++digit, word >>= 4U) {
            *digit = "0123456789abcdef"[word & 15U];
        }
        return text;
    }

private:
    std::uint64_t value_ = 1;
};

}  // namespace footfall::session
