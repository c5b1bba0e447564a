#include "analyzer/import/records/json_records.hpp"

#include <algorithm>

#include "analyzer/import/records/flattener.hpp"
#include "analyzer/import/records/names.hpp"
#include "analyzer/import/records/printed_values.hpp"

namespace footfall::import {
namespace {

using Type = JsonNode::Type;
using Around = std::shared_ptr<const Surroundings>;

constexpr std::size_t most_inherited = 48;
constexpr std::size_t longest_inherited = 1024;

bool is_place_text(const JsonNode& node) { return node.type == Type::text && is_printed_place(node.text); }

bool names_a_kind(std::string_view name) {
    const std::string kind = kind_named(name);
    return !kind.empty() && kind != "event";
}

bool is_axis(const JsonNode& member) { return !member.nests() && meaning_of(member.key).axis.has_value(); }

/// How long the arrays are in an object that has one for each axis, or 0.
std::size_t column_length(const JsonNode& object) {
    std::size_t length = 0;
    for (const JsonNode& member : object) {
        if (is_column(member) && length == 0 && meaning_of(member.key).axis == 0) length = member.size - 1;
    }
    return length;
}

/// Whether there is a place in it, at any depth.
bool has_place(const JsonNode& node) {
    if (!node.nests()) return is_place_text(node);
    const auto names_axis = [](const JsonNode& item) { return meaning_of((*item.begin()).text).axis.has_value(); };
    if (is_attribute_list(node) && node.any(names_axis)) return true;
    return is_vector(node) || column_length(node) > 0 || node.any(is_axis) || node.any(has_place);
}

/// Whether an object's keys are ids, as a database's export has them, so that it is really a list.
bool is_keyed_list(const JsonNode& node) {
    if (node.type != Type::object || node.size == 1 || !node.all([](const JsonNode& item) { return item.nests(); }))
        return false;
    const auto has_id = [](const JsonNode& item) {
        const bool numbered = std::ranges::any_of(item.key, is_digit) && !meaning_of(item.key).whole_place;
        return numbered || item.key.starts_with('-');
    };
    const bool plural = node.key.ends_with('s') && role_of_items(node.key);
    return (plural || node.all(has_id)) && has_place(node);
}

bool is_list_of_places(const JsonNode& node) {
    if (node.type == Type::array) return !is_vector(node) && !is_attribute_list(node) && node.any(has_place);
    return column_length(node) > 0 || is_keyed_list(node);
}

bool is_list_of_rows(const JsonNode& node) {
    return node.type == Type::array && !is_attribute_list(node) &&
           node.any([](const JsonNode& item) { return item.nests(); });
}

using ListTest = bool (*)(const JsonNode&);

bool leads_to(const JsonNode& node, ListTest is_list) {
    if (!node.nests()) return false;
    return is_list(node) ||
           (node.type == Type::object && node.any([&](const JsonNode& member) { return leads_to(member, is_list); }));
}

bool has_own_position(const JsonNode& object) {
    return object.any([](const JsonNode& member) {
        const Meaning meaning = meaning_of(member.key);
        return meaning.owner.empty() && (meaning.axis || meaning.whole_place) && !is_list_of_places(member);
    });
}

class Finder {
public:
    explicit Finder(std::deque<JsonRecord>& records) : records_(records) {}

    /// `name` is that of the list or the member that the node is, or is in.
    void visit(const JsonNode& node, std::string_view name, const Around& around) {
        // Places under names of the game's own can't be seen from here, so any list will do if there are none.
        const ListTest is_list = has_place(node) ? is_list_of_places : is_list_of_rows;
        if (!leads_to(node, is_list)) {
            records_.push_back({&node, around});
        } else if (is_list(node)) {
            visit_list(node, name, around);
        } else {
            visit_holder(node, name, around, is_list);
        }
    }

private:
    static std::shared_ptr<Surroundings> copy_of(const Around& around) {
        return around ? std::make_shared<Surroundings>(*around) : std::make_shared<Surroundings>();
    }

