#pragma once

#include <QSortFilterProxyModel>
#include <QTreeView>

#include "analyzer/desktop/session_model.hpp"

namespace footfall::desktop {

/// The sessions, of which the selected ones are drawn.
class SessionList : public QTreeView {
    Q_OBJECT

public:
    explicit SessionList(QWidget* parent = nullptr);

    /// Selects the latest build of the level of the newest session that wasn't listed before.
    void set_study(const study::Study& study);

    [[nodiscard]] bool has_sessions() const { return !sessions_.entries().empty(); }

    /// In the study's order.
    [[nodiscard]] std::vector<const study::Entry*> chosen() const;

    [[nodiscard]] QSize sizeHint() const override { return {540, 400}; }

signals:
    void choice_changed();

private:
    void select_latest_build(const std::string& level);
    void fit_columns();

    SessionModel sessions_;
    QSortFilterProxyModel sorted_;
};

}  // namespace footfall::desktop
