#include <fmt/core.h>

#include "analyzer/import/records/number_reader.hpp"
#include "analyzer/import/tables/geometry_tables.hpp"
#include "analyzer/import/tables/tables.hpp"
#include "analyzer/study/workers.hpp"
#include "schema/session/reader.hpp"

namespace footfall::import {
namespace {

namespace fs = std::filesystem;
using session::FileError;

constexpr std::size_t runs_at_once = 64;

/// Each field's place after the fixed columns of the events, in the order of their names.
using FieldColumns = std::map<std::string, std::size_t>;

FieldColumns find_fields(std::span<const ExportSource> sources) {
    FieldColumns columns;
    for (const ExportSource& source : sources) {
        const session::Reader reader(source.file);
        const session::Catalog catalog = reader.catalog();
        std::set<session::NameId> names;
        reader.for_each_event(catalog, {}, [&](const session::Event& event) {
            for (const session::Field& field : event.fields) names.insert(field.name);
        });
        for (const session::NameId name : names) columns[catalog.names[name]];
    }
    std::size_t next = 0;
    for (auto& [name, column] : columns) column = next++;
    return columns;
}

/// A field called "x" or "value" is marked, so that no two columns have one name.
CellText field_header(const FieldColumns& columns) {
    CellText header;
    for (const auto& [name, column] : columns) {
        const bool taken =
            fmt::format(",{},", table::events.header).find(fmt::format(",{},", name)) != std::string::npos;
        taken ? header.marked(name) : header << name;
    }
    return header;
}

CellText rows_of(const session::Run& run, const CellText& whose, const session::Dictionary& states) {
    CellText rows;
    for (const session::Sample& sample : run.samples()) {
        rows << whose << sample.t << sample.place << sample.yaw << sample.pitch
             << states[sample.state <= states.size() ? sample.state : 0] << (sample.break_after ? 1U : 0U);
        rows.end_row();
    }
    return rows;
}

class Exporter {
public:
    Exporter(const fs::path& folder, const fs::path& shown_as, FieldColumns fields)
        : fields_(std::move(fields)),
          geometry_(folder, shown_as),
          sessions_(folder, table::sessions, shown_as),
          tags_(folder, table::tags, shown_as),
          actors_(folder, table::actors, shown_as),
          positions_(folder, table::positions, shown_as),
          events_(folder, table::events, shown_as, field_header(fields_)),
          numbers_(folder, table::numbers, shown_as) {}

    void add(const ExportSource& source, const std::function<void(double)>& progress) {
        session::Reader reader(source.file);
        session::Catalog catalog = reader.catalog();
        std::ranges::stable_sort(catalog.runs, {}, &session::RunExtent::actor);
        write_people(source, reader, catalog);
        std::erase_if(catalog.runs, [&](const session::RunExtent& run) { return !seats_.contains(run.actor); });
        for (std::size_t first = 0; first < catalog.runs.size(); first += runs_at_once) {
            progress(static_cast<double>(first) / static_cast<double>(catalog.runs.size()));
            write_runs(std::span(catalog.runs).subspan(first, std::min(runs_at_once, catalog.runs.size() - first)),
                       reader, catalog);
        }
        reader.for_each_event(catalog, {}, [&](const session::Event& event) {
            if (counts_.events % 4096 == 0) progress(1);
            if (seats_.contains(event.actor)) write_event(event, catalog);
        });
        for (const session::SeriesRun& series : reader.series(catalog)) {
            if (!seats_.contains(series.actor)) continue;
            for (const session::Reading& reading : series.readings()) {
                numbers_ << seats_.at(series.actor).cells << reading.t << catalog.names[series.name] << reading.value;
                numbers_.end_row();
            }
        }
    }

    ExportCounts finish() {
        geometry_.close();
        for (TableWriter* const table : {&sessions_, &tags_, &actors_, &positions_, &events_, &numbers_})
            table->close();
        return counts_;
    }

private:
    struct Seat {
        std::uint32_t number = 0;
        CellText cells;  ///< Those that start each of the actor's rows.
    };

    void write_people(const ExportSource& source, const session::Reader& reader, const session::Catalog& catalog) {
        std::map<session::SessionId, std::int64_t> numbers;
        for (const auto& [id, each] : catalog.sessions) {
            if (!source.sessions.contains(each.uuid)) continue;
            const std::int64_t number = numbers[id] = ++counts_.sessions;
            sessions_ << number << each.uuid << each.level << each.build << each.started_at << (each.finished ? 1U : 0U)
                      << each.dropped << each.skipped << each.frame.name << each.frame.metres_per_unit;
            each.level_id == 0 ? sessions_ << "" : sessions_ << geometry_.add(reader, catalog, each.level_id);
            sessions_.end_row();
            for (const auto& [key, value] : each.tags) {
                tags_ << number << key << value;
                tags_.end_row();
            }
        }
        seats_.clear();
        for (const auto& [id, actor] : catalog.actors) {
            if (!numbers.contains(actor.session_id)) continue;
            const session::Session& own = catalog.sessions.at(actor.session_id);
            Seat& seat = seats_[id];
            seat.number = ++actor_count_;
            seat.cells << numbers[own.id] << own.level << own.build << actor.tester << seat.number;
            actors_ << numbers[own.id] << seat.number << actor.name << actor.tester << actor.role << actor.team;
            actors_.end_row();
        }
    }

