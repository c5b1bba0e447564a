#include "analyzer/desktop/roster_list.hpp"

#include <QHeaderView>
#include <QInputDialog>
#include <QScopedValueRollback>

#include "analyzer/desktop/view_edits.hpp"
#include "analyzer/desktop/view_state.hpp"
#include "analyzer/desktop/workbench.hpp"

namespace footfall::desktop {
namespace {

using Of = RosterModel::Of;
using Row = RosterModel::Row;

constexpr int widest_column = 150;

}  // namespace

RosterList::RosterList(Of of, ViewState& state, Workbench& workbench, QWidget* parent)
    : QTreeView(parent), model_(new RosterModel(of, this)), state_(&state), workbench_(&workbench) {
    setObjectName(model_->key());
    QTreeView::setModel(model_);
    header()->setToolTip(
        tr("Select some to see only them. Untick one to exclude it everywhere. Right-click to rename or tag."));
    header()->setResizeContentsPrecision(40);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setDragDropMode(DragOnly);
    setDefaultDropAction(Qt::CopyAction);
    add_actions();
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &RosterList::filter_by_selection);
    connect(model_, &RosterModel::edited, this,
            [this](const QModelIndex& row) { remark({row}, [](study::Remarks& /*remarks*/) {}); });
    connect(&state, &ViewState::changed, this, &RosterList::show_view);
    connect(&workbench, &Workbench::study_changed, this, &RosterList::list);
}

void RosterList::add_actions() {
    const auto exclude = [this](bool excluded) {
        remark(selected(), [excluded](study::Remarks& remarks) { remarks.excluded = excluded; });
    };
    addAction(tr("&Rename"), Qt::Key_F2, this, [this] { edit(currentIndex().siblingAtColumn(0)); });
    addAction(tr("&Tags…"), Qt::Key_T, this, &RosterList::ask_for_tags);
    addAction(tr("E&xclude"), QKeySequence::Delete, this, [exclude] { exclude(true); });
    addAction(tr("&Include"), this, [exclude] { exclude(false); });
    addAction(tr("Show &all"), this, &QAbstractItemView::clearSelection);
    for (QAction* action : actions()) action->setShortcutContext(Qt::WidgetShortcut);
    setContextMenuPolicy(Qt::ActionsContextMenu);
}

QModelIndexList RosterList::selected() const {
    QModelIndexList rows = selectionModel()->selectedIndexes();
    rows.removeIf([](const QModelIndex& index) { return index.column() != 0; });
    return rows;
}

void RosterList::list() {
    {
        const QScopedValueRollback showing(showing_, true);
        level_ = level_of(state_->view());
        model_->show_level(workbench_->study(), level_);
        fit_columns();
    }
    show_view();
}

void RosterList::fit_columns() {
    for (int column = 0; column < model_->columnCount({}); ++column) {
        setColumnHidden(column, std::ranges::all_of(model_->rows(), [&](const Row& row) {
                            return model_->text_in(row, column).isEmpty();
                        }));
    }
    // Not before, as the last column that shows is stretched.
    for (int column = 0; column < model_->columnCount({}); ++column) {
        resizeColumnToContents(column);
        setColumnWidth(column, std::min(columnWidth(column) + 4, widest_column));
    }
}

void RosterList::show_view() {
    if (level_ != level_of(state_->view())) return list();
    if (showing_) return;
    const QScopedValueRollback showing(showing_, true);
    const study::Filter& where = state_->view().where;
    QItemSelection picked;
    if (const auto chosen = where.find(model_->key()); chosen != where.end()) {
        const std::vector<Row>& rows = model_->rows();
        const auto is_chosen = [&](const Row& row) { return chosen->second.contains(row.value()); };
        const auto index_of = [&](auto row) { return model_->index(static_cast<int>(row - rows.begin()), 0); };
        for (auto first = rows.begin(); (first = std::find_if(first, rows.end(), is_chosen)) != rows.end();) {
            const auto end = std::find_if_not(first, rows.end(), is_chosen);
            picked.select(index_of(std::exchange(first, end)), index_of(end - 1));
        }
    }
    selectionModel()->select(picked, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void RosterList::filter_by_selection() {
    if (showing_) return;
    const QScopedValueRollback showing(showing_, true);
    study::Values values;
    for (const QModelIndex& index : selected()) {
        if (const Row& row = model_->row_of(index); !row.remarks.excluded) values.insert(row.value());
    }
    state_->change(tr("selection"), [&](study::View& view) {
        set_filter(view, model_->key(), values, state_->facets());
        if (model_->of() != Of::sessions || values.empty()) return;
        view.where.erase(study::key::build);
        if (view.sides && (values.size() != 2 || !put_side_by_side(view, state_->facets()))) view.sides.reset();
    });
}

void RosterList::remark(const QModelIndexList& rows, const std::function<void(study::Remarks&)>& change) {
    std::map<std::string, study::Remarks> changed;
    study::Values ids;
    bool unpicks = false;
    for (const QModelIndex& index : rows) {
        const Row& row = model_->row_of(index);
        study::Remarks& remarks = changed[row.id()] = row.remarks;
        change(remarks);
        ids.insert(row.id());
        const bool renames_tester = row.seat != nullptr && remarks.name != row.seat->remarks.name;
        unpicks = unpicks || ((remarks.excluded || renames_tester) && selectionModel()->isSelected(index));
    }
    // A filter that named them would now match nothing.
    if (unpicks) clearSelection();
    workbench_->edit_study_files(model_->folders_of(ids), [changed, of = model_->of()](study::StudyFile& file) {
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
    remark(selected(), [&](study::Remarks& remarks) { remarks.tags = tags; });
}

void RosterList::ask_for_tags() {
    const QModelIndexList rows = selected();
    if (rows.empty()) return;
    bool given = false;
    const QString text =
        QInputDialog::getText(this, tr("Tags"), tr("Tags to filter by, such as skill=novice, room=lab"),
                              QLineEdit::Normal, tags_text(model_->row_of(rows.front()).remarks.tags), &given);
    if (given) set_tags(text);
}

}  // namespace footfall::desktop
