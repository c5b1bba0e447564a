#include "analyzer/import/log_files.hpp"

#include <QFile>
#include <QRegularExpression>
#include <algorithm>
#include <set>

#include "analyzer/import/levels/level_file.hpp"
#include "analyzer/import/records/names.hpp"
#include "analyzer/import/records/text_file.hpp"
#include "schema/session/content_hash.hpp"

namespace footfall::import {
namespace {

namespace fs = std::filesystem;
using session::FileError;

/// Matches the end of a path. `{role}` and `*` stay within one name, and take as little as they can.
QRegularExpression path_pattern(const std::string& pattern) {
    static const QRegularExpression part(R"(\{([^{}]*)\}|\*\*/|\*|\?|[^{*?]+|\{)");
    QString expression = "(?:^|/)";
    for (const auto& match : part.globalMatch(QString::fromStdString(pattern).replace('\\', '/'))) {
        static const std::map<QString, QString> wildcards{{"**/", "(?:.*/)?"}, {"*", "[^/]*?"}, {"?", "[^/]"}};
        if (!match.hasCaptured(1)) {
            const auto wildcard = wildcards.find(match.captured());
            expression += wildcard != wildcards.end() ? wildcard->second : QRegularExpression::escape(match.captured());
        } else if (among(match.captured(1).toStdString(), "build tester session level kind role team")) {
            // A second {tester} must say what the first did.
            const QString group = "(?<" + match.captured(1) + '>';
            expression += expression.contains(group) ? "\\k<" + match.captured(1) + '>' : group + "[^/]+?)";
        } else {
            throw FileError(session::path_from_utf8(pattern),
                            "a pattern may hold {build}, {tester}, {session}, {level}, {kind}, {role}, {team} and *");
        }
    }
    return QRegularExpression(expression + '$', QRegularExpression::CaseInsensitiveOption);
}

std::optional<ByRole> labels_of(const fs::path& file, const QRegularExpression& pattern) {
    const auto match =
        pattern.match(QString::fromStdU16String(fs::absolute(file).lexically_normal().generic_u16string()));
    if (!match.hasMatch()) return {};
    ByRole labels;
    for (const QString& name : pattern.namedCaptureGroups()) {
        if (const auto role = find_role(name.toStdString())) labels[*role] = match.captured(name).toStdString();
    }
    return labels;
}

std::vector<fs::path> files_under(const fs::path& folder) {
    std::vector<fs::path> files;
    std::error_code error;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        const std::string name = session::to_utf8(entry->path().filename());
        if (name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX") {
            entry.disable_recursion_pending();
        } else if (std::error_code gone; entry->is_regular_file(gone) && may_be_log(entry->path())) {
            files.push_back(entry->path());
        }
    }
    if (error) throw FileError(folder, error.message());
    std::ranges::sort(files);
    return files;
}

void add_folder(const fs::path& folder, const std::string& pattern, std::vector<LogFile>& logs) {
    const QRegularExpression expression = path_pattern(pattern.empty() ? "*" : pattern);
    const std::size_t before = logs.size();
    for (const fs::path& file : files_under(folder)) {
        if (auto labels = labels_of(file, expression)) logs.push_back({file, std::move(*labels), true});
    }
    if (logs.size() == before)
        throw FileError(folder,
                        pattern.empty() ? "there are no logs in this folder" : "no log here matches " + pattern);
}

void add_given(const fs::path& given, const std::string& pattern, std::vector<LogFile>& logs) {
    const std::string text = session::to_utf8(given);
    const std::size_t wildcard = text.find_first_of("{*");
    std::error_code missing;
    if (fs::is_directory(given, missing)) return add_folder(given, pattern, logs);
    if (wildcard != std::string::npos && !fs::exists(given, missing)) {
        const std::size_t start = text.find_last_of("/\\", wildcard) + 1;
        return add_folder(session::path_from_utf8(start == 0 ? "." : text.substr(0, start)), text.substr(start), logs);
    }
    session::require_content(given);
    if (is_level_file(given)) throw FileError(given, "this is a level, not a log; give it with --level");
    if (is_database(given))
        throw FileError(given,
                        "this is a database, not a log; 'footfall merge' gathers session files, and any other must be "
                        "saved as CSV or JSON");
    const auto labels = labels_of(given, path_pattern(pattern.empty() ? "*" : pattern));
    if (!labels) throw FileError(given, "its name doesn't match " + pattern);
    logs.push_back({given, *labels});
}

/// Both ends are enough to know a log by, and cost nothing however long it is.
std::string fingerprint(QFile& file, qint64 bytes) {
    constexpr qint64 end_bytes = 256 << 10;
    session::ContentHash hash;
    for (const qint64 start : {qint64{0}, std::max<qint64>(bytes - end_bytes, 0)}) {
        file.seek(start);
        hash.add_text(file.read(std::min(bytes, end_bytes)).toStdString());
    }
    return hash.hex();
}

}  // namespace

