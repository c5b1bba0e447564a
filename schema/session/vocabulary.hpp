#pragma once

/// Names that mean the same in every game's sessions. A game may add any others.
namespace footfall::session {

namespace kind {
inline constexpr const char* spawn = "spawn";
inline constexpr const char* jump = "jump";
inline constexpr const char* shot = "shot";
inline constexpr const char* kill = "kill";
inline constexpr const char* death = "death";
inline constexpr const char* hit = "hit";
inline constexpr const char* draw = "draw";
inline constexpr const char* swap = "swap";
inline constexpr const char* note = "note";
inline constexpr const char* pickup = "pickup";
inline constexpr const char* checkpoint = "checkpoint";
inline constexpr const char* goal = "goal";
}  // namespace kind

namespace role {
inline constexpr const char* human = "human";
inline constexpr const char* bot = "bot";
inline constexpr const char* enemy = "enemy";
}  // namespace role

namespace marker {
inline constexpr const char* spawn = "spawn";
inline constexpr const char* item = "item";
inline constexpr const char* pad = "pad";
inline constexpr const char* teleporter = "teleporter";
inline constexpr const char* arrival = "arrival";
inline constexpr const char* checkpoint = "checkpoint";
inline constexpr const char* goal = "goal";
}  // namespace marker

}  // namespace footfall::session
