#pragma once

#include <filesystem>
#include <functional>
#include <nlohmann/json_fwd.hpp>

#include "analyzer/study/view.hpp"

/// A view as text. The JSON form and the command line's options share one set of names and checks.
namespace footfall::study {

nlohmann::json view_to_json(const View& view);

/// Any key may be left out. Throws `ViewError`, naming the key at fault.
View view_from_json(const nlohmann::json& object);

/// Sets one of the JSON form's keys from a word. Throws `ViewError`, saying what the key takes.
void set_key(View& view, const std::string& key, const std::string& word);

std::string to_json(const View& view);

/// Throws `ViewError` for anything but a view's JSON form.
View parse_view(const std::string& text);

/// Throws `FileError` for anything but a view's JSON form.
View read_view(const std::filesystem::path& file);

/// Gives `read` the one object in a file. Whatever goes wrong becomes a `FileError` that says it isn't `what`.
void read_json_file(const std::filesystem::path& file, const std::string& what,
                    const std::function<void(const nlohmann::json&)>& read);

/// Indented, with any bytes that aren't UTF-8 replaced.
std::string json_text(const nlohmann::json& value);

}  // namespace footfall::study
