#include "analyzer/import/levels/attach.hpp"

#include <fmt/core.h>

#include <QString>

#include "analyzer/import/levels/fit.hpp"
#include "analyzer/import/records/names.hpp"
#include "analyzer/import/records/text_file.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::import {
namespace {

namespace fs = std::filesystem;
using session::FileError;
using session::Session;

/// A name from a log stays one name in a path.
fs::path filled_in(const fs::path& pattern, const Session& session) {
    QString path = qt_path(pattern);
    for (const auto& [key, name] : {std::pair("{build}", &session.build), std::pair("{level}", &session.level)}) {
        if (!path.contains(key)) continue;
        if (name->empty() || *name == ".." || name->find_first_of("/\\:") != std::string::npos)
            throw FileError(pattern,
                            fmt::format("'{}' can't stand for {} in a path; use --level NAME=FILE", *name, key));
        path.replace(key, QString::fromStdString(*name));
    }
    return session::path_from_utf8(path.toStdString());
}

/// "arena" for "arena_v1" and "arena_v2".
std::string common_start(const std::set<std::string>& names) {
    if (names.size() < 2) return names.empty() ? "" : *names.begin();
    const std::string& first = *names.begin();
    const auto shared = static_cast<std::size_t>(std::ranges::mismatch(first, *names.rbegin()).in1 - first.begin());
    if (shared == first.size()) return first;
    const std::size_t end = first.find_last_of("_- .", shared);
    return first.substr(0, end == std::string::npos ? 0 : end);
}

/// The points of the sessions that a file already holds.
Scatters earlier_scatters(const fs::path& file, const session::Catalog& catalog) {
    Scatters scatters;
    const auto scatter_of = [&](session::ActorId actor) -> Scatter& {
        const Session& session = catalog.sessions.at(catalog.actors.at(actor).session_id);
        return scatters[{session.build, session.level}];
    };
    session::Reader reader(file);
    session::Run run;
    for (std::size_t i = 0; i < catalog.runs.size(); i += catalog.runs.size() / 500 + 1) {
        reader.load_run(catalog.runs[i], run);
        Scatter& scatter = scatter_of(run.extent.actor);
        for (const session::Sample& sample : run.samples()) scatter.add(sample.place, false);
    }
    reader.for_each_event(catalog, {},
                          [&](const session::Event& event) { scatter_of(event.actor).add(event.place, true); });
    return scatters;
}

class Attacher {
public:
    Attacher(const Attachment& job, LevelShelf& shelf, Report& report)
        : job_(job), mapping_(job.options.mapping), shelf_(shelf), report_(report) {}

    void attach() {
        const bool to_earlier = job_.options.logs.empty();
        for (const session::SessionId id : to_earlier ? replaceable_sessions() : job_.new_sessions) {
            sessions_.push_back(&job_.builder.edit_session(id));
            if (!sessions_.back()->level.empty()) level_names_.insert(sessions_.back()->level);
        }
        if (sessions_.empty() && !to_earlier) return;
        const Scatters of_earlier = to_earlier ? earlier_scatters(job_.options.out, job_.earlier.catalog) : Scatters();

        std::map<fs::path, std::vector<Session*>> by_file;
        for (Session* const session : sessions_) {
            if (const auto file = file_for(*session)) {
                by_file[*file].push_back(session);
            } else if (!to_earlier) {
                inherit(*session);
            }
        }
        check_all_used(by_file.empty());
        const std::string shared_name = name_for(by_file);
        for (const auto& [file, sessions] : by_file) {
            give(shelf_.get(file), sessions, to_earlier ? of_earlier : job_.scatters);
            for (Session* const session : sessions) {
                if (session->level.empty()) session->level = shared_name;
            }
        }
    }

private:
    /// A level that a game recorded is the one that was played, and stays.
    [[nodiscard]] std::vector<session::SessionId> replaceable_sessions() const {
        std::set<session::SessionId> ids;
        for (const session::ImportedLog& log : job_.earlier.logs) ids.insert(log.sessions.begin(), log.sessions.end());
        std::vector<session::SessionId> replaceable;
        for (const auto& [id, session] : job_.earlier.catalog.sessions) {
            if (session.level_id == 0 || ids.contains(id)) replaceable.push_back(id);
        }
        if (replaceable.empty())
            throw FileError(job_.options.out, "its sessions already hold the level that was played");
        return replaceable;
    }

    std::optional<fs::path> file_for(const Session& session) {
        const LevelChoice* general = nullptr;
        for (const LevelChoice& choice : mapping_.levels) {
            if (choice.owner.empty()) general = &choice;
            if (choice.owner.empty() || (choice.owner != session.build && choice.owner != session.level)) continue;
            used_owners_.insert(choice.owner);
            return filled_in(choice.file, session);
        }
        if (general == nullptr) return {};
        if (level_names_.size() < 2 || is_template(general->file)) return filled_in(general->file, session);
        const bool is_its_own = meaning_of(session.level).plain == meaning_of(shelf_.get(general->file).name).plain;
        return is_its_own ? std::optional(general->file) : std::nullopt;
    }

