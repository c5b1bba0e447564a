#include "analyzer/import/records/splitter.hpp"

#include <algorithm>

#include "analyzer/import/records/names.hpp"
#include "analyzer/import/refusal.hpp"

namespace footfall::import {
namespace {

bool ends_line(char letter) { return letter == '\n' || letter == '\r'; }

/// Tells `(1, 2)`, `(X=1` and `{"x"` from a sad face. The text ends in a line ending.
bool may_hold_values(const char* inside) {
    while (*inside == ' ') ++inside;
    if (is_digit(*inside) || opens_group(*inside) || std::string_view("-+.\"'").find(*inside) != std::string_view::npos)
        return true;
    const char* const word = inside;
    while (is_letter(*inside)) ++inside;
    return inside != word &&
           (*inside == '=' || *inside == ':' || among(std::string_view(word, inside), "NaN nan inf Infinity null"));
}

}  // namespace

std::size_t group_size(std::string_view text) {
    std::size_t depth = 0;
    bool quoted = false;
    for (std::size_t i = 0; i < text.size() && !ends_line(text[i]); ++i) {
        const char letter = text[i];
        if (letter == '"') {
            quoted = !quoted;
        } else if (quoted) {
            if (letter == '\\' && i + 1 < text.size() && !ends_line(text[i + 1])) ++i;
        } else if (opens_group(letter)) {
            ++depth;
        } else if ((letter == ')' || letter == ']' || letter == '}') && --depth == 0) {
            return i + 1;
        }
    }
    return 0;
}

Splitter::Splitter(char separator) : separator_(separator) {
    for (const char stop : {separator, '\n', '\r', '(', '[', '{'}) stops_[static_cast<unsigned char>(stop)] = true;
}

void Splitter::split(Rows& rows, std::string& rest, bool last) {
    std::string& text = rows.text;
    last_ = last;
    saw_brackets_ = saw_quoted_lines_ = false;
    if (last) {
        text.erase(text.find_last_not_of(std::string_view("\0\x1A", 2)) + 1);
        ended_mid_line_ = !text.empty() && !ends_line(text.back());
        text += '\n';
    }
    // A carriage return at the very end may be half of a pair.
    const std::size_t whole =
        std::string_view(text).substr(0, text.size() - (text.ends_with('\r') ? 1 : 0)).find_last_of("\r\n") + 1;
    begin_ = text.data();
    end_ = begin_ + whole;
    text_size_ = text.size();
    unescaped_.clear();

    const char* at = begin_;
    while (at != end_) {
        const std::size_t cells = rows.cells.size();
        const char* const next = read_row(at, rows);
        if (next == nullptr) rows.cells.resize(cells);
        if (next == nullptr || static_cast<std::size_t>(next - at) > max_row_bytes) break;
        line_ += 1 + quoted_lines_;
        at = next;
    }
    rest.assign(at, begin_ + text.size());
    if (rest.size() > max_row_bytes) throw Refusal("this row runs on for over 1 MB; a quote may be open", line_);
    text += unescaped_;
}

const char* Splitter::read_row(const char* at, Rows& rows) {
    const std::size_t first = rows.cells.size();
    std::uint32_t content = 0;
    quoted_lines_ = 0;
    brackets_match_ = true;
    for (;; ++at) {
        at = skip_margin(at);
        Cell& cell = rows.cells.emplace_back();
        at = *at == '"' ? read_quoted(at, cell) : read_bare(at, cell);
        if (at == nullptr) return nullptr;

        content |= cell.size;
        if (*at != separator_) break;
    }
    if (content == 0) {
        rows.cells.resize(first);
    } else {
        rows.records.push_back(
            {line_, nullptr, static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(rows.cells.size() - first)});
    }
    return at + (at[0] == '\r' && at + 1 != end_ && at[1] == '\n' ? 2 : 1);
}

inline const char* Splitter::skip_margin(const char* at) const {
    while (*at == ' ' || (*at == '\t' && separator_ != '\t')) ++at;
    return at;
}

inline Cell Splitter::cell_of(const char* first, const char* end) const {
    return {static_cast<std::uint32_t>(first - begin_), static_cast<std::uint32_t>(end - first)};
}

inline const char* Splitter::read_bare(const char* at, Cell& cell) {
    const char* const first = at;
    for (;;) {
        while (!stops_[static_cast<unsigned char>(*at)]) ++at;
        if (*at == separator_ || ends_line(*at)) [[likely]]
            break;
        std::size_t size = 0;
        if (brackets_match_ && may_hold_values(at + 1)) {
            size = group_size({at, end_});
            // One bracket left open ends the search for this row, or a line of them would take for ever.
            brackets_match_ = size > 0;
            saw_brackets_ = true;
        }
        at += std::max<std::size_t>(size, 1);
    }
    const char* end = at;
    while (end != first && (end[-1] == ' ' || end[-1] == '\t')) --end;
    cell = cell_of(first, end);
    return at;
}

/// A lone quote ends the cell only before a separator or a line ending. Returns `end_` if none does.
const char* Splitter::closing_quote(const char* at, bool& doubled) const {
    for (; (at = std::find(at, end_, '"')) != end_; ++at) {
        if (at[1] == '"') {
            doubled = true;
            ++at;
        } else if (const char next = *skip_margin(at + 1);
                   at[1] == separator_ || next == separator_ || ends_line(next)) {
            break;
        }
    }
    return at;
}

const char* Splitter::read_quoted(const char* at, Cell& cell) {
    const char* const first = at + 1;
    // JSON that was wrapped in quotes without its own being doubled.
    const bool raw_json = brackets_match_ && first[0] == '{' && first[1] == '"' && first[2] != '"';
    const std::size_t json_size = raw_json ? group_size({first, end_}) : 0;
    if (raw_json && json_size == 0) brackets_match_ = false;
    bool doubled = false;
    const char* close = closing_quote(first + json_size, doubled);
    if (close == end_ && !last_) return nullptr;
    ended_in_quotes_ = close == end_;
    const char* const after = ended_in_quotes_ ? --close : close + 1;

    const std::string_view text(first, close);
    cell = cell_of(first, close);
    saw_brackets_ = saw_brackets_ || opens_group(*first);
    const auto lines = static_cast<std::size_t>(std::ranges::count(text, '\n'));
    quoted_lines_ += lines;
    saw_quoted_lines_ = saw_quoted_lines_ || lines > 0;
    if (doubled) {
        const std::size_t start = unescaped_.size();
        for (std::size_t i = 0; i < text.size(); ++i) {
            unescaped_ += text[i];
            if (text.substr(i, 2) == "\"\"") ++i;
        }
        cell = {static_cast<std::uint32_t>(text_size_ + start), static_cast<std::uint32_t>(unescaped_.size() - start)};
    }
    return *after == separator_ ? after : skip_margin(after);
}

}  // namespace footfall::import
