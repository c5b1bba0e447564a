#pragma once

#include <QStringList>
#include <functional>

#include "analyzer/import/options.hpp"

namespace footfall::import_dialog {

inline std::filesystem::path to_path(const QString& text) { return text.toStdU16String(); }
inline QString to_text(const std::filesystem::path& path) { return QString::fromStdU16String(path.u16string()); }

/// What the user has chosen so far, as the text of the command line's options. It need not be valid.
class Choices {
public:
    [[nodiscard]] QStringList all(const std::string& setting) const;
    [[nodiscard]] QString one(const std::string& setting) const { return all(setting).value(0); }

    /// Empty values are dropped. Both call `on_change`.
    void set(const std::string& setting, QStringList values);
    void set_all(const import::Mapping& mapping);

    /// Throws `std::invalid_argument`.
    [[nodiscard]] import::Mapping mapping() const;

    std::function<void()> on_change = [] {};

private:
    std::map<std::string, QStringList> values_;
};

/// The mapping that was last used for logs with these columns, less what changes from one playtest to the next.
std::optional<import::Mapping> remembered_mapping(const std::vector<std::string>& columns);
void remember_mapping(const std::vector<std::string>& columns, import::Mapping mapping);

}  // namespace footfall::import_dialog
