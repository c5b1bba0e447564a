#pragma once

#include "analyzer/findings/review.hpp"
#include "analyzer/study/table.hpp"

/// Reviews as tables and as files. Places are in the game's own coordinates.
namespace footfall::findings {

enum class Topic : std::uint8_t { findings, jumps, spawns, items, funnel };
inline constexpr std::array topic_names{"findings", "jumps", "spawns", "items", "funnel"};

/// Of the latest builds. With several reviews, each row starts with its level.
study::Table table_of(std::span<const Review> reviews, Topic topic);

/// "512, 64, 0"
std::string coordinates_text(const Spot& spot, const session::Frame& frame);

/// The ranked findings as a list, or a table as a list of objects.
std::string to_json(std::span<const Review> reviews, Topic topic);

/// Its summary. One of the earlier build's says so, and what became of it.
std::string sentences_of(const Review& review, const Finding& finding);

/// What a file of this name holds: CSV, JSON or a point file, by its ending. Throws `FileError` if it would be a point
/// file of no findings, or of several levels'.
std::string text_for(const std::filesystem::path& file, std::span<const Review> reviews, Topic topic);

/// A line through the findings that want attention, in their order, for TrenchBroom's "Load Point File". It comes down
/// on each from above.
std::string to_point_file(const Review& review);

}  // namespace footfall::findings