    void check_all_used(bool none_used) const {
        for (const LevelChoice& choice : mapping_.levels) {
            if (choice.owner.empty() && none_used) {
                throw FileError(
                    choice.file,
                    fmt::format("the sessions are on several levels ({}); say which this is with --level NAME=FILE",
                                study::listed({level_names_.begin(), level_names_.end()})));
            }
            if (!choice.owner.empty() && !used_owners_.contains(choice.owner) && job_.earlier.catalog.sessions.empty())
                report_.warnings.emplace_back(
                    FileError(choice.file, fmt::format("not used, as no build or level is called '{}'", choice.owner))
                        .what());
        }
    }

    /// Builds can be compared only if their levels have one name, whatever their files are called.
    std::string name_for(const std::map<fs::path, std::vector<Session*>>& by_file) {
        std::set<std::string> names;
        for (const auto& [file, sessions] : by_file) names.insert(shelf_.get(file).name);
        std::set<std::string> earlier_names;
        bool new_builds = true;
        for (const auto& [id, session] : job_.earlier.catalog.sessions) {
            earlier_names.insert(session.level);
            new_builds = new_builds && session.build != sessions_[0]->build;
        }
        const bool goes_on = earlier_names.size() == 1 && !job_.options.logs.empty() &&
                             (new_builds || mapping_.levels.size() > 1 ||
                              (!mapping_.levels.empty() && is_template(mapping_.levels[0].file)));
        return goes_on ? *earlier_names.begin() : common_start(names);
    }

    void inherit(Session& session) {
        const Session* same = nullptr;
        std::set<std::string> names;
        for (const auto& [id, other] : job_.earlier.catalog.sessions) {
            names.insert(other.level);
            if (other.build == session.build && other.frame == session.frame &&
                (session.level.empty() || other.level == session.level))
                same = &other;
        }
        if (session.level.empty() && names.size() == 1) session.level = *names.begin();
        if (same != nullptr && same->level == session.level) session.level_id = same->level_id;
    }

    void give(const LevelFile& file, const std::vector<Session*>& sessions, const Scatters& scatters) {
        const session::Frame frame = sessions[0]->frame;
        if (job_.options.logs.empty()) report_.frame = frame;
        std::set<std::pair<std::string, std::string>> groups;
        for (const Session* session : sessions) groups.emplace(session->build, session->level);
        Scatter all;
        for (const auto& [group, scatter] : scatters) {
            for (const Scatter::Dot& dot :
                 groups.contains(group) ? std::span(scatter.dots()) : std::span<const Scatter::Dot>()) {
                all.add(dot.place, dot.is_event);
                if (job_.options.logs.empty()) report_.scatter.add(dot.place, dot.is_event);
            }
        }
        const session::Level placed = in_frame(file, frame, mapping_.bounds);
        if (!placed.pictures.empty() && mapping_.adjustment.from != Adjustment{}.from)
            throw FileError(file.path,
                            "a picture can be mirrored, but its axes can't be swapped; turn it in a paint program");
        Fitter fitter(placed, frame);
        LevelFit fit{file.path,
                     file.contents(),
                     std::make_shared<session::Level>(adjusted(placed, mapping_.adjustment, frame)),
                     fitter.share(all.dots(), mapping_.adjustment),
                     {}};
        if (const char* const fault = session::level_fault(*fit.level)) throw FileError(file.path, fault);
        fit.better = fitter.better(all.dots(), fit.share);
        report_.warnings.insert(report_.warnings.end(), file.warnings.begin(), file.warnings.end());
        if (fit.better || fit.share < poor_share)
            report_.warnings.emplace_back(FileError(file.path, advice(fit)).what());
        for (const Session* session : sessions) job_.builder.set_level(session->id, fit.level);
        report_.levels.push_back(std::move(fit));
    }

    static std::string advice(const LevelFit& fit) {
        std::string text = fmt::format("only {:.0f}% of the points land on it; ", std::floor(100 * fit.share));
        if (!fit.better) return text + "check that it is the level that was played, and the --frame";
        const auto& [adjustment, share] = *fit.better;
        text += fmt::format("{:.0f}% would with", std::floor(100 * share));
        if (adjustment == Adjustment{}) return text + "out --level-axes and --level-scale";
        if (adjustment.axes() != Adjustment{}.axes()) text += " --level-axes=" + adjustment.axes();
        return adjustment.scale == 1 ? text : text + fmt::format(" --level-scale {:g}", adjustment.scale);
    }

    const Attachment& job_;
    const Mapping& mapping_;
    LevelShelf& shelf_;
    Report& report_;
    std::vector<Session*> sessions_;
    std::set<std::string> level_names_;
    std::set<std::string> used_owners_;
};

}  // namespace

void attach_levels(const Attachment& attachment, LevelShelf& shelf, Report& report) {
    Attacher(attachment, shelf, report).attach();
}

}  // namespace footfall::import