    static Around with_value(const Around& around, Role role, std::string_view value) {
        const auto more = copy_of(around);
        more->values.emplace(more->values.begin(), name_of(role), value);
        return more;
    }

    void visit_list(const JsonNode& list, std::string_view name, const Around& around) {
        const auto inside = copy_of(around);
        // In {"deaths": {"items": [...]}}, the outer name is the one that says something.
        if (kind_named(inside->array).empty() || names_a_kind(name)) inside->array = name;
        if (const std::size_t rows = column_length(list); rows > 0) return records_.push_back({&list, inside, rows});
        for (const JsonNode& item : list) {
            std::optional<Role> role;
            if (list.type == Type::object) {
                role = role_of_items(name);
                if (!role && leads_to(item, is_list_of_places))
                    role = role_of_numbered(item.key).value_or(Role::session);
            }
            visit(item, name, role ? with_value(inside, *role, item.key) : inside);
        }
    }

    void visit_holder(const JsonNode& object, std::string_view name, const Around& around, ListTest is_list) {
        const bool is_record = has_own_position(object);
        if (is_record) records_.push_back({&object, around});
        const auto inside = std::make_shared<Surroundings>();
        for (const JsonNode& member : object) {
            // A database's dump gives a table's name beside its rows.
            const bool is_title =
                among(member.key, "name Name table") && names_a_kind(member.text) && sounds_like_a_kind(member.text);
            if (is_title) inside->array = member.text;
            if (among(member.key, "columns fields header headers") && is_column(member)) inside->header = &member;
            const bool is_kind =
                is_record && among(meaning_of(member.key).plain, "kind event eventname eventtype type");
            if (!is_kind && !is_title && !leads_to(member, is_list))
                inherit(name_within(name, member.key), member, *inside);
        }
        if (around) inside->values.insert(inside->values.end(), around->values.begin(), around->values.end());
        if (inside->values.size() > most_inherited) inside->values.resize(most_inherited);
        if (!is_record && names_a_kind(name) && sounds_like_a_kind(name)) inside->array = name;
        for (const JsonNode& member : object) {
            if (!leads_to(member, is_list)) continue;
            const auto role = role_of_numbered(member.key);
            visit(member, member.key, role ? with_value(inside, *role, member.key) : inside);
        }
    }

    static void inherit(const std::string& name, const JsonNode& node, Surroundings& into) {
        if (node.type == Type::object) {
            for (const JsonNode& member : node) inherit(nested_name(name, member.key), member, into);
        } else if (!node.nests() && into.values.size() < most_inherited && node.text.size() <= longest_inherited &&
                   !is_axis(node) && !is_place_text(node)) {
            into.values.emplace_back(name, node.text);
        }
    }

    std::deque<JsonRecord>& records_;
};

}  // namespace

void find_records(const JsonNode& root, std::deque<JsonRecord>& records) {
    // Most records hold no list, and need no closer look.
    const auto may_be_list = [](const JsonNode& node) {
        if (node.type == Type::array) return node.size > 1 && (!is_vector(node) || among(node.key, "x X"));
        return node.size > 2 && node.all([](const JsonNode& member) { return member.nests(); });
    };
    if (std::any_of(&root, &root + root.size, may_be_list)) return Finder(records).visit(root, {}, nullptr);
    records.push_back({&root, nullptr});
}

bool is_column(const JsonNode& node) {
    // pandas writes a column as an object whose keys count from 0.
    return node.size > 1 && (node.type == Type::array || (*node.begin()).key == "0") &&
           node.all([](const JsonNode& item) { return !item.nests(); });
}

std::string name_within(std::string_view array, std::string_view key) {
    const bool bare = among(key, "id Id ID name Name");
    const auto role = bare ? role_of_items(array) : std::nullopt;
    return nested_name(role ? name_of(*role) : "", key);
}

}  // namespace footfall::import
