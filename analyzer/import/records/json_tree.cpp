#include "analyzer/import/records/json_tree.hpp"

#include <simdjson.h>

#include <algorithm>
#include <vector>

#include "analyzer/import/records/names.hpp"

namespace footfall::import {

namespace json = simdjson::ondemand;

struct JsonTree::State {
    json::parser parser;
    std::string padded;
    std::vector<JsonNode> nodes;
    const char* counted_to = nullptr;  ///< Null if the text is all one line.
    std::uint32_t line = 0;

    bool add_members(json::value value, std::size_t depth) {
        json::object object;
        if (value.get_object().get(object) != simdjson::SUCCESS) return false;
        for (auto member : object) {
            std::string_view key;
            json::value inner;
            if (member.unescaped_key().get(key) != simdjson::SUCCESS ||
                member.value().get(inner) != simdjson::SUCCESS || !add(key, inner, depth + 1))
                return false;
        }
        return true;
    }

    bool add_items(json::value value, std::size_t depth) {
        json::array array;
        if (value.get_array().get(array) != simdjson::SUCCESS) return false;
        for (auto item : array) {
            json::value inner;
            if (item.get(inner) != simdjson::SUCCESS || !add({}, inner, depth + 1)) return false;
        }
        return true;
    }

    bool add(std::string_view key, json::value value, std::size_t depth) {
        const std::string_view token = trimmed(value.raw_json_token());
        if (token.empty() || depth > max_json_depth) return false;
        if (counted_to != nullptr) {
            line += static_cast<std::uint32_t>(std::count(counted_to, token.data(), '\n'));
            counted_to = token.data();
        }
        const std::size_t index = nodes.size();
        JsonNode& node = nodes.emplace_back(JsonNode{.key = key, .line = line});
        if (token[0] == '"') {
            node.type = JsonNode::Type::text;
            return value.get_string().get(node.text) == simdjson::SUCCESS;
        }
        if (token[0] != '{' && token[0] != '[') {
            // Taking scalars as written also lets through the NaN that Python and Godot write.
            if (token != "null") node.text = token;
            return std::string_view(",:]}").find(token[0]) == std::string_view::npos;
        }
        node.type = token[0] == '{' ? JsonNode::Type::object : JsonNode::Type::array;
        const bool sound = token[0] == '{' ? add_members(value, depth) : add_items(value, depth);
        nodes[index].size = static_cast<std::uint32_t>(nodes.size() - index);
        return sound;
    }
};

JsonTree::JsonTree() : state_(std::make_unique<State>()) {}
JsonTree::~JsonTree() = default;

const JsonNode* JsonTree::parse(std::string_view text) {
    State& state = *state_;
    state.nodes.clear();
    state.line = 0;
    // The parser doesn't look where it's going, so it is given only text that closes what it opens.
    const bool closed =
        (text.starts_with('{') && text.ends_with('}')) || (text.starts_with('[') && text.ends_with(']'));
    if (!closed) return nullptr;
    // Each value but the root follows a comma or a bracket. Growing by halves would treble a large tree's memory.
    if (text.size() > 1U << 16U)
        state.nodes.reserve(1 + static_cast<std::size_t>(std::ranges::count_if(text, [](char letter) {
                                return letter == ',' || letter == '{' || letter == '[';
                            })));
    state.padded.reserve(text.size() + simdjson::SIMDJSON_PADDING);
    state.padded.assign(text).append(simdjson::SIMDJSON_PADDING, ' ');
    state.counted_to = text.find('\n') == std::string_view::npos ? nullptr : state.padded.data();
    json::document document;
    json::value root;
    const bool sound = state.parser.iterate(state.padded.data(), text.size(), state.padded.size()).get(document) ==
                           simdjson::SUCCESS &&
                       document.get_value().get(root) == simdjson::SUCCESS && state.add({}, root, 1);
    return sound ? state.nodes.data() : nullptr;
}

std::size_t JsonTree::fault_line() const { return state_->line; }

}  // namespace footfall::import
