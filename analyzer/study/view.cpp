#include "analyzer/study/view.hpp"

#include <fstream>
#include <nlohmann/json.hpp>

#include "schema/session/error.hpp"

namespace footfall::study {
namespace {

using nlohmann::json;

constexpr std::uintmax_t max_view_bytes = 1U << 20U;

/// One value needs no list around it, and a number no quotes.
Filter read_filter(const json& object) {
    Filter filter;
    for (const auto& [key, values] : object.get_ref<const json::object_t&>()) {
        for (const json& value : values)
            filter[key].insert(value.is_number() ? value.dump() : value.get<std::string>());
    }
    return filter;
}

void read_key(View& view, const std::string& key, const json& value) {
    if (key == "where") {
        view.where = read_filter(value);
    } else if (key == "a" || key == "b") {
        if (!view.sides) view.sides.emplace();
        (*view.sides)[key == "a" ? 0 : 1] = read_filter(value);
    } else if (key == "layer") {
        view.layer = value;
    } else if (key == "radius_m") {
        view.radius_m = value.get<double>();
    } else if (key == "cell_m") {
        view.cell_m = value.get<double>();
    } else if (key == "size_px") {
        const double size = value;
        if (size < min_size_px || size > max_size_px) throw ViewError("it must be from 200 to 8192");
        view.size_px = static_cast<int>(size);
    } else {
        throw ViewError("a view's keys are where, a, b, layer, radius_m, cell_m and size_px");
    }
}

/// Drops the library's "[json.exception...]" prefix.
std::string cause_of(const std::exception& error) {
    const std::string text = error.what();
    return text.starts_with('[') ? text.substr(text.find("] ") + 2) : text;
}

}  // namespace

std::string to_json(const View& view) {
    json object{{"layer", view.layer}, {"where", view.where}, {"size_px", view.size_px}};
    if (view.sides) object.update({{"a", (*view.sides)[0]}, {"b", (*view.sides)[1]}});
    if (view.radius_m) object["radius_m"] = *view.radius_m;
    if (view.cell_m) object["cell_m"] = *view.cell_m;
    return object.dump(2, ' ', false, json::error_handler_t::replace);
}

View read_view(const std::filesystem::path& file) {
    session::require_content(file);
    if (std::filesystem::file_size(file) > max_view_bytes) throw session::FileError(file, "a view may be at most 1 MB");
    std::string context = "this is not a view's JSON: ";
    try {
        const json object = json::parse(std::ifstream(file), nullptr, true, true);
        if (!object.is_object()) throw ViewError("it must be one object");
        View view;
        for (const auto& [key, value] : object.items()) {
            context = '"' + key + "\": ";
            if (!value.is_null()) read_key(view, key, value);
        }
        return view;
    } catch (const std::exception& error) {
        throw session::FileError(file, context + cause_of(error));
    }
}

}  // namespace footfall::study
