#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>
#include <vector>

#include "analyzer/study/ground.hpp"
#include "analyzer/study/range.hpp"

namespace footfall::study {

using Values = std::set<std::string>;

/// The values allowed for each key. A key's values mean or; different keys mean and. A key that ends in `!`
/// allows everything but its values.
using Filter = std::map<std::string, Values>;

/// The keys that aren't tags or event fields.
namespace key {
inline constexpr const char* level = "level";
inline constexpr const char* build = "build";
inline constexpr const char* session = "session";
inline constexpr const char* date = "date";
inline constexpr const char* tester = "tester";
inline constexpr const char* role = "role";
inline constexpr const char* team = "team";
inline constexpr const char* state = "state";
inline constexpr const char* weapon = "weapon";
inline constexpr const char* time = "time";
inline constexpr const char* after_spawn = "after_spawn";
inline constexpr const char* before = "before";
inline constexpr const char* idle = "idle";
inline constexpr const char* region = "region";
inline constexpr const char* zone = "zone";
}  // namespace key

/// The layers that aren't a kind of event or a statistic such as "mean:speed".
namespace layer {
inline constexpr const char* presence = "presence";
inline constexpr const char* risk = "risk";
inline constexpr const char* balance = "balance";
inline constexpr const char* reach = "reach";
inline constexpr const char* none = "none";
}  // namespace layer

/// Which of an event's two places counts.
enum class End : std::uint8_t { actor, other };
/// `front` has X across the page, and `side` the other ground axis.
enum class Projection : std::uint8_t { top, front, side };
enum class Overlay : std::uint8_t { paths, flow, jumps, kills, events, notes };
enum class PathColour : std::uint8_t { tester, speed, state };
/// How two sides are drawn, and what their amounts are divided by.
enum class Pairing : std::uint8_t { side_by_side, swipe, difference, paths, sessions };
enum class Per : std::uint8_t { tester, minute };
enum class Theme : std::uint8_t { light, dark };

/// A place in the game's own coordinates: all three, or just the two along the ground, for any height.
using Anchor = std::vector<double>;

/// What a designer has drawn on a picture.
struct Annotation {
    enum class Kind : std::uint8_t { pin, arrow, caption };

    Kind kind = Kind::pin;
    Anchor at;
    Anchor tip;  ///< Of an arrow, which starts `at`.
    std::string text;

    auto operator<=>(const Annotation&) const = default;
};

inline constexpr int each_floor = 0;
inline constexpr int merged_floors = -1;
inline constexpr int min_size_px = 200;
inline constexpr int max_size_px = 8192;

/// All that decides a picture, besides the sessions. The window and the command line both draw from one.
struct View {
    Filter where;
    /// Two further filters, A and B, to compare. Their keys replace the same keys of `where`.
    std::optional<std::array<Filter, 2>> sides;
    std::string layer = layer::presence;
    End end = End::actor;
    int floor = each_floor;                ///< From 1, upwards, or one of the two constants.
    std::optional<Range> heights;          ///< In the game's units. It takes the place of `floor`.
    std::optional<Projection> projection;  ///< The default suits the level.
    std::set<Overlay> overlays;
    PathColour path_colour = PathColour::tester;
    std::optional<double> radius_m;  ///< The Gaussian's sigma; 0 for no smoothing. The default suits the level.
    std::optional<double> cell_m;
    std::optional<double> scale_top;  ///< In the legend's unit. The default suits the data.
    std::optional<Rect> window;       ///< The part to show, in the game's units along the picture's axes.
    Pairing pairing = Pairing::side_by_side;
    Per per = Per::tester;
    double swipe = 0.5;  ///< How far across the level A gives way to B.
    Theme theme = Theme::light;
    std::string title;  ///< The default names the layer and the level.
    std::set<Annotation> annotations;
    Anchor sight_from;  ///< Where to show the sightlines of, if anywhere.
    /// An exported picture's longer side. With `height_px`, it is the width.
    int size_px = 1600;
    std::optional<int> height_px;
    bool heat_only = false;  ///< Whether it is exported as a clear layer with no plan or words.

    bool operator==(const View&) const = default;
};

/// A view can't be drawn from these sessions. The message says what could be asked for instead.
class ViewError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace footfall::study
