#include "analyzer/import_dialog/choices.hpp"

#include <QDir>
#include <QStandardPaths>
#include <set>

#include "analyzer/import/levels/shelf.hpp"
#include "analyzer/import/settings.hpp"
#include "schema/session/content_hash.hpp"
#include "schema/session/error.hpp"

namespace footfall::import_dialog {
namespace {

std::filesystem::path memory_of(const std::vector<std::string>& columns) {
    session::ContentHash hash;
    for (const std::string& name : std::set(columns.begin(), columns.end())) hash.add_text(name);
    return to_path(QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation)) / "footfall" / "mappings" /
           (hash.hex() + ".json");
}

}  // namespace

QStringList Choices::all(const std::string& setting) const {
    const auto found = values_.find(setting);
    return found == values_.end() ? QStringList() : found->second;
}

void Choices::set(const std::string& setting, QStringList values) {
    values.removeAll(QString());
    if (std::exchange(values_[setting], values) != values) on_change();
}

void Choices::set_all(const import::Mapping& mapping) {
    values_.clear();
    for (const import::Setting& setting : import::settings()) {
        for (const std::string& value : setting.write(mapping))
            values_[setting.name].append(QString::fromStdString(value));
    }
    on_change();
}

import::Mapping Choices::mapping() const {
    import::Mapping mapping;
    for (const auto& [setting, values] : values_) {
        for (const QString& value : values) import::apply_setting(mapping, setting, value.toStdString());
    }
    return mapping;
}

std::optional<import::Mapping> remembered_mapping(const std::vector<std::string>& columns) try {
    import::Mapping mapping = import::load_mapping(memory_of(columns));
    std::erase_if(mapping.levels, [](const import::LevelChoice& level) {
        return !import::is_template(level.file) && !QFileInfo::exists(to_text(level.file));
    });
    return mapping == import::Mapping{} ? std::nullopt : std::optional(mapping);
} catch (const session::FileError&) {
    return {};
}

void remember_mapping(const std::vector<std::string>& columns, import::Mapping mapping) try {
    // The next log with these columns may be of another build, or of jumps and not deaths.
    mapping.build.clear();
    mapping.kind.clear();
    QDir().mkpath(to_text(memory_of(columns).parent_path()));
    import::save_mapping(mapping, memory_of(columns));
} catch (const session::FileError&) {  // NOLINT(bugprone-empty-catch): the import itself is done
}

}  // namespace footfall::import_dialog
