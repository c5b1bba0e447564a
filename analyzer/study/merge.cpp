#include "analyzer/study/merge.hpp"

#include <algorithm>
#include <future>

#include "schema/session/batch_builder.hpp"

namespace footfall::study {
namespace {

constexpr std::size_t batch_bytes = 8U << 20U;

/// Copies sessions from any files, giving everything that has an id a new one.
class Copier {
public:
    explicit Copier(session::BulkWriter& writer, std::uint32_t last_log)
        : writer_(&writer), builder_(writer.last_ids()), last_log_(last_log) {}

    void copy(const Source& source, std::span<const Entry* const> entries) {
        catalog_ = &source.catalog();
        sessions_.clear();
        actors_.clear();
        states_.assign(1, 0);
        for (session::StateId state = 1; state <= catalog_->states.size(); ++state)
            states_.push_back(builder_.state(catalog_->states[state]));
        std::vector<std::size_t> runs;
        std::map<session::LevelId, std::shared_ptr<const session::Level>> levels;
        for (const Entry* entry : entries) {
            const session::SessionId id = copy_session(*entry);
            if (const session::LevelId level = entry->session->level_id; level != 0) {
                if (!levels.contains(level)) levels[level] = source.level(level);
                builder_.set_level(id, levels[level]);
            }
            runs.insert(runs.end(), entry->runs.begin(), entry->runs.end());
        }
        source.for_each_run(runs, [&](const session::Run& run) { copy_run(run); });
        source.for_each_event({}, [&](const session::Event& event) { copy_event(event); });
        source.for_each_series([&](const session::SeriesRun& run) { copy_series(run); });
        write(builder_.take_all());
        for (const session::ImportedLog& log : session::Reader(source.file()).imported_logs()) copy_log(log);
    }

    void wait_for_writing() {
        if (writing_.valid()) writing_.get();
    }

private:
    /// The next rows are read while these are written.
    void write(auto rows) {
        wait_for_writing();
        writing_ = std::async(std::launch::async, [writer = writer_, rows = std::move(rows)] { writer->write(rows); });
    }

    session::NameId name(session::NameId id) { return builder_.name(catalog_->names[id]); }

    [[nodiscard]] session::ActorId actor(session::ActorId id) const {
        const auto found = actors_.find(id);
        return found == actors_.end() ? 0 : found->second;
    }

    void write_when_full() {
        if (builder_.waiting_bytes() > batch_bytes) write(builder_.take_finished());
    }

    session::SessionId copy_session(const Entry& entry) {
        const session::SessionId id = sessions_[entry.session->id] = builder_.add_session(entry.session->frame);
        session::Session& row = builder_.edit_session(id) = *entry.session;
        row.id = id;
        row.level_id = 0;
        for (const session::Actor* old : entry.actors) {
            const session::ActorId copy = actors_[old->id] = builder_.add_actor(id, old->name);
            builder_.edit_actor(copy) = {copy, id, old->name, old->tester, old->role, old->team};
        }
        return id;
    }

    /// Only its actor and its states need new ids.
    void copy_run(session::Run run) {
        run.extent.actor = actor(run.extent.actor);
        std::vector<std::uint32_t> modes(run.extent.count);
        session::unpack_column(run.mode, modes);
        for (std::uint32_t& mode : modes) mode = (mode / 2 < states_.size() ? 2 * states_[mode / 2] : 0) + mode % 2;
        run.mode = session::pack_column(modes);
        builder_.add_run(std::move(run));
        write_when_full();
    }

    void copy_event(session::Event event) {
        event.actor = actor(event.actor);
        if (event.actor == 0) return;
        event.other_actor = actor(event.other_actor);
        event.kind = name(event.kind);
        event.weapon = name(event.weapon);
        for (session::Field& field : event.fields) field.name = name(field.name);
        builder_.add_event(std::move(event));
        write_when_full();
    }

    void copy_series(const session::SeriesRun& run) {
        const session::ActorId owner = actor(run.actor);
        if (owner == 0) return;
        const session::NameId number = name(run.name);
        for (const session::Reading& reading : run.readings()) builder_.add_reading(owner, number, reading);
        write_when_full();
    }

    /// So that importing the same log into the merged file adds nothing twice.
    void copy_log(session::ImportedLog log) {
        if (!std::ranges::all_of(log.sessions, [&](session::SessionId id) { return sessions_.contains(id); })) return;
        for (session::SessionId& id : log.sessions) id = sessions_[id];
        log.id = ++last_log_;
        write(std::move(log));
    }

    session::BulkWriter* writer_;
    session::BatchBuilder builder_;
    std::uint32_t last_log_;
    const session::Catalog* catalog_ = nullptr;
    std::map<session::SessionId, session::SessionId> sessions_;
    std::map<session::ActorId, session::ActorId> actors_;
    std::vector<session::StateId> states_;
    std::future<void> writing_;
};

}  // namespace

Merged merge(const Study& study, const std::filesystem::path& out, session::BulkWriter::IfExists if_exists) {
    Study before;
    std::uint32_t last_log = 0;
    if (if_exists == session::BulkWriter::IfExists::add && std::filesystem::exists(out)) {
        for (const session::ImportedLog& log : session::Reader(out).imported_logs())
            last_log = std::max(last_log, log.id);
        if (const auto errors = before.open(std::array{out}, Caching::stream); !errors.empty())
            throw session::FileError(errors.front());
    }
    std::map<std::string_view, const Entry*> copies;
    for (const Entry& entry : before.entries()) copies[entry.session->uuid] = &entry;
    Merged merged;
    std::vector<const Entry*> lacking;
    for (const Entry& entry : study.entries()) {
        const auto held = copies.find(entry.session->uuid);
        if (held != copies.end() && entry.is_fuller_than(*held->second))
            throw session::FileError(out, "it holds a shorter copy of a session in " +
                                              session::to_utf8(entry.source->file()) + "; merge both into a new file");
        if (held == copies.end()) lacking.push_back(&entry);
        ++(held == copies.end() ? merged.added : merged.already_there);
    }
    session::BulkWriter writer(out, if_exists);
    Copier copier(writer, last_log);
    for (auto first = lacking.begin(); first != lacking.end();) {
        const auto end =
            std::find_if(first, lacking.end(), [&](const Entry* entry) { return entry->source != (*first)->source; });
        copier.copy(*(*first)->source, {first, end});
        first = end;
    }
    copier.wait_for_writing();
    writer.finish();
    return merged;
}

}  // namespace footfall::study
