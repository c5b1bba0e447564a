#include "analyzer/desktop/event_model.hpp"

#include "analyzer/desktop/qt_text.hpp"

namespace footfall::desktop {

EventRows EventModel::Request::rows() const {
    EventRows rows = inspection ? rows_of(*inspection, kind, column) : EventRows();
    if (order == Qt::DescendingOrder) std::ranges::reverse(rows);
    return rows;
}

void EventModel::show_events(const SharedInspection& inspection, const std::string& kind) {
    wanted_.inspection = inspection;
    wanted_.kind = kind;
    list();
}

void EventModel::sort(int column, Qt::SortOrder order) {
    wanted_.column = static_cast<EventColumn>(std::max(column, 0));
    wanted_.order = order;
    list();
}

void EventModel::list() {
    constexpr std::size_t long_list = 20'000;
    pool_.clear();
    if (!wanted_.inspection || wanted_.inspection->events.size() <= long_list) return show_rows(wanted_.rows());
    pool_.setMaxThreadCount(1);
    pool_.start([this, request = wanted_] {
        auto show = [this, request, rows = request.rows()]() mutable {
            if (request == wanted_) show_rows(std::move(rows));
        };
        QMetaObject::invokeMethod(this, std::move(show), Qt::QueuedConnection);
    });
}

void EventModel::show_rows(EventRows rows) {
    beginResetModel();
    shown_ = wanted_.inspection;
    rows_ = std::move(rows);
    endResetModel();
}

study::Happening EventModel::event_at(int row) const { return shown_->happening(rows_[static_cast<std::size_t>(row)]); }

QVariant EventModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const auto column = static_cast<EventColumn>(index.column());
    const auto text = [&] { return to_qt(text_in(event_at(index.row()), column)); };
    if (role == Qt::DisplayRole) return text().simplified();
    if (role == Qt::ToolTipRole)
        return plain_tip(tr("%1\nDouble-click to play the five seconds before").arg(text()).trimmed());
    if (role == Qt::TextAlignmentRole && (column == EventColumn::time || column >= EventColumn::x))
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    return {};
}

QVariant EventModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    return QStringList(event_headings.begin(), event_headings.end()).value(section);
}

}  // namespace footfall::desktop
