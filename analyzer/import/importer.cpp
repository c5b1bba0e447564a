#include "analyzer/import/importer.hpp"

#include "analyzer/import/advice.hpp"
#include "analyzer/import/frame_choice.hpp"
#include "analyzer/import/levels/attach.hpp"
#include "analyzer/import/pass.hpp"
#include "analyzer/import/refusal.hpp"
#include "analyzer/import/tables/tables.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::import {
namespace {

namespace fs = std::filesystem;
using session::FileError;

constexpr std::size_t rehearsed_logs = 40;

/// Logs that say more of whose their rows are go first, so that the others can take it from them. Then events go
/// before positions, so that respawns are known in time.
auto precedence(const Log& log) {
    const auto says = [&](Role role) { return log.survey.roles.contains(role) || log.file.labels.contains(role); };
    return std::pair(-std::ranges::count_if(identity_roles, says), log.survey.has_samples);
}

class Import {
public:
    Import(const Options& options, LevelShelf& shelf, const Progress& progress, bool rehearsing)
        : options_(options),
          mapping_(options.mapping),
          shelf_(shelf),
          progress_(progress),
          rehearsing_(rehearsing),
          earlier_(options) {}

    Report run() {
        gather_logs();
        if (!logs_.empty() && start_.logs_seen_before == 0) check_choices(mapping_, logs_);
        const FrameChoice choice = choose_frame(mapping_, earlier_.catalog, logs_, shelf_);
        std::tie(start_.frame, start_.frame_reason, frame_is_guess_) =
            std::tie(choice.frame, choice.reason, choice.is_guess);
        LifeEvents foreseen;
        for (;;) {
            if (logs_.empty() && !start_.left_out.empty() && start_.logs_seen_before == 0) fail_for_want_of_logs();
            Pass pass(options_, earlier_, start_, foreseen, rehearsing_);
            if (!read_all(pass)) {
                foreseen.clear();
            } else if (LifeEvents late = pass.tracks.late_events(); foreseen.empty() && !late.empty()) {
                foreseen = std::move(late);
            } else {
                return finish(pass);
            }
        }
    }

private:
    /// Returns false if the log was left out for a fault of its own.
    bool attempt(const LogFile& file, const std::function<void()>& work) {
        try {
            blaming(file.path, work);
            return true;
        } catch (const FileError& error) {
            if (!file.found || error.file() != file.path) throw;
            start_.left_out.emplace_back(error.what());
            return false;
        }
    }

    void gather_logs() {
        std::uint32_t last_id = earlier_.logs.empty() ? 0 : earlier_.logs.back().id;
        for (const LogFile& file : find_logs(options_)) {
            start_.partial = rehearsing_ && logs_.size() == rehearsed_logs;
            if (start_.partial) break;
            if (progress_) progress_(file.path, 0);
            attempt(file, [&] {
                Log log{file, {}, {mapping_.decimal_mark, mapping_.date_order}, identify(file)};
                const auto known = std::ranges::find_if(
                    earlier_.logs, [&](const auto& each) { return continues(file, log.entry, each); });
                if (known == earlier_.logs.end()) {
                    log.entry.id = ++last_id;
                } else if (known->bytes == log.entry.bytes) {
                    ++start_.logs_seen_before;
                    return;
                } else {
                    std::tie(log.entry.id, log.entry.records, log.entry.sessions) =
                        std::tie(known->id, known->records, known->sessions);
                }
                log.survey = survey_log(file, mapping_);
                logs_.push_back(std::move(log));
            });
        }
        std::ranges::stable_sort(logs_, {}, precedence);
    }

    [[noreturn]] void fail_for_want_of_logs() const {
        const auto others = std::ssize(start_.left_out) - 1;
        throw FileError(options_.logs[0],
                        "no log here can be imported: " + start_.left_out[0] +
                            (others > 0 ? " (and " + study::counted(others, "more", "more") + ")" : ""));
    }

    /// Returns false if the pass must be made again.
    bool read_all(Pass& pass) {
        double total = 1;
        double done = 0;
        for (const Log& log : logs_) total += static_cast<double>(log.entry.bytes);
        bool settled = true;
        for (auto log = logs_.begin(); log != logs_.end();) {
            const auto bytes = static_cast<double>(log->entry.bytes);
            const bool sound = attempt(log->file, [&] {
                const Lessons lessons = pass.read(*log, [&](const fs::path& file, double share) {
                    if (progress_) progress_(file, (done + share * bytes) / total);
                });
                settled = std::exchange(log->lessons, lessons) == lessons && settled;
            });
            done += bytes;
            settled = settled && sound;
            log = sound ? log + 1 : logs_.erase(log);
        }
        return settled;
    }

    /// Runs keep their own scale, so the choice of frame can wait for the points.
    void settle_frame(Pass& pass) const {
        reconsider_frame(mapping_, frame_is_guess_ && !logs_.empty(), shelf_, pass.report);
        if (pass.report.frame == start_.frame) return;
        for (const Roster::Match& match : pass.roster.matches())
            pass.output.builder().edit_session(match.id).frame = pass.report.frame;
    }

    Report finish(Pass& pass) {
        Report& report = pass.report;
        settle_frame(pass);
        advise_on_kinds(mapping_, logs_, report);
        pass.roster.finish();
        report.testers = pass.roster.testers();
        std::vector<session::SessionId> sessions;
        for (const Roster::Match& match : pass.roster.matches()) {
            if (match.file != 0) ++report.sessions;
            if (match.is_new) sessions.push_back(match.id);
        }
        attach_levels({options_, earlier_, pass.output.builder(), sessions, pass.scatters}, shelf_, report);
        if (progress_) progress_(options_.out, 1);
        pass.output.finish(pass.entries);
        return std::move(report);
    }

    const Options& options_;
    const Mapping& mapping_;
    LevelShelf& shelf_;
    const Progress& progress_;
    bool rehearsing_;
    Earlier earlier_;
    std::vector<Log> logs_;
    Report start_;
    bool frame_is_guess_ = false;
};

Report run(const Options& options, LevelShelf& shelf, const Progress& progress, bool rehearsing) {
    if (!rehearsing && !options.add) session::refuse_existing(options.out);
    if (options.logs.empty()) session::require_content(options.out);
    if (const auto folder = exported_folder(options.logs)) return import_tables(*folder, options, progress, rehearsing);
    return Import(options, shelf, progress, rehearsing).run();
}

}  // namespace

Report import_logs(const Options& options, const Progress& progress) {
    LevelShelf shelf;
    return run(options, shelf, progress, false);
}

Report rehearse(const Options& options, LevelShelf& shelf, const Progress& progress) {
    return run(options, shelf, progress, true);
}

}  // namespace footfall::import
