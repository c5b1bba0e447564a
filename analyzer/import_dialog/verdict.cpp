#include "analyzer/import_dialog/verdict.hpp"

#include <QRegularExpression>

#include "analyzer/import_dialog/choices.hpp"

namespace footfall::import_dialog {
namespace {

/// A message with the command line's options called as the dialog's controls are, and folders left off `paths`.
QString in_dialog_terms(QString message, const std::vector<std::filesystem::path>& paths) {
    static const std::vector<std::pair<QRegularExpression, QString>> terms{
        {QRegularExpression(R"((?:, as with --frame \w+|; --frame gives another))"), ""},
        {QRegularExpression(R"((?:with|give) --column \S+(?:(?: or|, or do without with)? --column \S+)*)"),
         "in the menus above the columns"},
        {QRegularExpression(R"(with --position \S+)"), "under Position"},
        {QRegularExpression(R"(with --dates dmy or --dates mdy)"), "under Dates"},
        {QRegularExpression(R"(with --decimal comma or --decimal point)"), "under Decimal mark"},
        {QRegularExpression(R"(with --tick-rate)"), "under Time counts"},
        {QRegularExpression(R"(give --time-unit or --tick-rate)"), "set Time counts"},
        {QRegularExpression(R"(give --kind (\S+))"), R"(set Kind to \1)"},
        {QRegularExpression(R"(give --rename '(.*)')"), R"(put \1 under Rename kinds)"},
        {QRegularExpression(R"((?:give|import again with|say so with) --frame (\w+)(?:( or )(?:--frame )?(\w+))?)"),
         R"(set Engine to \1\2\3)"},
        {QRegularExpression(R"((?:the )?--frame)"), "the Engine"},
        {QRegularExpression(R"(would with(?:out)? --level-.*)"), "would after Fit"},
    };
    for (const auto& [option, words] : terms) message.replace(option, words);
    for (const std::filesystem::path& path : paths) {
        if (path.has_parent_path()) message.remove(to_text(path.parent_path() / ""));
    }
    return message;
}

}  // namespace

Verdict::Verdict() {
    setReadOnly(true);
    setAccessibleName("How the logs read");
    setTabChangesFocus(true);
    document()->setDocumentMargin(8);
}

void Verdict::show_result(const QString& fault, const import::Report* report, const import::Options& options,
                          const QString& note) {
    std::vector<std::filesystem::path> paths = options.logs;
    for (const import::LevelChoice& level : options.mapping.levels) paths.push_back(level.file);
    std::ranges::sort(paths, std::greater());
    const auto worded = [&](const std::string& line) { return in_dialog_terms(QString::fromStdString(line), paths); };
    const bool dark = palette().color(QPalette::Base).lightness() < 128;
    const QColor alarm(dark ? 0xFF8A80 : 0xB3261E);
    const QColor caution(dark ? 0xFFB86B : 0xA5480B);
    clear();
    if (!fault.isEmpty()) add_line(worded(fault.toStdString()), alarm, true);
    if (!note.isEmpty()) add_line(note, palette().color(QPalette::Text), true);
    if (report != nullptr) {
        for (const std::string& line : report->left_out) add_line("Left out " + worded(line), alarm);
        for (const std::string& line : report->warnings) add_line(worded(line), caution);
        if (report->logs_seen_before > 0)
            add_line(worded(import::describe_readings(*report).back()), palette().color(QPalette::Text));
        for (const std::string& line : import::describe_result(*report))
            add_line(worded(line), palette().color(QPalette::Text));
    }
    moveCursor(QTextCursor::Start);
}

void Verdict::add_line(const QString& text, const QColor& ink, bool strong) {
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    if (!cursor.atStart()) cursor.insertBlock();
    QTextBlockFormat spacing;
    spacing.setBottomMargin(4);
    cursor.setBlockFormat(spacing);
    QTextCharFormat format;
    format.setForeground(ink);
    format.setFontWeight(strong ? QFont::DemiBold : QFont::Normal);
    const bool starts_with_file = text.section(' ', 0, 0).contains('.');
    cursor.insertText(starts_with_file ? text : text.left(1).toUpper() + text.mid(1), format);
}

}  // namespace footfall::import_dialog
