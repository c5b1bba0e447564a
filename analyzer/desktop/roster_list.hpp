#pragma once

#include <QTreeWidget>

#include "analyzer/study/study.hpp"

namespace footfall::desktop {

class ViewState;
class Workbench;

/// The sessions or the testers of the level shown. Selecting some filters the map. They can be renamed, tagged and
/// excluded, which is kept in the study files.
class RosterList : public QTreeWidget {
    Q_OBJECT

public:
    enum class Of : std::uint8_t { sessions, testers };

    RosterList(Of of, ViewState& state, Workbench& workbench, QWidget* parent = nullptr);

    /// For all that are selected. `text` is pairs such as "skill=novice, room=lab".
    void set_tags(const QString& text);

protected:
    [[nodiscard]] QMimeData* mimeData(const QList<QTreeWidgetItem*>& items) const override;

private:
    struct Row {
        std::string id;     ///< Its key in a study file.
        std::string value;  ///< What a filter calls it.
        study::Remarks remarks;
        std::set<std::filesystem::path> folders;
        QStringList cells;
    };

    [[nodiscard]] std::vector<Row> session_rows() const;
    [[nodiscard]] std::vector<Row> tester_rows() const;
    [[nodiscard]] const char* key() const { return of_ == Of::sessions ? study::key::session : study::key::tester; }
    [[nodiscard]] const Row& row_of(const QTreeWidgetItem* item) const;
    void add_actions();
    void list();
    void show_view();
    void filter_by_selection();
    void take_edit(QTreeWidgetItem* item);
    void remark(const QList<QTreeWidgetItem*>& items, const std::function<void(study::Remarks&)>& change);
    void ask_for_tags();

    Of of_;
    ViewState* state_;
    Workbench* workbench_;
    std::string level_;
    std::vector<Row> rows_;
    bool showing_ = false;
};

}  // namespace footfall::desktop
