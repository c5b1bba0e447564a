#include "analyzer/desktop/roster_list.hpp"

#include <QHeaderView>
#include <QInputDialog>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include "analyzer/desktop/group_field.hpp"
#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/desktop/view_edits.hpp"
#include "analyzer/desktop/view_state.hpp"
#include "analyzer/desktop/workbench.hpp"
#include "analyzer/study/summary.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::desktop {
namespace {

constexpr int widest_column = 150;

QString tags_text(const study::Tags& tags) {
    QStringList pairs;
    for (const auto& [key, value] : tags) pairs.append(to_qt(key) + '=' + to_qt(value));
    return pairs.join(", ");
}

class ReadOnly : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;
    QWidget* createEditor(QWidget* /*parent*/, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        return nullptr;
    }
};

}  // namespace

RosterList::RosterList(Of of, ViewState& state, Workbench& workbench, QWidget* parent)
    : QTreeWidget(parent), of_(of), state_(&state), workbench_(&workbench) {
    setObjectName(key());
    setHeaderLabels(of == Of::sessions ? QStringList{tr("Session"), tr("Build"), tr("Played by"), tr("Length"),
                                                     tr("Started"), tr("Notes"), tr("Tags")}
                                       : QStringList{tr("Tester"), tr("Role"), tr("Sessions"), tr("Tags")});
    header()->setToolTip(
        tr("Select some to see only them. Untick one to exclude it everywhere. Right-click to rename or tag."));
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setDragDropMode(DragOnly);
    setDefaultDropAction(Qt::CopyAction);
    for (int column = 1; column < columnCount(); ++column) setItemDelegateForColumn(column, new ReadOnly(this));
    add_actions();
    connect(this, &QTreeWidget::itemSelectionChanged, this, &RosterList::filter_by_selection);
    connect(this, &QTreeWidget::itemChanged, this, &RosterList::take_edit);
    connect(&state, &ViewState::changed, this, &RosterList::show_view);
    connect(&workbench, &Workbench::study_changed, this, &RosterList::list);
}

