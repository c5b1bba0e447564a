#include "game/sim/settings_file.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <fstream>
#include <sstream>

namespace footfall::sim {
namespace {

namespace fs = std::filesystem;
using session::FileError;

constexpr std::uintmax_t max_bytes = 64U << 10U;

toml::table parse(const fs::path& file) {
    session::require_content(file);
    if (fs::file_size(file) > max_bytes) throw FileError(file, "a settings file may be at most 64 KB");
    try {
        std::ifstream text(file, std::ios::binary);
        return toml::parse(text);
    } catch (const toml::parse_error& error) {
        throw FileError(file, error.source().begin.line, std::string(error.description()));
    }
}

/// Each call stores the node's value, or returns what it should have been.
struct Take {
    const toml::node& node;
    const Setting& setting;

    [[nodiscard]] std::optional<double> number(const toml::node& from) const {
        const double value = from.is_number() ? from.value_or(double{NAN}) : NAN;
        return value >= setting.least && value <= setting.most ? std::optional(value) : std::nullopt;
    }
    [[nodiscard]] std::string range(const char* what) const {
        return fmt::format("{} from {} to {}", what, setting.least, setting.most);
    }

    std::string operator()(float* to) const {
        const auto value = number(node);
        if (value) *to = static_cast<float>(*value);
        return value ? "" : range("a number");
    }
    std::string operator()(int* to) const {
        const auto value = number(node);
        if (!value || *value != std::round(*value)) return range("a whole number");
        *to = static_cast<int>(*value);
        return "";
    }
    std::string operator()(bool* to) const {
        *to = node.value_or(*to);
        return node.is_boolean() ? "" : "true or false";
    }
    std::string operator()(std::string* to) const {
        *to = node.value_or(*to);
        return node.is_string() ? "" : "text in quotes";
    }
    std::string operator()(glm::vec3* to) const {
        const toml::array* const list = node.as_array();
        for (int i = 0; i < 3; ++i) {
            const bool three = list != nullptr && list->size() == 3;
            const auto value = three ? number((*list)[static_cast<std::size_t>(i)]) : std::nullopt;
            if (!value) return range("three numbers in brackets, each");
            (*to)[i] = static_cast<float>(*value);
        }
        return "";
    }
    std::string operator()(std::vector<std::string>* to) const {
        const toml::array* const list = node.as_array();
        if (list == nullptr || !(list->empty() || list->is_homogeneous<std::string>()))
            return "a list in brackets of text in quotes";
        to->clear();
        to->reserve(list->size());
        for (const toml::node& item : *list) to->push_back(item.value_or(std::string()));
        return "";
    }
};

std::string in_quotes(std::string_view text) {
    std::ostringstream out;
    out << toml::toml_formatter(toml::value(std::string(text)), toml::format_flags::allow_unicode_strings);
    return out.str();
}

struct Write {
    std::string operator()(const auto* value) const { return fmt::format("{}", *value); }
    std::string operator()(const std::string* text) const { return in_quotes(*text); }
    std::string operator()(const glm::vec3* v) const { return fmt::format("[{}, {}, {}]", v->x, v->y, v->z); }
    std::string operator()(const std::vector<std::string>* list) const {
        std::vector<std::string> items(list->size());
        std::ranges::transform(*list, items.begin(), in_quotes);
        return fmt::format("[{}]", fmt::join(items, ", "));
    }
};

template <class Item>
std::string names_of(std::span<const Item> items, std::string_view Item::* name) {
    std::vector<std::string_view> names(items.size());
    std::ranges::transform(items, names.begin(), name);
    return fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace

struct SettingsFile::Table : toml::table {
    explicit Table(toml::table parsed) : toml::table(std::move(parsed)) {}
};

SettingsFile::SettingsFile(const fs::path& file) : file_(file), root_(std::make_unique<Table>(parse(file))) {
    for (const auto& [key, node] : *root_) {
        if (!node.is_table())
            throw FileError(file, key.source().begin.line, fmt::format("'{}' must be under a [section]", key.str()));
    }
}

SettingsFile::~SettingsFile() = default;

std::vector<std::string> SettingsFile::section_names() const {
    std::vector<std::string> names;
    names.reserve(root_->size());
    for (const auto& [key, node] : *root_) names.emplace_back(key.str());
    return names;
}

void SettingsFile::read(const Section& section) const {
    const toml::table* const table = root_->get_as<toml::table>(section.name);
    if (section.on != nullptr) *section.on = table != nullptr;
    if (table == nullptr && section.on != nullptr) return;
    if (table == nullptr) throw FileError(file_, fmt::format("the section [{}] is missing", section.name));
    for (const auto& [key, node] : *table) {
        const auto setting = std::ranges::find(section.settings, key.str(), &Setting::key);
        if (setting == section.settings.end()) {
            throw fault(section.name, key.str(),
                        fmt::format("[{}] has no setting '{}'. It has: {}", section.name, key.str(),
                                    names_of<Setting>(section.settings, &Setting::key)));
        }
        if (const std::string wanted = std::visit(Take{node, *setting}, setting->value); !wanted.empty())
            throw fault(section.name, key.str(), fmt::format("{} must be {}", key.str(), wanted));
    }
    for (const Setting& setting : section.settings) {
        if (setting.need == Setting::Need::required && !table->contains(setting.key))
            throw fault(section.name, {}, fmt::format("[{}] lacks {}", section.name, setting.key));
    }
}

void SettingsFile::read_only(std::span<const Section> sections) const {
    for (const std::string& name : section_names()) {
        if (std::ranges::find(sections, name, &Section::name) != sections.end()) continue;
        throw fault(name, {},
                    fmt::format("'{}' is not a section of this file, which may have: {}", name,
                                names_of(sections, &Section::name)));
    }
    for (const Section& section : sections) read(section);
}

FileError SettingsFile::fault(std::string_view section, std::string_view key, const std::string& cause) const {
    const toml::node* node = (*root_)[section][key].node();
    if (node == nullptr) node = root_->get(section);
    return node == nullptr ? FileError(file_, cause) : FileError(file_, node->source().begin.line, cause);
}

std::string to_toml(std::span<const Section> sections) {
    std::string text;
    for (const Section& section : sections) {
        if (section.on != nullptr && !*section.on) continue;
        text += fmt::format("[{}]\n", section.name);
        for (const Setting& setting : section.settings) {
            const auto write = [](const auto* value) { return Write()(value); };
            text += fmt::format("{} = {}\n", setting.key, std::visit(write, setting.value));
        }
    }
    return text;
}

std::vector<fs::path> settings_files(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code missing;
    for (const auto& item : fs::directory_iterator(folder, missing)) {
        // Editors keep hidden locks and copies beside a file that is open.
        const bool hidden = session::to_utf8(item.path().filename()).starts_with('.');
        if (!hidden && (item.path().extension() == ".toml" || item.path().extension() == ".TOML"))
            files.push_back(item.path());
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace footfall::sim