    /// Turning numbers into text is most of the work, and is shared out.
    void write_runs(std::span<const session::RunExtent> extents, session::Reader& reader,
                    const session::Catalog& catalog) {
        std::vector<session::Run> runs(extents.size());
        for (std::size_t i = 0; i < runs.size(); ++i) reader.load_run(extents[i], runs[i]);
        std::vector<CellText> texts(runs.size());
        study::for_each_job(runs.size(), 8, [&](std::size_t i) {
            texts[i] = rows_of(runs[i], seats_.at(runs[i].extent.actor).cells, catalog.states);
        });
        for (std::size_t i = 0; i < runs.size(); ++i) {
            // The writer ends the last row again, and so sees whether it is time to flush.
            positions_ << texts[i];
            positions_.end_row();
            counts_.positions += extents[i].count;
        }
    }

    void write_event(const session::Event& event, const session::Catalog& catalog) {
        events_ << seats_.at(event.actor).cells << event.t << catalog.names[event.kind] << event.place
                << catalog.names[event.weapon];
        const auto other = seats_.find(event.other_actor);
        other == seats_.end() ? events_ << "" : events_ << other->second.number;
        events_ << event.other_place << event.value;
        std::vector<const session::Field*> by_column(fields_.size());
        for (const session::Field& field : event.fields) {
            // A game that is still recording may have named a new one since the header was written.
            const auto column = fields_.find(catalog.names[field.name]);
            if (column != fields_.end()) by_column[column->second] = &field;
        }
        for (const session::Field* field : by_column) write_field(field);
        events_.end_row();
        ++counts_.events;
    }

    void write_field(const session::Field* field) {
        if (field == nullptr) {
            events_ << "";
        } else if (const auto* const text = std::get_if<std::string>(&field->value)) {
            text->empty() || exact_number(*text) ? events_.marked(*text) : events_ << *text;
        } else {
            events_ << std::get<double>(field->value);
        }
    }

    FieldColumns fields_;
    GeometryTables geometry_;
    TableWriter sessions_;
    TableWriter tags_;
    TableWriter actors_;
    TableWriter positions_;
    TableWriter events_;
    TableWriter numbers_;
    std::map<session::ActorId, Seat> seats_;  ///< Of the current file.
    std::uint32_t actor_count_ = 0;
    ExportCounts counts_;
};

void refuse_to_overwrite(const fs::path& folder) {
    if (!fs::is_directory(folder)) throw FileError(folder, "this is a file, and an export needs a folder");
    if (exported_folder(std::array{folder})) return;
    std::vector<std::string_view> names{table::geometry_folder};
    for (const table::Layout& layout : table::top_tables) names.push_back(layout.file);
    for (const std::string_view name : names) {
        if (fs::exists(fs::symlink_status(folder / name)))
            throw FileError(folder / name,
                            "this isn't from an earlier export, and would be replaced; choose another folder");
    }
}

/// The table of sessions goes first and comes last, so a folder that has one is whole.
void replace_tables(const fs::path& draft, const fs::path& folder) {
    fs::remove(folder / table::sessions.file);
    if (fs::is_symlink(folder / table::geometry_folder)) fs::remove(folder / table::geometry_folder);
    fs::create_directory(folder / table::geometry_folder);
    for (const fs::directory_entry& file : fs::directory_iterator(draft / table::geometry_folder))
        fs::rename(file.path(), folder / table::geometry_folder / file.path().filename());
    for (const table::Layout& layout : table::top_tables) fs::rename(draft / layout.file, folder / layout.file);
}

}  // namespace

ExportCounts export_tables(std::span<const ExportSource> sources, const fs::path& folder,
                           const Progress& progress) try {
    const fs::path whole = fs::absolute(folder / "").lexically_normal().parent_path();
    const bool exists = fs::exists(whole);
    if (exists) refuse_to_overwrite(folder);
    if (!fs::is_directory(whole.parent_path())) throw FileError(folder, "the folder that it would be in doesn't exist");
    const session::ScratchPath draft(exists ? whole : whole.parent_path());
    fs::create_directories(draft.path() / table::geometry_folder);

    Exporter exporter(draft.path(), folder, find_fields(sources));
    for (std::size_t i = 0; i < sources.size(); ++i) {
        exporter.add(sources[i], [&](double share) {
            if (progress)
                progress(sources[i].file, (static_cast<double>(i) + share) / static_cast<double>(sources.size()));
        });
    }
    const ExportCounts counts = exporter.finish();
    exists ? replace_tables(draft.path(), whole) : fs::rename(draft.path(), whole);
    return counts;
} catch (const fs::filesystem_error& error) {
    throw FileError(folder, error.code().message());
}

}  // namespace footfall::import
