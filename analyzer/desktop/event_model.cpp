#include "analyzer/desktop/event_model.hpp"

#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::desktop {
namespace {

using study::Happening;

std::size_t ground_axis(const Happening& event, int column) {
    return study::swap_axis(event.member->entry->session->frame,
                            static_cast<std::size_t>(column - EventModel::x_column));
}

/// Empty for a column of text.
std::optional<double> number_in(const Happening& event, int column) {
    if (column == EventModel::time_column) return std::isnan(event.time_s()) ? study::endless : event.time_s();
    if (column >= EventModel::x_column) return event.spot.along(ground_axis(event, column));
    if (column == EventModel::session_column) return static_cast<double>(event.member->entry->number);
    return {};
}

std::string details_of(const Happening& event) {
    std::vector<std::string> parts;
    if (!std::isnan(event.event->value)) parts.push_back(study::short_number(event.event->value));
    for (const session::Field& field : event.event->fields) {
        const double* number = std::get_if<double>(&field.value);
        parts.push_back(number == nullptr ? study::field_text(field)
                                          : event.names()[field.name] + " " + study::short_number(*number));
    }
    return study::listed(parts);
}

std::string other_of(const Happening& event) {
    const std::vector<study::Seat>& seats = event.member->entry->seats;
    const auto other = std::ranges::lower_bound(seats, event.event->other_actor, {},
                                                [](const study::Seat& seat) { return seat.actor->id; });
    return other == seats.end() || other->actor->id != event.event->other_actor ? std::string() : other->name();
}

std::string text_in(const Happening& event, int column) {
    switch (column) {
        case EventModel::time_column: return std::isnan(event.time_s()) ? "" : study::clock_text(event.time_s(), true);
        case EventModel::kind_column: return event.kind();
        case EventModel::tester_column: return event.member->seat->name();
        case EventModel::weapon_column: return event.weapon();
        case EventModel::details_column: return details_of(event);
        case EventModel::other_column: return other_of(event);
        case EventModel::session_column: return event.member->entry->label();
        default:
            return study::coordinate_text(event.member->entry->session->frame,
                                          event.spot.along(ground_axis(event, column)));
    }
}

template <class Key>
void sort_by(std::vector<const Happening*>& rows, const std::function<Key(const Happening&)>& key_of) {
    std::vector<std::pair<Key, const Happening*>> keyed;
    keyed.reserve(rows.size());
    for (const Happening* event : rows) keyed.emplace_back(key_of(*event), event);
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, rows.begin(), &std::pair<Key, const Happening*>::second);
}

using Rows = std::vector<const Happening*>;

Rows rows_of(const Inspection& inspection, const std::string& kind, int column, Qt::SortOrder order) {
    Rows rows;
    for (const Happening& event : inspection.events) {
        if (kind.empty() || event.kind() == kind) rows.push_back(&event);
    }
    // They come in the order of time, which is also how equals are left.
    if (!rows.empty() && column != EventModel::time_column) {
        if (number_in(*rows.front(), column)) {
            sort_by<double>(rows, [&](const Happening& event) { return number_in(event, column).value_or(0); });
        } else {
            sort_by<std::string>(rows, [&](const Happening& event) { return text_in(event, column); });
        }
    }
    if (order == Qt::DescendingOrder) std::ranges::reverse(rows);
    return rows;
}

}  // namespace

void EventModel::show_events(const SharedInspection& inspection, const std::string& kind) {
    beginResetModel();
    inspection_ = inspection;
    kind_ = kind;
    list();
    endResetModel();
}

void EventModel::sort(int column, Qt::SortOrder order) {
    sort_column_ = std::max(column, 0);
    order_ = order;
    show_events(inspection_, kind_);
}

/// A long list that has to be sorted shows in the order of time until a worker has done that.
void EventModel::list() {
    constexpr std::size_t long_list = 20'000;
    const bool later = inspection_ && inspection_->events.size() > long_list && sort_column_ != time_column;
    rows_ = inspection_ ? rows_of(*inspection_, kind_, later ? time_column : sort_column_, order_) : Rows();
    const int listing = ++listings_;
    pool_.clear();
    if (!later) return;
    pool_.start([this, listing, inspection = inspection_, kind = kind_, column = sort_column_, order = order_] {
        const auto show = [this, listing, rows = rows_of(*inspection, kind, column, order)] {
            if (listing != listings_) return;
            beginResetModel();
            rows_ = rows;
            endResetModel();
        };
        QMetaObject::invokeMethod(this, show, Qt::QueuedConnection);
    });
}

QVariant EventModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const Happening& event = event_at(index.row());
    if (role == Qt::DisplayRole) return to_qt(text_in(event, index.column())).simplified();
    if (role == Qt::ToolTipRole)
        return plain_tip(tr("%1\nDouble-click to play the five seconds before")
                             .arg(to_qt(text_in(event, index.column())))
                             .trimmed());
    if (role == Qt::TextAlignmentRole && (index.column() == time_column || index.column() >= x_column))
        return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
    return {};
}

QVariant EventModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole) return {};
    return QStringList{tr("Time"),  tr("Event"),   tr("Tester"), tr("Weapon"), tr("Details"),
                       tr("Other"), tr("Session"), "X",          "Y",          "Z"}
        .value(section);
}

}  // namespace footfall::desktop
