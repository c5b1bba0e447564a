#include "analyzer/import/records/flattener.hpp"

#include <algorithm>
#include <utility>

#include "analyzer/import/records/names.hpp"
#include "analyzer/import/records/printed_values.hpp"
#include "analyzer/import/records/splitter.hpp"
#include "analyzer/import/refusal.hpp"

namespace footfall::import {
namespace {

constexpr std::size_t longest_name = 255;
/// Roughly what the shapes, and the mapper's notes on them, may take.
constexpr std::size_t max_shape_bytes = 96U << 20U;

/// At most `longest_name` bytes, cut between letters.
std::string_view shortened(std::string_view name) {
    std::size_t size = std::min({name.size(), longest_name, name.find('\0')});
    while (size > 0 && size < name.size() && (static_cast<unsigned char>(name[size]) & 0xC0U) == 0x80U) --size;
    return name.substr(0, size);
}

void join_leaves(const JsonNode& node, std::string& text) {
    if (!node.nests()) text.append(text.empty() ? "" : ", ").append(node.text);
    for (const JsonNode& member : node) join_leaves(member, text);
}

}  // namespace

bool is_vector(const JsonNode& array) {
    return array.type == JsonNode::Type::array && (array.size == 3 || array.size == 4) &&
           array.all([](const JsonNode& item) {
               return looks_numeric(item.text) || (item.type == JsonNode::Type::scalar && item.text.empty());
           });
}

bool is_attribute_list(const JsonNode& array) {
    return array.type == JsonNode::Type::array && array.size > 1 && array.all([](const JsonNode& item) {
        if (item.size < 3) return false;
        const JsonNode& name = *item.begin();
        return name.type == JsonNode::Type::text && among(name.key, "name Name key Key") &&
               among((&name)[1].key, "value Value") && item.size == 2 + (&name)[1].size;
    });
}

std::string nested_name(std::string_view outer, std::string_view inner) {
    return std::string(shortened(outer)).append(outer.empty() ? "" : ".").append(shortened(inner));
}

void Flattener::add_plain(std::string_view name, std::string_view text) {
    if (++count_ > max_columns + 1) return;
    names_.append(shortened(name)) += '\0';
    rows_.cells.emplace_back() = rows_.store(text);
}

void Flattener::add_text(std::string_view name, std::string_view text, Look look) {
    const bool bracketed = !text.empty() && (opens_group(text[0]) || text[0] == '<' || text.back() == ')');
    const bool keyed = text.size() > 6 && (text[1] == '=' || text[1] == ':') && is_letter(text[0]);
    const bool spaced = text.find(' ') != std::string_view::npos || std::ranges::count(text, ',') == 2;
    if (look == Look::at_brackets && spaced && meaning_of(name).whole_place) look = Look::closely;
    if (look == Look::at_brackets && !bracketed && !keyed) return add_plain(name, text);

    if (add_embedded_json(name, text)) return;
    if (const auto vector = printed_vector(text); vector && (vector->bracketed || spaced)) {
        for (std::size_t axis = 0; axis < vector->size; ++axis)
            add_plain(nested_name(name, role_names[axis]), vector->axes[axis]);
        return;
    }
    const std::vector<NamedValue> values = named_values(text);
    // A whole line of named values needs no column's number in front of them.
    const auto is_axis = [](const NamedValue& value) { return value.name.size() == 1; };
    const bool nameless = name.starts_with("column ") && !std::ranges::all_of(values, is_axis);
    for (const NamedValue& value : values) add_plain(nested_name(nameless ? "" : name, value.name), value.text);
    if (values.empty()) add_plain(name, text);
}

bool Flattener::add_embedded_json(std::string_view name, std::string_view text) {
    const std::size_t start = text.find('{');
    if (in_embedded_ || start == std::string_view::npos) return false;
    const JsonNode* const root = embedded_.parse(text.substr(start));
    if (root == nullptr) return false;
    in_embedded_ = true;
    add_json(name.starts_with("column ") ? "" : name, *root);
    in_embedded_ = false;
    return true;
}

void Flattener::add_json(std::string_view name, const JsonNode& node) {
    switch (node.type) {
        case JsonNode::Type::scalar: return add_plain(name, node.text);
        case JsonNode::Type::text: return add_text(name, trimmed(node.text), Look::at_brackets);
        case JsonNode::Type::array: return add_array(name, node);
        case JsonNode::Type::object: break;
    }
    // Json.NET writes a Unity vector with its properties, and one of those is another vector.
    for (const JsonNode& member : node) {
        if (name.empty()) {
            add_json(member.key, member);
        } else if (!member.nests() || member.key != "normalized") {
            add_json(nested_name(name, member.key), member);
        }
    }
}

void Flattener::add_array(std::string_view name, const JsonNode& array) {
    std::size_t index = 0;
    if (is_vector(array)) {
        for (const JsonNode& item : array) add_plain(nested_name(name, role_names[index++]), item.text);
    } else if (is_attribute_list(array)) {
        for (const JsonNode& item : array) {
            // Firebase wraps each value in an object that names its type.
            const JsonNode* value = &item + 2;
            const bool typed = value->size > 1 && value[1].key.ends_with("_value");
            if (typed)
                value = std::find_if(value + 1, value + value->size - 1,
                                     [](const JsonNode& each) { return !each.text.empty(); });
            add_json((&item)[1].text, *value);
        }
    } else if (name.empty()) {
        for (const JsonNode& item : array) add_json("column " + std::to_string(++index), item);
    } else {
        std::string text;
        join_leaves(array, text);
        add_plain(name, text);
    }
}

void Flattener::end_record(std::size_t line, std::string_view array) {
    const std::size_t count = count_;
    const Shape& shape = finish_shape(line, array);
    const std::size_t first = rows_.cells.size() - count;
    while (rows_.cells.size() > first && rows_.cells.back().size == 0) rows_.cells.pop_back();
    rows_.records.push_back(
        {line, &shape, static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(rows_.cells.size() - first)});
}

void Flattener::add_unreadable(std::size_t line, std::string_view cause) {
    rows_.records.push_back(rows_.unreadable(line, cause));
}

const Shape& Flattener::shape_of(const std::vector<std::string>& names) {
    for (const std::string& name : names) names_.append(shortened(name)) += '\0';
    count_ = names.size();
    return finish_shape(1, {});
}

const Shape& Flattener::finish_shape(std::size_t line, std::string_view array) {
    const std::size_t count = std::exchange(count_, 0);
    const std::size_t own = std::min(std::exchange(own_, SIZE_MAX), count);
    if (count > max_columns) throw Refusal(too_many_columns, line);
    names_.append(std::to_string(own)).append(1, '\0').append(shortened(array));
    const Shape*& known = shapes_by_names_[names_];
    if (known == nullptr) {
        Shape& shape = shapes_.emplace_back(Shape{shapes_.size(), {}, own, std::string(shortened(array))});
        shape.names.reserve(count);
        for (const char* name = names_.data(); shape.names.size() < count; name += shape.names.back().size() + 1)
            all_names_.insert(shape.names.emplace_back(name));
        shape_bytes_ += 3 * names_.size() + 128 * count + 512;
        if (all_names_.size() > max_columns) throw Refusal(too_many_columns, line);
        if (shape_bytes_ > max_shape_bytes) throw Refusal("the records have too many different sets of keys", line);
        known = &shape;
    }
    names_.clear();
    return *known;
}

}  // namespace footfall::import
