#include "analyzer/desktop/event_table.hpp"

#include "analyzer/study/wording.hpp"

namespace footfall::desktop {
namespace {

using study::Happening;

double metres_in(const Happening& event, EventColumn column) {
    const auto axis = static_cast<std::size_t>(column) - static_cast<std::size_t>(EventColumn::x);
    return event.spot.along(study::swap_axis(event.member->entry->session->frame, axis));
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

void sort_by_number(EventRows& rows, const Inspection& inspection, EventColumn column) {
    std::vector<std::pair<double, std::uint32_t>> keyed(rows.size());
    std::ranges::transform(rows, keyed.begin(), [&](std::uint32_t row) {
        const Happening event = inspection.happening(row);
        return std::pair(column == EventColumn::session ? static_cast<double>(event.member->entry->number)
                                                        : metres_in(event, column),
                         row);
    });
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, rows.begin(), [](const auto& key) { return key.second; });
}

/// Most rows share their text with many others, so each text is held once.
void sort_by_text(EventRows& rows, const Inspection& inspection, EventColumn column) {
    std::unordered_map<std::string, EventRows> by_text;
    for (const std::uint32_t row : rows) {
        const Listed& event = inspection.events[row];
        by_text[text_in({event.event, event.member}, column)].push_back(row);
    }
    std::vector<std::pair<std::string, EventRows>> sorted(std::move_iterator(by_text.begin()),
                                                          std::move_iterator(by_text.end()));
    std::ranges::sort(sorted);
    auto next = rows.begin();
    for (const auto& [text, alike] : sorted) next = std::ranges::copy(alike, next).out;
}

}  // namespace

std::string text_in(const Happening& event, EventColumn column) {
    switch (column) {
        case EventColumn::time: return std::isnan(event.time_s()) ? "" : study::clock_text(event.time_s(), true);
        case EventColumn::kind: return event.kind();
        case EventColumn::tester: return event.member->seat->name();
        case EventColumn::weapon: return event.weapon();
        case EventColumn::details: return details_of(event);
        case EventColumn::other: return other_of(event);
        case EventColumn::session: return event.member->entry->label();
        default: return study::coordinate_text(event.member->entry->session->frame, metres_in(event, column));
    }
}

EventRows rows_of(const Inspection& inspection, const std::string& kind, EventColumn sorted_by) {
    EventRows rows;
    rows.reserve(inspection.events.size());
    for (std::uint32_t row = 0; row < inspection.events.size(); ++row) {
        if (kind.empty() || inspection.events[row].kind() == kind) rows.push_back(row);
    }
    if (sorted_by >= EventColumn::session) {
        sort_by_number(rows, inspection, sorted_by);
    } else if (sorted_by != EventColumn::time) {
        sort_by_text(rows, inspection, sorted_by);
    }
    return rows;
}

study::Table table_of(const Inspection& inspection, const std::string& kind) {
    study::Table table{{event_headings.begin(), event_headings.end()}};
    for (const std::uint32_t row : rows_of(inspection, kind, EventColumn::time)) {
        const Happening event = inspection.happening(row);
        study::Table::Row& cells = table.rows.emplace_back(event_headings.size());
        for (std::size_t index = 0; index < cells.size(); ++index) {
            const auto column = static_cast<EventColumn>(index);
            cells[index].text = text_in(event, column);
            if (column == EventColumn::time) cells[index].number = event.time_s();
            if (column >= EventColumn::x) cells[index].number = study::parse_number(cells[index].text);
        }
    }
    return table;
}

}  // namespace footfall::desktop
