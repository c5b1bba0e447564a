#pragma once

#include <QString>
#include <filesystem>

#include "schema/session/error.hpp"

/// Between the model's UTF-8 and Qt's text. Names from files must never be read as markup.
namespace footfall::desktop {

inline QString to_qt(const std::string& text) { return QString::fromStdString(text); }
inline QString name_of(const std::filesystem::path& path) { return to_qt(session::to_utf8(path)); }
inline std::filesystem::path to_path(const QString& text) { return session::path_from_utf8(text.toStdString()); }

/// Tooltips can't be told to stay plain, so this is markup that shows the text as it is.
inline QString plain_tip(const QString& text) {
    return "<p style='white-space:pre-wrap'>" + text.toHtmlEscaped() + "</p>";
}

/// For a menu or a button, where `&` would mark a shortcut, and a tab would begin one.
inline QString plain_caption(const QString& text) { return text.simplified().replace('&', "&&"); }

}  // namespace footfall::desktop
