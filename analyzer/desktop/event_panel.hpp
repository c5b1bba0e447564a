#pragma once

#include <QWidget>

#include "analyzer/desktop/event_model.hpp"

class QLabel;
class QTableView;

namespace footfall::desktop {

class Exports;
class Picker;

/// The numbers of the marked region, or of the whole map, and its events in a table.
class EventPanel : public QWidget {
    Q_OBJECT

public:
    explicit EventPanel(Exports& exports, QWidget* parent = nullptr);

    /// Null for none.
    void show_inspection(const SharedInspection& inspection);

signals:
    /// By a double click, or Enter.
    void activated(const footfall::desktop::Moment& moment);
    void watch_asked(const footfall::desktop::Moment& moment);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void show_numbers();
    void show_events();
    void fit_columns();
    [[nodiscard]] std::optional<Moment> moment_at(const QModelIndex& index) const;

    SharedInspection inspection_;
    std::string layer_;
    std::string kind_;  ///< Empty for all.
    QLabel* heading_;
    QLabel* numbers_;
    Picker* kinds_;
    EventModel model_;
    QTableView* table_;
};

}  // namespace footfall::desktop
