#pragma once

#include <QTreeView>

#include "analyzer/desktop/roster_model.hpp"

namespace footfall::desktop {

class ViewState;
class Workbench;

/// The sessions or the testers of the level shown. Selecting some filters the map. They can be renamed, tagged and
/// excluded, which is kept in the study files.
class RosterList : public QTreeView {
    Q_OBJECT

public:
    RosterList(RosterModel::Of of, ViewState& state, Workbench& workbench, QWidget* parent = nullptr);

    /// For all that are selected. `text` is pairs such as "skill=novice, room=lab".
    void set_tags(const QString& text);

private:
    /// The first cell of each selected row.
    [[nodiscard]] QModelIndexList selected() const;
    void add_actions();
    void list();
    void fit_columns();
    void show_view();
    void filter_by_selection();
    void remark(const QModelIndexList& rows, const std::function<void(study::Remarks&)>& change);
    void ask_for_tags();

    RosterModel* model_;
    ViewState* state_;
    Workbench* workbench_;
    std::string level_;
    bool showing_ = false;
};

}  // namespace footfall::desktop
