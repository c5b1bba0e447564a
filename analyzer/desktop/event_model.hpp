#pragma once

#include <QAbstractTableModel>
#include <QThreadPool>

#include "analyzer/desktop/drawing.hpp"

namespace footfall::desktop {

/// An inspection's events, of one kind or of all, in any column's order.
class EventModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        time_column,
        kind_column,
        tester_column,
        weapon_column,
        details_column,
        other_column,
        session_column,
        x_column,
        y_column,
        z_column,
        column_count
    };

    /// The inspection may be null. An empty kind stands for all.
    void show_events(const SharedInspection& inspection, const std::string& kind);

    [[nodiscard]] const study::Happening& event_at(int row) const { return *rows_[static_cast<std::size_t>(row)]; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : column_count;
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    void list();

    SharedInspection inspection_;
    std::string kind_;
    int sort_column_ = time_column;
    Qt::SortOrder order_ = Qt::AscendingOrder;
    std::vector<const study::Happening*> rows_;
    int listings_ = 0;
    QThreadPool pool_;
};

}  // namespace footfall::desktop
