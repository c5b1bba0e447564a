#pragma once

#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "analyzer/import/records/json_tree.hpp"

namespace footfall::import {

/// What the objects and arrays around a record say of it.
struct Surroundings {
    /// Names and values, the nearest first.
    std::vector<std::pair<std::string, std::string_view>> values;
    std::string_view array;
    const JsonNode* header = nullptr;  ///< The names of the items, for a record that is an array.
};

struct JsonRecord {
    const JsonNode* node = nullptr;
    std::shared_ptr<const Surroundings> around;  ///< Null for a value that is a record by itself.
    /// For an object of columns, as in {"x": [1, 2], "y": [3, 4]}: how many records it is.
    std::size_t rows = 0;
};

/// Appends the records in one outermost value, in the order written. They last as long as its tree.
void find_records(const JsonNode& root, std::deque<JsonRecord>& records);

/// Whether it is a list of plain values.
bool is_column(const JsonNode& node);

/// `key`, or for the bare "id" or "name" of an item in "players", "tester.id" or "tester.name".
std::string name_within(std::string_view array, std::string_view key);

}  // namespace footfall::import
