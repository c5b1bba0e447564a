#include "analyzer/import_dialog/column_table.hpp"

#include <QComboBox>
#include <QHeaderView>

namespace footfall::import_dialog {
namespace {

constexpr std::array<const char*, import::role_names.size()> role_labels{
    "X",   "Y",     "Z",     "Time",   "Kind", "Session", "Tester", "Build",     "Level",
    "Yaw", "Pitch", "State", "Weapon", "Role", "Team",    "Actor",  "Start date"};

/// A turn of the wheel over it scrolls the table, and changes no role.
class RoleMenu : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* /*event*/) override {}
};

}  // namespace

ColumnTable::ColumnTable(Choices& choices) : choices_(choices) {
    setAccessibleName("The first rows");
    setEditTriggers(NoEditTriggers);
    setSelectionMode(NoSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    horizontalHeader()->setMaximumSectionSize(260);
}

void ColumnTable::show_rows(const import::Peek& peek, const import::ByRole& roles) {
    if (peek.names != names_ || peek.rows != rows_) fill(peek);
    roles_ = roles;
    for (int column = 0; column < columnCount(); ++column) {
        const auto role =
            std::ranges::find(roles, names_[static_cast<std::size_t>(column)], &import::ByRole::value_type::second);
        auto* const menu = static_cast<QComboBox*>(cellWidget(0, column));
        menu->setCurrentIndex(role == roles.end() ? 0 : static_cast<int>(role->first) + 1);
        QFont weight = font();
        weight.setBold(role != roles.end());
        menu->setFont(weight);
        for (int row = 1; row < rowCount(); ++row) {
            if (QTableWidgetItem* const cell = item(row, column))
                cell->setForeground(palette().color(role == roles.end() ? QPalette::PlaceholderText : QPalette::Text));
        }
    }
}

void ColumnTable::fill(const import::Peek& peek) {
    names_ = peek.names;
    rows_ = peek.rows;
    clear();
    setColumnCount(static_cast<int>(names_.size()));
    setRowCount(names_.empty() ? 0 : static_cast<int>(rows_.size()) + 1);
    for (std::size_t row = 0; row < rows_.size(); ++row) {
        for (std::size_t column = 0; column < rows_[row].size(); ++column)
            setItem(static_cast<int>(row) + 1, static_cast<int>(column),
                    new QTableWidgetItem(QString::fromStdString(rows_[row][column])));
    }
    for (int column = 0; column < columnCount(); ++column) {
        const std::string& name = names_[static_cast<std::size_t>(column)];
        setHorizontalHeaderItem(column, new QTableWidgetItem(QString::fromStdString(name)));
        auto* const menu = new RoleMenu;
        menu->setAccessibleName("Role of " + QString::fromStdString(name));
        menu->setToolTip("What this column means. One with no role stays on events, to filter by.");
        menu->addItem("No role");
        for (const char* label : role_labels) menu->addItem(label);
        menu->setMaxVisibleItems(menu->count());
        connect(menu, &QComboBox::activated, this, [this, name](int index) {
            choose(name, index == 0 ? std::nullopt : std::optional(static_cast<import::Role>(index - 1)));
        });
        setCellWidget(0, column, menu);
        setRowHeight(0, menu->sizeHint().height() + 2);
        resizeColumnToContents(column);
        setColumnWidth(column, columnWidth(column) + 8);
    }
}

void ColumnTable::choose(const std::string& column, std::optional<import::Role> role) {
    QStringList chosen = choices_.all("column");
    const auto replace = [&](import::Role which, const std::optional<std::string>& name) {
        const QString start = QString::fromStdString(std::string(import::name_of(which))) + '=';
        chosen.removeIf([&](const QString& each) { return each.startsWith(start); });
        if (name) chosen.append(start + QString::fromStdString(*name));
    };
    // A role that is taken away stays empty; one that is swapped for another may find a new column.
    for (const auto& [before, name] : roles_) {
        if (name == column) replace(before, role ? std::nullopt : std::optional<std::string>(""));
    }
    if (role) replace(*role, column);
    choices_.set("column", chosen);
}

}  // namespace footfall::import_dialog
