#include "analyzer/import/importer.hpp"

#include <fmt/core.h>

#include "analyzer/import/flatness.hpp"
#include "analyzer/import/levels/attach.hpp"
#include "analyzer/import/pass.hpp"
#include "analyzer/import/records/names.hpp"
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
        check_choices();
        choose_frame();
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

    /// A column or a place that the user named must be in one log at least.
    void check_choices() const {
        if (logs_.empty() || start_.logs_seen_before > 0) return;
        const Log& first = logs_[0];
        for (const auto& [role, name] : mapping_.columns) {
            const auto has_it = [wanted = role](const Log& log) { return log.survey.habits.fixed.contains(wanted); };
            if (std::ranges::none_of(logs_, has_it))
                throw FileError(first.file.path, fmt::format("there is no column '{}'; there is {}", name,
                                                             study::listed(first.survey.names, 30)));
        }
        const auto has_place = [&](const Log& log) {
            return log.survey.owners.contains(owner_named(mapping_.position));
        };
        if (mapping_.position.empty() || std::ranges::any_of(logs_, has_place)) return;
        std::vector<std::string> owners(first.survey.owners.begin(), first.survey.owners.end());
        std::ranges::replace(owners, "", "position");
        throw FileError(first.file.path,
                        fmt::format("there is no place '{}'; there is {}", mapping_.position, study::listed(owners)));
    }

    [[nodiscard]] std::pair<std::optional<session::Frame>, std::string> known_frame() const {
        const std::optional<session::Frame> of_level = shelf_.load(mapping_);
        if (mapping_.frame) return {mapping_.frame, ""};
        if (!earlier_.catalog.sessions.empty()) return {earlier_.catalog.sessions.rbegin()->second.frame, "as before"};
        for (const Log& log : logs_) {
            if (log.survey.frame) return {log.survey.frame, "as the log shows"};
        }
        if (of_level) return {of_level, "as the level has"};
        if (!logs_.empty() && !logs_[0].survey.habits.axes[1])
            return {session::find_frame("unity"), "there is no y, so Y is up; for Godot, give --frame godot"};
        return {};
    }

    void choose_frame() {
        const auto [frame, reason] = known_frame();
        frame_is_guess_ = !frame;
        start_.frame = frame.value_or(session::Frame{});
        start_.frame_reason = frame ? reason : "the default; --frame gives another";
        start_.frame.metres_per_unit = mapping_.metres_per_unit.value_or(start_.frame.metres_per_unit);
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

    /// The frame that the level or the lie of the points shows, where nothing else did.
    [[nodiscard]] std::optional<session::Frame> frame_shown(Report& report, Flatness flatness) const {
        const bool y_is_up = flatness == Flatness::plainly_along_y;
        std::optional<session::Frame> best;
        double best_share = y_is_up ? 0 : std::max(0.7, shelf_.share_on_level(mapping_, report.frame, report.scatter));
        for (const char* name : {"unity", "godot", "unreal"}) {
            const auto frame = session::find_frame(name, mapping_.metres_per_unit);
            if (!frame || (y_is_up && frame->up_axis != 1) || std::isnan(report.min[2])) continue;
            const double share = shelf_.share_on_level(mapping_, *frame, report.scatter);
            if (share > best_share + 0.05) std::tie(best, best_share) = std::tuple(frame, share);
        }
        if (best) report.frame_reason = "the level fits it best";
        if (best || !y_is_up) return best;
        report.frame_reason = "the data is flat along Y";
        report.warnings.emplace_back(
            "the data is flat along Y, so Y was taken as up, as with --frame unity; if maps are mirrored, give --frame "
            "godot");
        return session::find_frame("unity", mapping_.metres_per_unit);
    }

    /// Runs keep their own scale, so the choice of frame can wait for the points.
    void reconsider_frame(Pass& pass) const {
        Report& report = pass.report;
        const Flatness flatness = flatness_of(report.scatter);
        if (const auto frame = frame_is_guess_ && !logs_.empty() ? frame_shown(report, flatness) : std::nullopt) {
            report.frame = *frame;
            for (const Roster::Match& match : pass.roster.matches())
                pass.output.builder().edit_session(match.id).frame = *frame;
        } else if (!mapping_.frame && report.frame.up_axis != 1 && flatness != Flatness::not_along_y) {
            report.warnings.emplace_back(
                "the data is flatter along Y than along Z, but Z was taken as up; if maps are side-on, import again "
                "with --frame unity or --frame godot");
        }
    }

    void advise_on_kinds(Report& report) const {
        if (logs_.size() == 1 && mapping_.kind.empty() && report.events.empty()) {
            const std::string kind = kind_in_name(logs_[0].file.path);
            if (!kind.empty() && !logs_[0].survey.roles.contains(Role::kind))
                report.warnings.push_back(fmt::format(
                    "the rows have no kind, so they are positions; if each is a {}, give --kind {}", kind, kind));
        }
        for (const auto& [kind, count] : report.events) {
            const std::string word = meaning_of(kind).plain;
            if (report.positions == 0 &&
                (word.find("pos") != std::string::npos || word.find("move") != std::string::npos))
                report.warnings.push_back(
                    fmt::format("there are no positions; if '{}' rows are, give --rename '{}=position'", kind, kind));
        }
    }

    Report finish(Pass& pass) {
        Report& report = pass.report;
        reconsider_frame(pass);
        advise_on_kinds(report);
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
