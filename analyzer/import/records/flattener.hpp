#pragma once

#include <deque>
#include <set>
#include <utility>

#include "analyzer/import/records/json_tree.hpp"
#include "analyzer/import/records/rows.hpp"
#include "schema/session/dictionary.hpp"

namespace footfall::import {

/// Builds flat records out of nested values: `{"pos": [1, 2]}` gives `pos.x` and `pos.y`. It owns their shapes, and
/// throws `Refusal` past the limits on them.
class Flattener {
public:
    /// Where it can't be told by its brackets, a cell holds several values only if its name or its column says so.
    enum class Look : std::uint8_t { at_brackets, closely };

    /// Adds the text as it is.
    void add_plain(std::string_view name, std::string_view text);
    /// Adds the text, or the values in it if it is JSON, a vector or a list of named values.
    void add_text(std::string_view name, std::string_view text, Look look);
    void add_json(std::string_view name, const JsonNode& node);

    /// What is added from here on comes from around the record.
    void end_own() { own_ = count_; }
    void end_record(std::size_t line, std::string_view array = {});
    void add_unreadable(std::size_t line, std::string_view cause);

    [[nodiscard]] std::size_t bytes() const { return rows_.text.size() + rows_.cells.size() * sizeof(Cell); }
    Rows take() { return std::exchange(rows_, {}); }

    /// The shape of a row with just these names.
    const Shape& shape_of(const std::vector<std::string>& names);

private:
    bool add_embedded_json(std::string_view name, std::string_view text);
    void add_array(std::string_view name, const JsonNode& array);
    const Shape& finish_shape(std::size_t line, std::string_view array);

    Rows rows_;
    std::string names_;  ///< Those of the open record, each ended by a zero.
    std::size_t count_ = 0;
    std::size_t own_ = SIZE_MAX;

    std::deque<Shape> shapes_;
    session::TextMap<const Shape*> shapes_by_names_;
    std::set<std::string, std::less<>> all_names_;
    std::size_t shape_bytes_ = 0;

    JsonTree embedded_;
    bool in_embedded_ = false;
};

/// Whether an array is two or three numbers.
bool is_vector(const JsonNode& array);

/// Whether it is like [{"name": "x", "value": 1}], which is how Unreal's and Firebase's analytics write an object.
bool is_attribute_list(const JsonNode& array);

/// "a.b", or just "b" if `outer` is empty.
std::string nested_name(std::string_view outer, std::string_view inner);

}  // namespace footfall::import
