#pragma once

#include <cstdint>
#include <memory>
#include <string_view>

namespace footfall::import {

inline constexpr std::size_t max_json_depth = 64;

/// One value of a `JsonTree`. What it holds follows it in memory.
struct JsonNode {
    enum class Type : std::uint8_t { scalar, text, object, array };

    std::string_view key;
    /// A string's content, or any other scalar as it was written, so that long ids lose no digits. Empty for null.
    std::string_view text;
    std::uint32_t size = 1;  ///< In nodes, itself included.
    std::uint32_t line = 0;  ///< Counted from the start of the tree's text, from 0.
    Type type = Type::scalar;

    [[nodiscard]] bool nests() const { return type == Type::object || type == Type::array; }

    struct Iterator {
        const JsonNode* node;
        const JsonNode& operator*() const { return *node; }
        void operator++() { node += node->size; }
        bool operator==(const Iterator&) const = default;
    };
    [[nodiscard]] Iterator begin() const { return {this + 1}; }
    [[nodiscard]] Iterator end() const { return {this + size}; }

    [[nodiscard]] bool any(auto test) const {
        for (const JsonNode& member : *this) {
            if (test(member)) return true;
        }
        return false;
    }
    [[nodiscard]] bool all(auto test) const {
        return !any([&](const JsonNode& member) { return !test(member); });
    }
};

/// Parses one JSON object or array at a time, with simdjson.
class JsonTree {
public:
    JsonTree();
    JsonTree(const JsonTree&) = delete;
    JsonTree& operator=(const JsonTree&) = delete;
    ~JsonTree();

    /// The root, which lasts until the next call. Null if the text isn't JSON, and `fault_line` then says where.
    const JsonNode* parse(std::string_view text);

    [[nodiscard]] std::size_t fault_line() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace footfall::import
