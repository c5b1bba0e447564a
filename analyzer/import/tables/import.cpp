#include "analyzer/import/levels/picture.hpp"
#include "analyzer/import/output.hpp"
#include "analyzer/import/records/number_reader.hpp"
#include "analyzer/import/tables/table_cells.hpp"
#include "analyzer/import/tables/tables.hpp"

namespace footfall::import {
namespace {

namespace fs = std::filesystem;
using session::FileError;

/// By their numbers in the tables.
using Levels = std::map<std::int64_t, std::shared_ptr<session::Level>>;

Levels read_geometry(const fs::path& folder) {
    Levels levels;
    const auto level_of = [&](TableCells& row) -> session::Level& {
        auto& level = levels[row.whole_number()];
        if (!level) level = std::make_shared<session::Level>();
        return *level;
    };
    read_table_rows(folder, table::vertices, [&](TableCells& row) {
        session::Vertex& vertex = level_of(row).vertices.emplace_back();
        for (float& value : vertex) {
            const std::string_view text = row.peek();
            row.number();
            fast_float::from_chars(text.data(), text.data() + text.size(), value);
        }
    });
    read_table_rows(folder, table::triangles, [&](TableCells& row) {
        session::Level& level = level_of(row);
        for (std::uint32_t& corner : level.triangles.emplace_back())
            corner = static_cast<std::uint32_t>(row.whole_number());
        level.surfaces.push_back(
            static_cast<session::Surface>(row.whole_number(static_cast<int>(session::last_surface))));
    });
    read_table_rows(folder, table::markers, [&](TableCells& row) {
        session::Level& level = level_of(row);
        level.markers.push_back({std::string(row.text()), std::string(row.text()), row.place()});
    });
    read_table_rows(folder, table::zones, [&](TableCells& row) {
        session::Level& level = level_of(row);
        level.zones.push_back({std::string(row.text()), row.place(), row.place()});
    });
    read_table_rows(folder, table::pictures, [&](TableCells& row) {
        session::Level& level = level_of(row);
        const fs::path name = session::path_from_utf8(row.text());
        if (name != name.filename() || name == "..") row.refuse("the name of a file beside this table");
        level.pictures.push_back({picture_bytes(folder / table::geometry_folder / name), row.place(), row.place()});
    });
    for (const auto& [number, level] : levels) {
        if (const char* const fault = session::level_fault(*level))
            throw FileError(folder / table::geometry_folder, fault);
    }
    return levels;
}

class TableImport {
public:
    TableImport(const fs::path& folder, const Options& options, const Progress& progress, bool rehearsing)
        : folder_(folder),
          options_(options),
          progress_(progress),
          rehearsing_(rehearsing),
          earlier_(options),
          output_(options, earlier_, rehearsing),
          builder_(output_.builder()) {}

    Report run() {
        read_sessions();
        read_actors();
        read_rows(table::positions, &TableImport::add_sample);
        read_rows(table::events, &TableImport::add_event);
        read_rows(table::numbers, &TableImport::add_reading);
        report_.readings.push_back({{folder_}, "exported tables", {}, {"every column as it was written"}});
        report_.frame_reason = "as the export has";
        output_.finish();
        return std::move(report_);
    }

private:
    /// What a number in the tables stands for, which is 0 if the file already has it.
    static std::uint32_t look_up(const std::map<std::int64_t, std::uint32_t>& ids, TableCells& row,
                                 const char* wanted) {
        const auto found = ids.find(row.whole_number());
        if (found == ids.end()) row.refuse(wanted);
        return found->second;
    }

    void read_sessions() {
        std::set<std::string> known;
        for (const auto& [id, each] : earlier_.catalog.sessions) known.insert(each.uuid);
        std::optional<Levels> levels;
        read_table_rows(folder_, table::sessions, [&](TableCells& row) {
            session::SessionId& id = sessions_[row.whole_number()];
            session::Session read{0,
                                  std::string(row.text()),
                                  std::string(row.text()),
                                  std::string(row.text()),
                                  std::string(row.text()),
                                  row.whole_number(1) == 1,
                                  row.whole_number(INT64_MAX / 2),
                                  row.whole_number(INT64_MAX / 2),
                                  {},
                                  0,
                                  {}};
            const std::string_view frame_name = row.text();
            const auto frame = session::find_frame(frame_name, row.number());
            if (!frame) row.refuse("the scale of a known frame");
            if (!read.uuid.empty() && !known.insert(read.uuid).second) return;
            report_.frame = read.frame = *frame;
            id = read.id = builder_.add_session(*frame);
            if (read.uuid.empty()) read.uuid = builder_.edit_session(id).uuid;
            builder_.edit_session(id) = read;
            ++report_.sessions;
            if (const std::int64_t geometry = row.whole_number(); geometry != 0) {
                if (!levels) levels = read_geometry(folder_);
                auto& level = (*levels)[geometry];
                if (!level) level = std::make_shared<session::Level>();
                builder_.set_level(id, level);
            }
        });
        read_table_rows(folder_, table::tags, [&](TableCells& row) {
            const session::SessionId id = look_up(sessions_, row, "in sessions.csv");
            const std::string key(row.text());
            if (key.empty()) row.refuse("a name");
            if (id != 0) builder_.edit_session(id).tags[key] = row.text();
        });
    }