void RosterList::add_actions() {
    const auto exclude = [this](bool excluded) {
        remark(selectedItems(), [excluded](study::Remarks& remarks) { remarks.excluded = excluded; });
    };
    addAction(tr("&Rename"), Qt::Key_F2, this, [this] { editItem(currentItem(), 0); });
    addAction(tr("&Tags…"), Qt::Key_T, this, &RosterList::ask_for_tags);
    addAction(tr("E&xclude"), QKeySequence::Delete, this, [exclude] { exclude(true); });
    addAction(tr("&Include"), this, [exclude] { exclude(false); });
    addAction(tr("Show &all"), this, &QAbstractItemView::clearSelection);
    for (QAction* action : actions()) action->setShortcutContext(Qt::WidgetShortcut);
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

std::vector<RosterList::Row> RosterList::session_rows() const {
    std::vector<Row> rows;
    for (const study::Entry& entry : workbench_->study()->entries()) {
        const session::Session& session = *entry.session;
        if (study::or_unnamed(session.level) != level_) continue;
        rows.push_back({session.uuid,
                        session.uuid,
                        entry.remarks,
                        {entry.folder()},
                        {to_qt(entry.label()), to_qt(session.build), to_qt(study::who_played(entry)),
                         to_qt(study::clock_text(entry.length_s)), to_qt(study::date_text(session.started_at)),
                         to_qt(study::listed(study::notes_on(entry))), tags_text(entry.tags())}});
    }
    return rows;
}

std::vector<RosterList::Row> RosterList::tester_rows() const {
    std::vector<Row> rows;
    std::map<std::string, std::pair<std::size_t, int>> seen;  // Each one's row, and how many sessions they played.
    for (const study::Entry& entry : workbench_->study()->entries()) {
        for (const study::Seat& seat : entry.seats) {
            if (seat.actor->role == session::role::enemy || seat.logged_name().empty()) continue;
            const auto [found, added] = seen.try_emplace(seat.logged_name(), rows.size(), 0);
            if (added)
                rows.push_back({seat.logged_name(),
                                seat.name(),
                                seat.remarks,
                                {},
                                {to_qt(seat.name()), to_qt(seat.actor->role), {}, tags_text(seat.remarks.tags)}});
            Row& row = rows[found->second.first];
            row.folders.insert(entry.folder());
            if (study::or_unnamed(entry.session->level) == level_)
                row.cells[2] = QString::number(++found->second.second);
        }
    }
    std::erase_if(rows, [](const Row& row) { return row.cells[2].isEmpty(); });
    return rows;
}

/// Rows are changed in place, so that a running session doesn't disturb the user.
void RosterList::list() {
    {
        const QScopedValueRollback showing(showing_, true);
        level_ = level_of(state_->view());
        const std::vector<Row> before = std::exchange(rows_, of_ == Of::sessions ? session_rows() : tester_rows());
        while (topLevelItemCount() > std::ssize(rows_)) delete takeTopLevelItem(topLevelItemCount() - 1);
        bool changed = false;
        for (std::size_t index = 0; index < rows_.size(); ++index) {
            const Row& row = rows_[index];
            QTreeWidgetItem* item =
                index < before.size() ? topLevelItem(static_cast<int>(index)) : new QTreeWidgetItem(this);
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setCheckState(0, row.remarks.excluded ? Qt::Unchecked : Qt::Checked);
            for (int column = 0; column < columnCount(); ++column) {
                item->setText(column, row.cells[column].simplified());
                item->setToolTip(column, row.cells[column].isEmpty() ? QString() : plain_tip(row.cells[column]));
            }
            changed = changed || index >= before.size() || before[index].cells != row.cells;
        }
        for (int column = 0; changed && column < columnCount(); ++column) {
            setColumnHidden(column,
                            std::ranges::all_of(rows_, [&](const Row& row) { return row.cells[column].isEmpty(); }));
            resizeColumnToContents(column);
            setColumnWidth(column, std::min(columnWidth(column) + 4, widest_column));
        }
    }
    show_view();
}

const RosterList::Row& RosterList::row_of(const QTreeWidgetItem* item) const {
    return rows_[static_cast<std::size_t>(indexFromItem(item).row())];
}

QMimeData* RosterList::mimeData(const QList<QTreeWidgetItem*>& items) const {
    study::Values values;
    for (const QTreeWidgetItem* item : items) values.insert(row_of(item).value);
    return to_mime({{key(), values}});
}

void RosterList::show_view() {
    if (level_ != level_of(state_->view())) return list();
    if (showing_) return;
    const QScopedValueRollback showing(showing_, true);
    const study::Filter& where = state_->view().where;
    const auto chosen = where.find(key());
    for (int index = 0; index < topLevelItemCount(); ++index) {
        QTreeWidgetItem* item = topLevelItem(index);
        item->setSelected(chosen != where.end() && chosen->second.contains(row_of(item).value));
    }
}

void RosterList::filter_by_selection() {
    if (showing_) return;
    const QScopedValueRollback showing(showing_, true);
    study::Values values;
    for (const QTreeWidgetItem* item : selectedItems()) {
        if (!row_of(item).remarks.excluded) values.insert(row_of(item).value);
    }
    state_->change(tr("selection"), [&](study::View& view) {
        set_filter(view, key(), values, state_->facets());
        if (of_ != Of::sessions || values.empty()) return;
        view.where.erase(study::key::build);
        if (view.sides && (values.size() != 2 || !put_side_by_side(view, state_->facets()))) view.sides.reset();
    });
}

void RosterList::take_edit(QTreeWidgetItem* item) {
    if (showing_) return;
    const bool excluded = item->checkState(0) == Qt::Unchecked;
    const bool renamed = item->text(0) != row_of(item).cells[0].simplified();
    remark({item}, [excluded, renamed, name = item->text(0).trimmed().toStdString()](study::Remarks& remarks) {
        remarks.excluded = excluded;
        if (renamed) remarks.name = name;
    });
}

void RosterList::remark(const QList<QTreeWidgetItem*>& items, const std::function<void(study::Remarks&)>& change) {
    std::map<std::string, study::Remarks> changed;
    std::set<std::filesystem::path> folders;
    bool unpicks = false;
    for (const QTreeWidgetItem* item : items) {
        const Row& row = row_of(item);
        study::Remarks& remarks = changed[row.id] = row.remarks;
        change(remarks);
        folders.insert(row.folders.begin(), row.folders.end());
        unpicks = unpicks || (item->isSelected() &&
                              (remarks.excluded || (of_ == Of::testers && remarks.name != row.remarks.name)));
    }
    // A filter that named them would now match nothing.
    if (unpicks) clearSelection();
    workbench_->edit_study_files(folders, [changed, of = of_](study::StudyFile& file) {
        for (const auto& [id, remarks] : changed) (of == Of::sessions ? file.sessions : file.testers)[id] = remarks;
    });
}

void RosterList::set_tags(const QString& text) {
    study::Tags tags;
    for (const QString& pair : text.split(',')) {
        const QString key = pair.section('=', 0, 0).trimmed();
        if (!key.isEmpty())
            tags[key.toStdString()] = pair.contains('=') ? pair.section('=', 1).trimmed().toStdString() : "yes";
    }
    remark(selectedItems(), [&](study::Remarks& remarks) { remarks.tags = tags; });
}

void RosterList::ask_for_tags() {
    if (selectedItems().empty()) return;
    bool given = false;
    const QString text =
        QInputDialog::getText(this, tr("Tags"), tr("Tags to filter by, such as skill=novice, room=lab"),
                              QLineEdit::Normal, tags_text(row_of(selectedItems().front()).remarks.tags), &given);
    if (given) set_tags(text);
}

}  // namespace footfall::desktop
