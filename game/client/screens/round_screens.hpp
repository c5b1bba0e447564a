#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

/// The menus within a round, and the one that closes it. Each call draws one frame.
namespace footfall::client {

enum class PauseChoice : std::uint8_t { none, resume, next_tester, give_up, settings, quit };

/// `reason` is why the game paused by itself, if it did.
PauseChoice pause_screen(const std::string& reason);

/// Returns true when the words are done.
bool note_screen(const std::string& category, std::string& text);

inline constexpr std::array rating_names{"fun", "difficulty", "clarity"};

/// One tester's answers, each from 1 to 5.
using Ratings = std::array<std::optional<int>, rating_names.size()>;

/// One set of ratings and one result for each of `names`. Returns true when they are done.
bool ratings_screen(const char* title, std::span<const std::string> names, std::span<const std::string> results,
                    std::span<Ratings> ratings);

/// Shown for a frame before something slow.
void waiting_screen(const std::string& what);

}  // namespace footfall::client
