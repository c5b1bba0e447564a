#include "analyzer/import/records/printed_values.hpp"

#include <algorithm>

#include "analyzer/import/records/names.hpp"
#include "analyzer/import/records/rows.hpp"
#include "analyzer/import/records/splitter.hpp"

namespace footfall::import {
namespace {

constexpr auto npos = std::string_view::npos;
constexpr std::size_t longest_vector = 200;
constexpr std::size_t deepest_group = 4;

bool in_word(char letter) { return is_letter(letter) || is_digit(letter) || letter == '_' || letter == '.'; }

/// The length of the name at the start of `text`, if `=` or `:` follows it.
std::size_t key_size(std::string_view text) {
    if (text.empty() || !is_letter(text[0])) return 0;
    const auto size = static_cast<std::size_t>(std::ranges::find_if_not(text, in_word) - text.begin());
    const std::size_t mark = text.find_first_not_of(" \"'", size);
    return mark != npos && (text[mark] == '=' || text[mark] == ':') ? size : 0;
}

/// A comma ends a value unless it stands between digits, as a decimal comma does.
std::size_t value_size(std::string_view text) {
    if (text.starts_with('"') || text.starts_with('\'')) return std::min(text.find(text[0], 1), text.size() - 1) + 1;
    std::size_t size = 0;
    for (; size < text.size() && std::string_view(" \t;|)]}").find(text[size]) == npos; ++size) {
        if (opens_group(text[size])) {
            const std::size_t group = group_size(text.substr(size));
            return group == 0 ? text.size() : size + group;
        }
        if (text[size] == ',' && !(size + 1 < text.size() && is_digit(text[size + 1]))) break;
    }
    return size;
}

bool is_axis(std::string_view key) { return key.size() == 1 && std::string_view("xyzXYZ").find(key[0]) != npos; }

class NamedValueReader {
public:
    std::vector<NamedValue> values;
    std::size_t axes = 0;
    std::string_view action;

    void read(std::string_view text, const std::string& prefix, std::size_t depth) {
        // In "Velocity: X=1 Y=2", the name with no value of its own heads the axes after it.
        std::string_view heading;
        while (!text.empty() && values.size() <= max_columns) {
            const std::string_view key = text.substr(0, key_size(text));
            if (key.empty()) {
                text.remove_prefix(pass_over(text, prefix));
                continue;
            }
            text = text.substr(text.find_first_of("=:") + 1);
            text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
            if (key_size(text) > 0) {
                heading = key;
                if (axes == 0) notice(key);
                continue;
            }
            const std::string_view value = text.substr(0, value_size(text));
            text.remove_prefix(value.size());
            if (!is_axis(key)) heading = {};
            add(prefix + (heading.empty() ? "" : std::string(heading) + '.'), key, value, depth);
        }
    }

private:
    /// A vector with no name is the position, and the date in brackets that starts a log's line is its time.
    std::size_t pass_over(std::string_view text, const std::string& prefix) {
        const std::size_t group = opens_group(text[0]) ? group_size(text.substr(0, longest_vector)) : 0;
        if (group > 0 && add_vector(prefix + (axes == 0 ? "position" : "other"), text.substr(0, group))) return group;
        if (group > 6 && values.empty() && is_digit(text[1]) && text.substr(0, group).find(':') != npos) {
            values.push_back({prefix + "timestamp", text.substr(1, group - 2)});
            return group;
        }
        const std::string_view word(text.begin(), std::ranges::find_if_not(text, in_word));
        notice(word);
        return std::max<std::size_t>(word.size(), 1);
    }

    /// In "Player died at (1, 2, 3)" and "Jump: (1, 2, 3)", a word before the place says what happened.
    void notice(std::string_view word) {
        if (!action.empty() || word.size() < 3 || word.size() > 40 || is_digit(word[0])) return;
        const Meaning meaning = meaning_of(word);
        if (meaning.is_kind && !meaning.whole_place && meaning.plain.find("mov") == std::string::npos) action = word;
    }

