#include "analyzer/import/records/log_reader.hpp"

#include <QRegularExpression>

#include "analyzer/import/records/json_reader.hpp"
#include "analyzer/import/records/table_reader.hpp"

namespace footfall::import {

std::unique_ptr<LogReader> open_log(const std::filesystem::path& file, const ByRole& known_columns) {
    auto text = std::make_unique<TextFile>(file);
    std::string start;
    text->read(start);

    // A few lines of title may come first, but not the rows of a table.
    static const QRegularExpression json(
        R"(\A((?:\s*+(?:(?:#|//)[^\n]*|[^\n"{\[,;\t|]*(?:[,;][^\n"{\[,;\t|]*)?)\n){0,8}?\s*))"
        R"((?:(?:\[\s*)*\{\s*(?:"|\}|\z)|\[\s*[\[\]]|\[\s*"\(|)"
        R"(\[(?:"[^"\n]*"|[-\d.]+)(?:, ?(?:"[^"\n]*"|[-+\w.]+)){3,}+\],?\s*(?:\n|\z)))");
    const QRegularExpressionMatch match = json.match(QString::fromUtf8(start.substr(0, 16 << 10)));
    if (!match.hasMatch()) return read_table(std::move(text), std::move(start), known_columns);
    const QByteArray title = match.capturedView(1).toUtf8();
    start.erase(0, static_cast<std::size_t>(title.size()));
    return read_json(std::move(text), std::move(start), static_cast<std::size_t>(title.count('\n')) + 1);
}

}  // namespace footfall::import
