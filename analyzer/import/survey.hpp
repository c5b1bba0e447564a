#pragma once

#include "analyzer/import/columns.hpp"
#include "analyzer/import/log_files.hpp"
#include "analyzer/import/records/log_reader.hpp"

namespace footfall::import {

/// How a log is to be read, going by its first records.
struct Survey {
    Habits habits;
    std::string form;
    std::vector<std::string> names;
    ByRole roles;                            ///< The column that has each, in the first records that have the role.
    std::set<std::string> owners;            ///< Of all its places.
    std::string other_end;                   ///< The column of its x, if events have one.
    std::optional<double> ticks_per_second;  ///< Of its time, if the user or the log says.
    bool has_samples = false;
    std::optional<session::Frame> frame;  ///< If the log gives its engine away.
    std::vector<std::string> notes;
};

/// A log's first thousand or so records.
Rows first_rows(LogReader& reader);

/// Throws `Refusal` if the log has no position, or is ambiguous.
Survey survey_log(const LogFile& log, const Mapping& mapping);

/// The kind of a row, given what its own cell says: "" for a position.
std::string kind_of(std::string_view spelling, const Shape& shape, const LogFile& log, const Mapping& mapping);

}  // namespace footfall::import
