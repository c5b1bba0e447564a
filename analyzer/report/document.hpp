#pragma once

#include <variant>

#include "analyzer/figure/artwork.hpp"
#include "analyzer/study/table.hpp"

/// A report's content, apart from its form. All text is plain.
namespace footfall::report {

/// Of a page's text, in logical pixels.
inline constexpr double text_width = 700;

struct Heading {
    enum class Rank : std::uint8_t { title, chapter, section };

    Rank rank = Rank::section;
    std::string text;
};

struct Text {
    enum class Voice : std::uint8_t { plain, quiet, item };

    std::string text;
    Voice voice = Voice::plain;
};

/// A row of headline numbers, each with its label.
using Tiles = std::vector<std::pair<std::string, std::string>>;

struct Grid {
    study::Table table;
    std::optional<std::size_t> bars;  ///< A column of percentages to draw as bars too.
};

/// Side by side, across the width of the text.
using Pictures = std::vector<figure::Artwork>;

/// One finding.
struct Card {
    enum class Mood : std::uint8_t { open, calm, mended };

    Mood mood = Mood::open;
    std::string title;
    std::string tags;
    std::string text;
    std::vector<std::string> asides;
    Pictures pictures;  ///< One or two, each half as wide as the text.
};

using Block = std::variant<Heading, Text, Tiles, Grid, Pictures, Card>;

struct Document {
    std::string title;
    std::vector<Block> blocks;
};

/// One page that needs no other file, and runs no script.
std::string to_html(const Document& document);

/// A4.
std::vector<figure::Artwork> to_pages(const Document& document);

}  // namespace footfall::report