bool may_be_log(const fs::path& file) {
    const std::string ending = ending_of(file);
    return !among(ending, ".db .db-wal .db-shm .db-journal .meta .import .md .mtl .bin .dds .pdf .svg .html .ini") &&
           !is_level_file(file);
}

bool is_database(const fs::path& file) {
    QFile source(qt_path(file));
    return source.open(QIODevice::ReadOnly) && source.read(15) == "SQLite format 3";
}

std::string kind_in_name(const fs::path& file) {
    static const QRegularExpression kinds(
        R"((?:^|[^a-z])(?|(death|jump|kill|shot|hit|pickup|spawn|respawn|attack|checkpoint|fall)s(?![a-z])|(damage)))");
    const std::string stem = session::to_utf8(file.stem());
    const std::string kind = kind_named(stem);
    if (kind.find('_') == std::string::npos && sounds_like_a_kind(kind) && !kind.starts_with("mov")) return kind;
    return kinds.match(QString::fromStdString(stem).toLower()).captured(1).toStdString();
}

std::vector<LogFile> find_logs(const Options& options) {
    std::vector<LogFile> logs;
    for (const fs::path& given : options.logs) add_given(given, options.mapping.pattern, logs);
    std::set<fs::path> seen;
    std::erase_if(logs, [&](const LogFile& log) { return !seen.insert(fs::weakly_canonical(log.path)).second; });
    for (LogFile& log : logs) {
        if (const auto named = log.labels.find(Role::kind); named != log.labels.end()) {
            const std::string kind = kind_named(named->second);
            named->second = kind.empty() ? "position" : kind;
        } else if (logs.size() > 1 || log.found || options.add) {
            log.labels[Role::kind] = kind_in_name(log.path);
        }
        log.labels.emplace(Role::build, options.mapping.build);
        std::erase_if(log.labels, [](const auto& label) { return label.second.empty(); });
    }
    return logs;
}

session::ImportedLog identify(const LogFile& log) {
    session::ImportedLog entry{.name = session::to_utf8(log.path.filename())};
    for (const auto& [role, label] : log.labels) {
        if (role != Role::kind) entry.name.append(" ").append(name_of(role)).append("=").append(label);
    }
    session::ContentHash path;
    path.add_text(session::to_utf8(fs::weakly_canonical(log.path)));
    entry.path_hash = path.hex();

    QFile file(qt_path(log.path));
    if (!file.open(QIODevice::ReadOnly)) throw FileError(log.path, file.errorString().toStdString());
    // JSON that has grown differs from before in its closing brackets.
    file.seek(std::max<qint64>(file.size() - 256, 0));
    entry.bytes = file.pos();
    entry.bytes +=
        static_cast<qint64>(file.read(256).toStdString().find_last_not_of(std::string_view("]} \t\r\n\0", 7)) + 1);
    entry.fingerprint = fingerprint(file, entry.bytes);
    return entry;
}

bool continues(const LogFile& log, const session::ImportedLog& now, const session::ImportedLog& earlier) {
    if ((now.name != earlier.name && now.path_hash != earlier.path_hash) || now.bytes < earlier.bytes) return false;
    QFile file(qt_path(log.path));
    return file.open(QIODevice::ReadOnly) && fingerprint(file, earlier.bytes) == earlier.fingerprint;
}

}  // namespace footfall::import
