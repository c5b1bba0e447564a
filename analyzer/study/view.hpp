#pragma once

#include <array>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <stdexcept>
#include <string>

namespace footfall::study {

/// The values allowed for each key. A key's values mean or; different keys mean and.
using Filter = std::map<std::string, std::set<std::string>>;

inline constexpr const char* presence_layer = "presence";
inline constexpr int min_size_px = 200;
inline constexpr int max_size_px = 8192;

/// All that decides a picture, besides the sessions. The window and the command line both draw from one.
struct View {
    Filter where;
    /// Two further filters, A and B, to draw side by side. Their keys replace the same keys of `where`.
    std::optional<std::array<Filter, 2>> sides;
    std::string layer = presence_layer;
    std::optional<double> radius_m;  ///< The Gaussian's sigma; 0 for no smoothing. The default suits the level.
    std::optional<double> cell_m;
    int size_px = 1600;  ///< Of an exported picture's longer side.

    bool operator==(const View&) const = default;
};

/// A view can't be drawn from these sessions. The message says what could be asked for instead.
class ViewError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

std::string to_json(const View& view);

/// Throws `FileError` for anything but a view's JSON form, in which any key may be left out.
View read_view(const std::filesystem::path& file);

}  // namespace footfall::study
