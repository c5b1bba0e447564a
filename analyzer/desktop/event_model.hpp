#pragma once

#include <QAbstractTableModel>
#include <QThreadPool>

#include "analyzer/desktop/event_table.hpp"

namespace footfall::desktop {

/// An inspection's events, of one kind or of all, in any column's order. A long list is made by a worker, and the
/// old one shows until then.
class EventModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// The inspection may be null. An empty kind stands for all.
    void show_events(const SharedInspection& inspection, const std::string& kind);

    [[nodiscard]] study::Happening event_at(int row) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(event_headings.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    struct Request {
        SharedInspection inspection;
        std::string kind;
        EventColumn column = EventColumn::time;
        Qt::SortOrder order = Qt::AscendingOrder;

        [[nodiscard]] EventRows rows() const;
        bool operator==(const Request&) const = default;
    };

    void list();
    void show_rows(EventRows rows);

    Request wanted_;
    SharedInspection shown_;
    EventRows rows_;
    QThreadPool pool_;
};

}  // namespace footfall::desktop