    bool add_vector(const std::string& name, std::string_view text) {
        const auto vector = printed_vector(text);
        if (!vector || !vector->bracketed) return false;
        for (std::size_t axis = 0; axis < vector->size; ++axis)
            values.push_back({(name + '.').append(role_names[axis]), vector->axes[axis]});
        axes += vector->size;
        return true;
    }

    void add(const std::string& prefix, std::string_view key, std::string_view value, std::size_t depth) {
        const std::string name = prefix + std::string(key);
        if (axes == 0 && printed_vector(value)) notice(key);
        if (add_vector(name, value)) return;
        if (value.size() > 2 && opens_group(value[0]) && depth < deepest_group)
            return read(value.substr(1, value.size() - 2), name + '.', depth + 1);
        // Unreal prints a rotation as P=0 Y=90 R=0.
        if (key == "Y" && !values.empty() && values.back().name == prefix + 'P') {
            values.back().name = prefix + "pitch";
            values.push_back({prefix + "yaw", value});
            return;
        }
        if (is_axis(key) || meaning_of(key).axis) ++axes;
        values.push_back({name, trimmed(value, "\"'")});
    }
};

}  // namespace

bool looks_numeric(std::string_view text) {
    if (text.starts_with('-') || text.starts_with('+')) text.remove_prefix(1);
    if (text.empty()) return false;
    if (is_letter(text[0])) return among(text, "NaN nan inf Infinity nan(ind)");
    const std::size_t end = text.find_first_not_of("0123456789.,");
    if (std::ranges::none_of(text.substr(0, end), is_digit) || text.back() == ',') return false;
    return end == npos || ((text[end] == 'e' || text[end] == 'E') && end + 1 < text.size() &&
                           text.find_first_not_of("+-0123456789", end + 1) == npos);
}

std::optional<PrintedVector> printed_vector(std::string_view text) {
    if (text.size() > longest_vector) return {};
    text = trimmed(text, " \t;");
    PrintedVector vector;
    if (const std::size_t open = text.find_first_of("([{<"); open != npos) {
        const std::string_view type = trimmed(text.substr(0, open));
        const bool typed = type.empty() || type.find("ec") != npos || type == "V" || type.starts_with("float");
        if (!typed || std::string_view(")]}>").find(text.back()) == npos) return {};
        text = trimmed(text.substr(open + 1, text.size() - open - 2));
        vector.bracketed = true;
    }
    // Commas part the numbers only if nothing else does; otherwise they may be decimal.
    const char* const between = text.find_first_of(" ;|") == npos ? "," : " ;|";
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(between), text.size());
        std::string_view number = trimmed(text.substr(0, end), ",");
        text.remove_prefix(std::min(end + 1, text.size()));
        if (number.empty()) continue;
        if (number.size() > 1 && number.ends_with('f') && !is_letter(number[number.size() - 2]))
            number.remove_suffix(1);
        if (vector.size == 3 || !looks_numeric(number)) return {};
        vector.axes[vector.size++] = number;
    }
    return vector.size >= 2 ? std::optional(vector) : std::nullopt;
}

std::vector<NamedValue> named_values(std::string_view text) {
    if (text.size() < 7 || text.find_first_of("=:([") == npos) return {};
    NamedValueReader reader;
    // A line of a log starts with its time, which Source puts after an L.
    if (text.starts_with("L ")) text.remove_prefix(2);
    const std::size_t lead = is_digit(text[0]) ? text.find_first_not_of("0123456789.:/- TZ") : 0;
    const std::string_view time = trimmed(text.substr(0, text.substr(0, lead).rfind(' ') + 1), " :-");
    if (time.find_first_of(".:") != npos) reader.values.push_back({"timestamp", time});
    reader.read(text.substr(time.size()), "", 0);
    if (reader.axes < 2) return {};
    const bool has_action =
        std::ranges::any_of(reader.values, [](const NamedValue& value) { return among(value.name, "action Action"); });
    if (!reader.action.empty() && !has_action) reader.values.push_back({"action", reader.action});
    return std::move(reader.values);
}

bool is_printed_place(std::string_view text) {
    const auto vector = printed_vector(text);
    return (vector && (vector->bracketed || vector->size == 3)) || !named_values(text).empty();
}

}  // namespace footfall::import
