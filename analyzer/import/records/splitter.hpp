#pragma once

#include <array>

#include "analyzer/import/records/rows.hpp"

namespace footfall::import {

/// Cuts delimited text into cells. It follows RFC 4180, and also keeps together what engines print without
/// quotes: `(1.0, 2.0, 3.0)` and `{"x":1,"y":2}` are one cell each. No CSV library does that.
///
/// Any line ending will do. Spaces around a cell are dropped, and so are rows with nothing in them. With a space as
/// the separator, a run of them counts as one.
class Splitter {
public:
    explicit Splitter(char separator);

    /// Splits the whole rows of `rows.text`, and leaves the start of the next in `rest`. The rows have no shape.
    /// If the text is the `last`, it all goes. Throws `Refusal` for a row over the limit.
    void split(Rows& rows, std::string& rest, bool last);

    /// Whether the latest text had brackets that may hold a vector or JSON, or line breaks inside quotes.
    [[nodiscard]] bool saw_brackets() const { return saw_brackets_; }
    [[nodiscard]] bool saw_quoted_lines() const { return saw_quoted_lines_; }
    /// Whether the last text stopped without a line ending, and whether it stopped inside quotes.
    [[nodiscard]] bool ended_mid_line() const { return ended_mid_line_; }
    [[nodiscard]] bool ended_in_quotes() const { return ended_in_quotes_; }

private:
    // Each takes the first letter of its part, and returns the one after it: null if the text ends first.
    const char* read_row(const char* at, Rows& rows);
    const char* read_bare(const char* at, Cell& cell);
    const char* read_quoted(const char* at, Cell& cell);

    [[nodiscard]] const char* skip_margin(const char* at) const;
    [[nodiscard]] const char* closing_quote(const char* at, bool& doubled) const;
    [[nodiscard]] Cell cell_of(const char* first, const char* end) const;

    char separator_;
    std::array<bool, 256> stops_{};
    std::size_t line_ = 1;

    const char* begin_ = nullptr;
    const char* end_ = nullptr;  ///< Just after a line ending, so that no scan along a line needs to check for it.
    std::size_t text_size_ = 0;
    std::string unescaped_;  ///< Goes after the text.
    std::size_t quoted_lines_ = 0;
    bool last_ = false;
    bool brackets_match_ = true;
    bool saw_brackets_ = false;
    bool saw_quoted_lines_ = false;
    bool ended_mid_line_ = false;
    bool ended_in_quotes_ = false;
};

/// How long the bracketed group at the start of `text` is, or 0 if it doesn't close on its line.
std::size_t group_size(std::string_view text);

inline bool opens_group(char letter) { return letter == '(' || letter == '[' || letter == '{'; }

}  // namespace footfall::import
