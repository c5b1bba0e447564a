#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "analyzer/import/records/text_file.hpp"

namespace footfall::import {

/// Cuts a stream into its outermost JSON values, so that each can be parsed alone. They may be on lines of their
/// own, back to back, or in one array, which need not be closed.
///
/// It mends what hand-written loggers and crashes leave: a comma before a closing bracket, and a value cut short.
class JsonCutter {
public:
    struct Piece {
        std::string_view text;  ///< Lasts until the next call. Empty if nothing could be saved.
        std::size_t line = 0;
        std::size_t broken_line = 0;  ///< Where something was lost, or 0.
    };

    /// `start` is what has been read of the file, from the first value on, which is at `line`.
    JsonCutter(TextFile& file, std::string start, std::size_t line);

    /// Empty at the end. Throws `Refusal` past a limit.
    std::optional<Piece> next();

private:
    enum class Step : std::uint8_t { onward, closed, broken };

    /// Whether there is a letter at `at_`, after reading more if need be.
    bool has_more();
    void check_limits() const;
    [[nodiscard]] bool at_line_start() const { return at_ > 0 && text_[at_ - 1] == '\n'; }
    bool skip_to_value();
    bool opens_list();
    Piece skip_line();
    Step pass_string();
    Step open(char bracket);
    Step close();
    Piece salvage();

    TextFile& file_;
    std::string text_;
    std::size_t at_ = 0;
    std::size_t line_;
    bool in_list_ = false;
    std::size_t values_ = 0;
    bool one_line_each_ = false;

    // The value being cut.
    std::size_t start_ = 0;
    std::size_t start_line_ = 0;
    std::string closers_;  ///< For what is open, outermost first.
    char previous_ = 0;    ///< The last letter that wasn't a space, and its distance from `start_`.
    std::size_t previous_at_ = 0;
    std::size_t members_ = 0;
    std::size_t string_at_ = SIZE_MAX;  ///< The distance from `start_` of a string that is open.
    std::size_t sound_size_ = 0;        ///< Up to the last whole item of an array, and what was then open.
    std::string sound_closers_;
    std::string mended_;
};

}  // namespace footfall::import
