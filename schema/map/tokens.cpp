#include "schema/map/tokens.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>

#include "schema/session/error.hpp"

namespace footfall::map {
namespace {

bool is_space(char letter) { return letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n'; }

}  // namespace

Tokens::Tokens(std::string_view text, const std::filesystem::path& path) : rest_(text), path_(&path) {
    constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
    advance(text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

bool Tokens::at_number() const {
    return !at_end() && ((rest_[0] >= '0' && rest_[0] <= '9') || at('-') || at('+') || at('.'));
}

bool Tokens::accept(char symbol) {
    if (!at(symbol)) return false;
    advance(1);
    return true;
}

void Tokens::expect(char symbol, std::string_view purpose) {
    if (!accept(symbol)) fail_expecting(std::string{'\'', symbol, '\'', ' '}.append(purpose));
}

double Tokens::number() {
    double value = 0;
    const char* const last = rest_.data() + rest_.size();
    const auto [end, error] = std::from_chars(rest_.data() + (at('+') ? 1 : 0), last, value);
    const bool whole = end == last || is_space(*end) || *end == ')' || *end == ']' || *end == '}';
    if (error != std::errc() || !whole || !std::isfinite(value)) fail_expecting("a number");
    advance(static_cast<std::size_t>(end - rest_.data()));
    return value;
}

std::string Tokens::word(std::string_view purpose) {
    if (at_end()) fail_expecting(purpose);
    const bool quoted = at('"');
    const std::string_view text = quoted ? rest_.substr(1, closing_quote() - 1) : bare_word();
    advance(text.size() + (quoted ? 2 : 0));
    return std::string(text);
}

void Tokens::fail(const std::string& cause) const { throw session::FileError(*path_, line_, cause); }

void Tokens::fail_expecting(std::string_view wanted) const {
    std::string found(bare_word().substr(0, 24));
    std::ranges::replace_if(found, [](char letter) { return letter < ' ' || letter > '~'; }, '?');
    fail("expected " + std::string(wanted) + (at_end() ? ", but the text ends here" : ", but found '" + found + "'"));
}

void Tokens::advance(std::size_t count) {
    line_ += static_cast<std::size_t>(std::ranges::count(rest_.substr(0, count), '\n'));
    rest_.remove_prefix(count);
    while (!at_end()) {
        if (is_space(rest_[0])) {
            if (at('\n') && rest_.size() > 1) ++line_;
            rest_.remove_prefix(1);
        } else if (at(';') || rest_.starts_with("//")) {
            rest_.remove_prefix(std::min(rest_.find_first_of("\r\n"), rest_.size()));
        } else {
            return;
        }
    }
}

std::string_view Tokens::bare_word() const { return {rest_.begin(), std::ranges::find_if(rest_, is_space)}; }

// Editors write a quote inside a value as \", but a Windows path may end in a backslash too.
std::size_t Tokens::closing_quote() const {
    for (std::size_t at = 1; at < rest_.size() && rest_[at] != '\n'; ++at) {
        if (rest_[at] != '"') continue;
        const std::size_t next = rest_.find_first_not_of(" \t\r", at + 1);
        if (rest_[at - 1] != '\\' || next == std::string_view::npos || rest_[next] == '\n') return at;
    }
    fail("a quote isn't closed");
}

}  // namespace footfall::map
