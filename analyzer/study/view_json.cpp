#include "analyzer/study/view_json.hpp"

#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>
#include <span>

#include "analyzer/study/annotations.hpp"
#include "analyzer/study/area.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/error.hpp"

namespace footfall::study {
namespace {

using nlohmann::json;
using Names = std::span<const char* const>;

constexpr std::uintmax_t max_json_bytes = 16U << 20U;
constexpr double max_floor = 99;

// In the order of their enumerations.
constexpr std::array end_names{"actor", "other"};
constexpr std::array projection_names{"top", "front", "side"};
constexpr std::array overlay_names{"paths", "flow", "jumps", "kills", "events", "notes"};
constexpr std::array path_colour_names{"tester", "speed", "state"};
constexpr std::array pairing_names{"side_by_side", "swipe", "difference", "paths", "sessions"};
constexpr std::array per_names{"tester", "minute"};
constexpr std::array theme_names{"light", "dark"};
constexpr std::array annotation_keys{"pins", "arrows", "captions"};
constexpr std::array preset_names{"slide", "print"};

/// A number needs no quotes.
std::string word_of(const json& value) { return value.is_number() ? value.dump() : value.get<std::string>(); }

template <class Enum>
Enum one_of(Names names, const json& value) {
    const auto found = std::ranges::find(names, word_of(value));
    if (found == names.end())
        throw ViewError(fmt::format("it must be one of {}{}", fmt::join(names, ", "),
                                    did_you_mean(word_of(value), {names.begin(), names.end()})));
    return static_cast<Enum>(found - names.begin());
}

const char* name_of(Names names, auto value) { return names[static_cast<std::size_t>(value)]; }

double number_within(const json& value, double low, double high) {
    const auto number = parse_number(word_of(value));
    if (!number || *number < low || *number > high)
        throw ViewError(fmt::format("it must be a number from {:g} to {:g}", low, high));
    return *number;
}

/// One value needs no list around it.
Filter read_filter(const json& object) {
    Filter filter;
    for (const auto& [key, values] : object.get_ref<const json::object_t&>()) {
        for (const json& value : values) filter[key].insert(word_of(value));
    }
    return filter;
}

void read_side(View& view, std::size_t side, const json& value) {
    auto sides = view.sides.value_or(std::array<Filter, 2>());
    sides[side] = read_filter(value);
    view.sides = sides;
}

void read_floor(View& view, const json& value) {
    const std::string word = word_of(value);
    const double number = parse_number(word).value_or(0);
    if (word == "each" || word == "merged") {
        view.floor = word == "each" ? each_floor : merged_floors;
    } else if (number >= 1 && number <= max_floor && number == std::floor(number)) {
        view.floor = static_cast<int>(number);
    } else {
        throw ViewError("it must be a floor's number, counting from 1, or each, or merged");
    }
}

void read_heights(View& view, const json& value) {
    view.heights = parse_range(word_of(value));
    if (!view.heights) throw ViewError("it must be a range such as 64..192, 64.. or ..192");
}

void read_window(View& view, const json& value) {
    Rect window;
    for (const Spot& corner : parse_corners(word_of(value))) window.include(corner);
    if (!(window.width() > 0 && window.depth() > 0))
        throw ViewError("it must be two opposite corners, such as \"0,0 512,256\"");
    view.window = window;
}

void read_overlays(View& view, const json& names) {
    for (const json& name : names) view.overlays.insert(one_of<Overlay>(overlay_names, name));
}

template <Annotation::Kind kind>
void read_annotations(View& view, const json& words) {
    for (const json& word : words) view.annotations.insert(parse_annotation(kind, word_of(word)));
}

void read_size(View& view, const json& value) {
    constexpr int most_oblong = 4;
    const std::string word = word_of(value);
    const std::size_t by = word.find_first_of("xX");
    const auto side = [](const std::string& text) {
        return static_cast<int>(number_within(text, min_size_px, max_size_px));
    };
    view.size_px = side(word.substr(0, by));
    view.height_px.reset();
    if (by == std::string::npos) return;
    const int height = view.height_px.emplace(side(word.substr(by + 1)));
    if (std::max(view.size_px, height) > most_oblong * std::min(view.size_px, height))
        throw ViewError("one side may be at most four times the other");
}

/// A slide is full HD. Print is A4, on its side, at 300 dots an inch, and never dark.
void read_preset(View& view, const json& value) {
    const bool print = one_of<std::size_t>(preset_names, value) == 1;
    read_size(view, print ? "3508x2480" : "1920x1080");
    if (print) view.theme = Theme::light;
}

void read_key(View& view, const std::string& key, const json& value) {
    static const std::map<std::string, void (*)(View&, const json&)> readers{
        {"where", [](View& v, const json& j) { v.where = read_filter(j); }},
        {"a", [](View& v, const json& j) { read_side(v, 0, j); }},
        {"b", [](View& v, const json& j) { read_side(v, 1, j); }},
        {"layer", [](View& v, const json& j) { v.layer = word_of(j); }},
        {"end", [](View& v, const json& j) { v.end = one_of<End>(end_names, j); }},
        {"floor", read_floor},
        {"heights", read_heights},
        {"projection", [](View& v, const json& j) { v.projection = one_of<Projection>(projection_names, j); }},
        {"overlays", read_overlays},
        {"path_colour", [](View& v, const json& j) { v.path_colour = one_of<PathColour>(path_colour_names, j); }},
        {"radius_m", [](View& v, const json& j) { v.radius_m = number_within(j, 0, 1e6); }},
        {"cell_m", [](View& v, const json& j) { v.cell_m = number_within(j, 1e-3, 1e6); }},
        {"scale_top", [](View& v, const json& j) { v.scale_top = number_within(j, 1e-12, 1e12); }},
        {"pairing", [](View& v, const json& j) { v.pairing = one_of<Pairing>(pairing_names, j); }},
        {"per", [](View& v, const json& j) { v.per = one_of<Per>(per_names, j); }},
        {"swipe", [](View& v, const json& j) { v.swipe = number_within(j, 0, 1); }},
        {"window", read_window},
        {"theme", [](View& v, const json& j) { v.theme = one_of<Theme>(theme_names, j); }},
        {"title", [](View& v, const json& j) { v.title = word_of(j); }},
        {"pins", read_annotations<Annotation::Kind::pin>},
        {"arrows", read_annotations<Annotation::Kind::arrow>},
        {"captions", read_annotations<Annotation::Kind::caption>},
        {"sight_from", [](View& v, const json& j) { v.sight_from = parse_anchor(word_of(j)); }},
        {"size_px", read_size},
        {"preset", read_preset},
        {"heat_only", [](View& v, const json& j) { v.heat_only = j.get<bool>(); }}};
    if (const auto reader = readers.find(key); reader != readers.end()) return reader->second(view, value);
    std::vector<std::string> keys(readers.size());
    std::ranges::transform(readers, keys.begin(), [](const auto& reader) { return reader.first; });
    throw ViewError("a view's keys are " + listed(keys, keys.size()) + did_you_mean(key, keys));
}

void write_dressing(json& object, const View& view) {
    if (view.theme != Theme::light) object["theme"] = name_of(theme_names, view.theme);
    if (!view.title.empty()) object["title"] = view.title;
    for (const Annotation& annotation : view.annotations)
        object[name_of(annotation_keys, annotation.kind)].push_back(annotation_text(annotation));
    if (!view.sight_from.empty()) object["sight_from"] = anchor_text(view.sight_from);
    if (view.height_px) object["size_px"] = fmt::format("{}x{}", view.size_px, *view.height_px);
    if (view.heat_only) object["heat_only"] = true;
}

/// Drops the library's "[json.exception...]" prefix.
std::string cause_of(const std::exception& error) {
    const std::string text = error.what();
    return text.starts_with('[') ? text.substr(text.find("] ") + 2) : text;
}

}  // namespace

json view_to_json(const View& view) {
    json object{{"layer", view.layer}, {"where", view.where}, {"size_px", view.size_px}};
    if (view.sides) object.update({{"a", (*view.sides)[0]}, {"b", (*view.sides)[1]}});
    if (view.end != End::actor) object["end"] = name_of(end_names, view.end);
    if (view.floor != each_floor) object["floor"] = view.floor == merged_floors ? json("merged") : json(view.floor);
    if (view.heights) object["heights"] = range_text(*view.heights);
    if (view.projection) object["projection"] = name_of(projection_names, *view.projection);
    for (const Overlay overlay : view.overlays) object["overlays"].push_back(name_of(overlay_names, overlay));
    if (view.path_colour != PathColour::tester) object["path_colour"] = name_of(path_colour_names, view.path_colour);
    if (view.radius_m) object["radius_m"] = *view.radius_m;
    if (view.cell_m) object["cell_m"] = *view.cell_m;
    if (view.scale_top) object["scale_top"] = *view.scale_top;
    if (const auto& box = view.window)
        object["window"] = fmt::format("{},{} {},{}", box->x_min, box->y_min, box->x_max, box->y_max);
    if (view.pairing != Pairing::side_by_side) object["pairing"] = name_of(pairing_names, view.pairing);
    if (view.per != Per::tester) object["per"] = name_of(per_names, view.per);
    if (view.swipe != View().swipe) object["swipe"] = view.swipe;
    write_dressing(object, view);
    return object;
}

View view_from_json(const json& object) {
    View view;
    for (const auto& [key, value] : object.get_ref<const json::object_t&>()) {
        try {
            if (!value.is_null()) read_key(view, key, value);
        } catch (const std::exception& error) {
            throw ViewError(fmt::format("\"{}\": {}", key, cause_of(error)));
        }
    }
    return view;
}

void set_key(View& view, const std::string& key, const std::string& word) { read_key(view, key, word); }

std::string json_text(const json& value) { return value.dump(2, ' ', false, json::error_handler_t::replace) + '\n'; }

std::string to_json(const View& view) { return json_text(view_to_json(view)); }

void read_json_file(const std::filesystem::path& file, const std::string& what,
                    const std::function<void(const json&)>& read) {
    session::require_content(file);
    if (std::filesystem::file_size(file) > max_json_bytes)
        throw session::FileError(file, what + " may be at most 16 MB");
    try {
        const json object = json::parse(std::ifstream(file), nullptr, true, true);
        if (!object.is_object()) throw ViewError("it must be one object");
        read(object);
    } catch (const std::exception& error) {
        throw session::FileError(file, fmt::format("this can't be read as {}: {}", what, cause_of(error)));
    }
}

View parse_view(const std::string& text) try {
    return view_from_json(json::parse(text));
} catch (const json::exception& error) {
    throw ViewError(cause_of(error));
}

View read_view(const std::filesystem::path& file) {
    View view;
    read_json_file(file, "a view", [&](const json& object) { view = view_from_json(object); });
    return view;
}

}  // namespace footfall::study
