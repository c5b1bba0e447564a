#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace footfall::map {

/// Splits `.map` text into words and quoted strings, passing over comments. Errors carry the file and line.
class Tokens {
public:
    /// Both `text` and `path` must outlive this.
    Tokens(std::string_view text, const std::filesystem::path& path);

    [[nodiscard]] bool at_end() const { return rest_.empty(); }
    [[nodiscard]] bool at(char symbol) const { return rest_.starts_with(symbol); }
    [[nodiscard]] bool at_number() const;
    [[nodiscard]] std::size_t line() const { return line_; }

    /// Takes the symbol if it is next.
    bool accept(char symbol);
    void expect(char symbol, std::string_view purpose);
    double number();
    /// A quoted string, or everything up to the next space.
    std::string word(std::string_view purpose);

    [[noreturn]] void fail(const std::string& cause) const;
    [[noreturn]] void fail_expecting(std::string_view wanted) const;

private:
    void advance(std::size_t count);
    [[nodiscard]] std::string_view bare_word() const;
    [[nodiscard]] std::size_t closing_quote() const;

    std::string_view rest_;
    const std::filesystem::path* path_;
    std::size_t line_ = 1;
};

}  // namespace footfall::map
