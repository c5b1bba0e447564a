#pragma once

#include <filesystem>
#include <glm/vec3.hpp>
#include <memory>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "schema/session/error.hpp"

namespace footfall::sim {

/// One key of a TOML file, and where its value goes.
struct Setting {
    enum class Need : std::uint8_t { required, optional };

    std::string_view key;
    std::variant<float*, int*, bool*, std::string*, glm::vec3*, std::vector<std::string>*> value;
    double least = 0;
    double most = 1000;
    Need need = Need::required;
};

/// A setting that keeps its value if the file leaves it out.
inline Setting maybe(Setting setting) {
    setting.need = Setting::Need::optional;
    return setting;
}

struct Section {
    std::string_view name;
    bool* on = nullptr;  ///< Null for one that can't be left out.
    std::vector<Setting> settings;
};

/// A TOML file of sections. Every mistake throws `FileError`, with the line and the key.
class SettingsFile {
public:
    explicit SettingsFile(const std::filesystem::path& file);
    SettingsFile(const SettingsFile&) = delete;
    SettingsFile& operator=(const SettingsFile&) = delete;
    ~SettingsFile();

    [[nodiscard]] std::vector<std::string> section_names() const;

    void read(const Section& section) const;

    /// Reads them all, and refuses any other.
    void read_only(std::span<const Section> sections) const;

    /// For a value that is wrong in a way that only the caller can tell. With no key, it is the section's line.
    [[nodiscard]] session::FileError fault(std::string_view section, std::string_view key,
                                           const std::string& cause) const;

private:
    struct Table;

    std::filesystem::path file_;
    std::unique_ptr<Table> root_;
};

/// The sections that are on, as TOML: the same text for equal values, however their files were laid out.
std::string to_toml(std::span<const Section> sections);

/// The folder's `.toml` files, by name.
std::vector<std::filesystem::path> settings_files(const std::filesystem::path& folder);

}  // namespace footfall::sim