    void read_actors() {
        std::set<std::string> testers;
        read_table_rows(folder_, table::actors, [&](TableCells& row) {
            const session::SessionId session = look_up(sessions_, row, "in sessions.csv");
            session::ActorId& id = actors_[row.whole_number()];
            if (session == 0) return;
            id = builder_.add_actor(session, std::string(row.text()));
            session::Actor& actor = builder_.edit_actor(id);
            for (std::string* const part : {&actor.tester, &actor.role, &actor.team}) *part = row.text();
            if (!actor.tester.empty()) testers.insert(actor.tester);
        });
        report_.testers = testers.size();
    }

    void read_rows(const table::Layout& layout, void (TableImport::*add)(TableCells&, session::ActorId, double)) {
        const auto asked_for = [&](const fs::path& given) {
            return fs::is_directory(given) || given.filename() == layout.file;
        };
        if (std::ranges::none_of(options_.logs, asked_for)) return;
        int stretches = 0;
        const auto visit = [&](TableCells& row) {
            row.pass(4);
            const session::ActorId actor = look_up(actors_, row, "in actors.csv");
            const double t = row.optional_number();
            if (actor != 0) (this->*add)(row, actor, t);
        };
        read_table_rows(folder_, layout, visit, [&](double share) {
            if (progress_) progress_(folder_ / layout.file, share);
            output_.store_some();
            const bool enough = rehearsing_ && ++stretches > rehearsed_stretches;
            report_.partial = report_.partial || enough;
            return !enough;
        });
    }

    /// A dictionary gives 0 for empty text, and when it is full.
    static std::uint32_t word(TableCells& row, bool needed, auto add) {
        const std::string_view text = row.text();
        const std::uint32_t id = add(text);
        if (id == 0 && (needed || !text.empty())) row.refuse("one of at most 65,535 names");
        return id;
    }

    session::NameId name(TableCells& row, bool needed) {
        return word(row, needed, [&](std::string_view text) { return builder_.name(text); });
    }

    void add_sample(TableCells& row, session::ActorId actor, double t) {
        const session::Sample sample{t,
                                     row.place(),
                                     row.optional_number(),
                                     row.optional_number(),
                                     word(row, false, [&](std::string_view text) { return builder_.state(text); }),
                                     row.whole_number(1) == 1};
        builder_.add_sample(actor, sample);
        report_.include(sample.place, false);
        ++report_.positions;
    }

    void add_event(TableCells& row, session::ActorId actor, double t) {
        ++report_.events[std::string(TableCells(row).text())];
        session::Event event{.actor = actor, .kind = name(row, true), .t = t};
        event.place = row.place();
        event.weapon = name(row, false);
        event.other_actor = row.peek().empty() ? static_cast<session::ActorId>(row.whole_number())
                                               : look_up(actors_, row, "in actors.csv");
        event.other_place = row.optional_place();
        event.value = row.any_number();
        while (!row.at_end()) {
            const std::string_view cell = row.peek();
            const session::NameId field = cell.empty() ? 0 : builder_.name(row.column());
            const std::string_view text = row.text();
            if (cell.empty()) continue;
            if (field == 0) row.refuse("under one of at most 65,535 names");
            session::Field& added = event.fields.emplace_back();
            added.name = field;
            if (const auto number = exact_number(cell)) {
                added.value = *number;
            } else {
                added.value.emplace<std::string>(text);
            }
        }
        report_.include(event.place, true);
        builder_.add_event(std::move(event));
    }

    void add_reading(TableCells& row, session::ActorId actor, double t) {
        if (std::isnan(t)) row.refuse("a time");
        const session::NameId series = name(row, true);
        builder_.add_reading(actor, series, {t, row.number()});
    }

    fs::path folder_;
    const Options& options_;
    const Progress& progress_;
    bool rehearsing_;
    Earlier earlier_;
    Output output_;
    session::BatchBuilder& builder_;
    Report report_;
    std::map<std::int64_t, session::SessionId> sessions_;
    std::map<std::int64_t, session::ActorId> actors_;
};

}  // namespace

std::optional<fs::path> exported_folder(std::span<const fs::path> paths) {
    std::optional<fs::path> folder;
    for (const fs::path& path : paths) {
        std::error_code missing;
        const bool is_folder = fs::is_directory(path, missing);
        fs::path own = is_folder && path.filename() != table::geometry_folder ? path : path.parent_path();
        if (own.filename() == table::geometry_folder) own = own.parent_path();
        const bool belongs =
            is_folder || own != path.parent_path() ||
            std::ranges::any_of(table::top_tables, [&](const auto& each) { return path.filename() == each.file; });
        if (!belongs || own != folder.value_or(own) || !is_table(own / table::sessions.file, table::sessions))
            return {};
        folder = own;
    }
    return folder;
}

Report import_tables(const fs::path& folder, const Options& options, const Progress& progress, bool rehearsing) {
    Report report = TableImport(folder, options, progress, rehearsing).run();
    Mapping others = options.mapping;
    if (others.frame && others.frame->name == report.frame.name) others.frame.reset();
    if (others != Mapping{})
        report.warnings.emplace_back("an export says how it is to be read, so the options weren't used");
    return report;
}

}  // namespace footfall::import
