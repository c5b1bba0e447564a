#include "analyzer/import/pass.hpp"

#include <fmt/core.h>

#include "analyzer/import/mapper.hpp"
#include "analyzer/import/records/read_ahead.hpp"
#include "analyzer/import/refusal.hpp"

namespace footfall::import {
namespace {

void note_reading(const Log& log, Report& report) {
    const Survey& survey = log.survey;
    Reading reading{{log.file.path}, survey.form, survey.roles, {}};
    if (!survey.other_end.empty()) reading.details.push_back("other end = " + survey.other_end + "...");
    if (const double rate = survey.ticks_per_second.value_or(1); rate != 1)
        reading.details.push_back(fmt::format("t counts {:g} a second", rate));
    if (!survey.roles.contains(Role::t)) reading.details.emplace_back("no time");
    if (const auto kind = log.file.labels.find(Role::kind);
        kind != log.file.labels.end() && !survey.roles.contains(Role::kind))
        reading.details.push_back("the file's name gives the kind " + kind->second);
    const auto alike = std::ranges::find_if(report.readings, [&](const Reading& other) {
        return std::tie(other.form, other.roles, other.details) ==
               std::tie(reading.form, reading.roles, reading.details);
    });
    if (alike == report.readings.end()) return report.readings.push_back(std::move(reading));
    alike->logs.push_back(log.file.path);
}

/// An edited log would bring its sessions' rows a second time.
void refuse_edited(const session::ImportedLog& entry, const Earlier& earlier) {
    for (const session::ImportedLog& other : earlier.logs) {
        if (other.id != entry.id && other.path_hash == entry.path_hash &&
            std::ranges::find_first_of(entry.sessions, other.sessions) != entry.sessions.end()) {
            throw Refusal(
                "it has changed since it was imported, and not just at its end, so what is new in its sessions can't "
                "be told; import into a new file");
        }
    }
}

}  // namespace

Pass::Pass(const Options& options, const Earlier& earlier, Report start, const LifeEvents& foreseen, bool rehearsing)
    : options(options),
      earlier(earlier),
      rehearsing(rehearsing),
      report(std::move(start)),
      output(options, earlier, rehearsing),
      roster(output.builder(), report.frame, earlier.catalog),
      tracks(output.builder(), report.frame.metres_per_unit, foreseen) {}

// While this thread maps one stretch of text, another splits the next and a third stores the last.
Lessons Pass::read(const Log& log, const Progress& progress) {
    Mapper mapper(log, options.mapping, {output.builder(), roster, tracks, report, scatters});
    const std::unique_ptr<LogReader> reader = open_log(log.file.path, options.mapping.columns);
    ReadAhead<Rows> ahead([&] { return reader->read(); });
    std::optional<Rows> rows = ahead.next();
    if (rows) mapper.learn(*rows);
    for (int stretch = 0; rows && !(rehearsing && stretch == rehearsed_stretches); rows = ahead.next(), ++stretch) {
        progress(log.file.path, rows->progress);
        std::size_t row = 0;
        try {
            for (; row < rows->size(); ++row) mapper.add((*rows)[row]);
        } catch (const Refusal& refusal) {
            throw Refusal(refusal.what(), rows->records[row].line);
        }
        output.store_some();
    }
    report.partial = report.partial || rows;
    const Lessons lessons = mapper.finish();
    session::ImportedLog& entry = entries.emplace_back(log.entry);
    entry.records = mapper.records();
    entry.sessions.clear();
    for (const Roster::Match* match : roster.matches_of_file()) entry.sessions.push_back(match->id);
    refuse_edited(entry, earlier);
    note_reading(log, report);
    return lessons;
}

}  // namespace footfall::import
