#pragma once

#include <footfall/footfall.h>

#include <bit>
#include <cstring>
#include <string_view>

#include "recorder/rings.hpp"

/// How a call travels through the queue: a header word, then its arguments. A number takes one word.
/// Text takes a word for its length, then its bytes.
namespace footfall::recorder {

/// The comments give the arguments in order.
enum class Message : std::uint8_t {
    position,  ///< t, x, y, z
    pose,      ///< t, x, y, z, yaw, pitch, state
    event,     ///< t, x, y, z, kind
    details,   ///< as event; weapon, other actor, other x, y, z, value, field count; each field's name, text, number
    number,    ///< t, value, name
    actor,     ///< name
    describe,  ///< a bit for each of the three that is given; tester, role, team
    tag,       ///< key, value
    frame,     ///< name, metres per unit
};

struct Header {
    std::uint16_t words;
    Message message;
    bool after_break;  ///< Of a position or pose: nothing joins it to the one before.
    std::uint32_t actor;
};

constexpr Word pack_header(std::size_t words, Message message, bool after_break, std::uint32_t actor) {
    return words | Word{static_cast<std::uint8_t>(message)} << 16U | Word{after_break} << 24U | Word{actor} << 32U;
}

inline Header unpack_header(Word word) { return std::bit_cast<Header>(word); }

constexpr std::size_t words_of(double /*number*/) { return 1; }
constexpr std::size_t words_of(Word /*integer*/) { return 1; }
constexpr std::size_t words_of_text(std::size_t bytes) { return 1 + (bytes + sizeof(Word) - 1) / sizeof(Word); }
constexpr std::size_t words_of(std::string_view text) { return words_of_text(text.size()); }

static_assert(16 + 2 * words_of_text(FOOTFALL_MAX_NAME) +
                  FOOTFALL_MAX_FIELDS * (words_of_text(FOOTFALL_MAX_NAME) + words_of_text(FOOTFALL_MAX_TEXT) + 1) <
              max_record_words);

inline void put(Word*& out, Word integer) { *out++ = integer; }
inline void put(Word*& out, double number) { *out++ = std::bit_cast<Word>(number); }
inline void put(Word*& out, std::string_view text) {
    *out = text.size();
    if (!text.empty()) std::memcpy(out + 1, text.data(), text.size());
    out += words_of(text);
}

/// A function that puts these arguments after a header.
template <class... Values>
auto writer_of(Values... arguments) {
    return [=](Word* out) { (put(out, arguments), ...); };
}

class Arguments {
public:
    explicit Arguments(const Word* record) : next_(record + 1) {}

    Word integer() { return *next_++; }
    double number() { return std::bit_cast<double>(*next_++); }

    /// Points into the queue.
    std::string_view text() {
        const std::string_view text(reinterpret_cast<const char*>(next_ + 1), *next_);
        next_ += words_of(text);
        return text;
    }

private:
    const Word* next_;
};

}  // namespace footfall::recorder
