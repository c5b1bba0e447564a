#pragma once

#include <QTextEdit>

#include "analyzer/import/report.hpp"

namespace footfall::import_dialog {

/// Says how the logs read: first what stops the import, then what to look at, then the counts. All as plain text.
class Verdict : public QTextEdit {
public:
    Verdict();

    /// `report` may be null. `options` has the folders that are left off the names of files.
    void show_result(const QString& fault, const import::Report* report, const import::Options& options,
                     const QString& note = {});

private:
    void add_line(const QString& text, const QColor& ink, bool strong = false);
};

}  // namespace footfall::import_dialog
