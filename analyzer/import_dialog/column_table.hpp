#pragma once

#include <QTableWidget>

#include "analyzer/import/peek.hpp"
#include "analyzer/import_dialog/choices.hpp"

namespace footfall::import_dialog {

/// A log's first rows, under a menu for each column's role.
class ColumnTable : public QTableWidget {
public:
    explicit ColumnTable(Choices& choices);

    /// `roles` are those that the columns have now.
    void show_rows(const import::Peek& peek, const import::ByRole& roles);

private:
    void fill(const import::Peek& peek);
    void choose(const std::string& column, std::optional<import::Role> role);

    Choices& choices_;
    std::vector<std::string> names_;
    std::vector<std::vector<std::string>> rows_;
    import::ByRole roles_;
};

}  // namespace footfall::import_dialog
