#include "analyzer/desktop/session_list.hpp"

#include <QHeaderView>
#include <set>

namespace footfall::desktop {

SessionList::SessionList(QWidget* parent) : QTreeView(parent) {
    sorted_.setSourceModel(&sessions_);
    sorted_.setSortRole(SessionModel::sort_role);
    setModel(&sorted_);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(QFrame::NoFrame);
    setSelectionMode(ExtendedSelection);
    setSortingEnabled(true);
    sortByColumn(SessionModel::name_column, Qt::AscendingOrder);
    setStyleSheet("QTreeView::item { padding: 3px 4px; }");
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &SessionList::choice_changed);
}

void SessionList::set_study(const study::Study& study) {
    std::set<std::string> listed;
    for (const study::Entry& entry : sessions_.entries()) listed.insert(entry.session->uuid);
    sessions_.set_study(study);
    fit_columns();
    if (!has_sessions()) {
        emit choice_changed();
        return;
    }
    const auto newest = std::ranges::max_element(sessions_.entries(), {}, [&](const study::Entry& entry) {
        return std::pair(!listed.contains(entry.session->uuid), std::string_view(entry.session->started_at));
    });
    select_latest_build(newest->session->level);
}

std::vector<const study::Entry*> SessionList::chosen() const {
    std::vector<const study::Entry*> entries;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            entries.push_back(
                &sessions_.entries()[static_cast<std::size_t>(sorted_.mapToSource(sorted_.index(row, 0)).row())]);
        }
    }
    std::ranges::sort(entries);
    entries.erase(std::ranges::unique(entries).begin(), entries.end());
    return entries;
}

void SessionList::select_latest_build(const std::string& level) {
    std::vector<const study::Entry*> entries;
    for (const study::Entry& entry : sessions_.entries()) {
        if (entry.session->level == level) entries.push_back(&entry);
    }
    const std::string build = study::builds_in_order(entries).back();
    QItemSelection rows;
    for (const study::Entry* entry : entries) {
        if (entry->session->build != build) continue;
        const QModelIndex row = sorted_.mapFromSource(sessions_.index(static_cast<int>(entry->number) - 1, 0));
        rows.select(row, row);
    }
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    scrollTo(rows.front().topLeft());
}

void SessionList::fit_columns() {
    for (int column = 0; column < SessionModel::column_count; ++column) {
        bool used = !has_sessions() && column != SessionModel::notes_column;
        for (int row = 0; row < sessions_.rowCount({}) && !used; ++row)
            used = !sessions_.index(row, column).data().toString().isEmpty();
        setColumnHidden(column, !used);
        resizeColumnToContents(column);
        setColumnWidth(column, std::min(columnWidth(column), 170));
    }
}

}  // namespace footfall::desktop
