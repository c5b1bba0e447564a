#pragma once

#include "analyzer/desktop/drawing.hpp"
#include "analyzer/study/table.hpp"

/// An inspection's events as rows and columns. Any thread may call these.
namespace footfall::desktop {

enum class EventColumn : std::uint8_t { time, kind, tester, weapon, details, other, session, x, y, z };

inline constexpr std::array event_headings{"Time",  "Event",   "Tester", "Weapon", "Details",
                                           "Other", "Session", "X",      "Y",      "Z"};

/// Indices into an inspection's events.
using EventRows = std::vector<std::uint32_t>;

std::string text_in(const study::Happening& event, EventColumn column);

/// An empty kind stands for all. Equals are left in the order of time.
EventRows rows_of(const Inspection& inspection, const std::string& kind, EventColumn sorted_by);

study::Table table_of(const Inspection& inspection, const std::string& kind);

}  // namespace footfall::desktop
