#pragma once

#include <span>

#include "analyzer/import/options.hpp"

/// A mapping as text. The command line's options and a saved mapping have the same names and values.
namespace footfall::import {

struct Setting {
    const char* name;
    const char* form;
    const char* help;
    bool repeats;
    /// Throws `std::invalid_argument`, which says what is wanted.
    void (*read)(Mapping& mapping, const std::string& value);
    std::vector<std::string> (*write)(const Mapping& mapping);
};

std::span<const Setting> settings();

/// Throws `std::invalid_argument` for an unknown name too.
void apply_setting(Mapping& mapping, std::string_view name, const std::string& value);

/// Both throw `FileError`. In the file, the paths of levels start from its own folder.
Mapping load_mapping(const std::filesystem::path& file);
void save_mapping(const Mapping& mapping, const std::filesystem::path& file);

/// The `footfall import` command that does the same, quoted for a shell.
std::string command_line(const Options& options);

}  // namespace footfall::import
