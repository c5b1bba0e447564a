#pragma once

#include "analyzer/study/source.hpp"
#include "analyzer/study/study_file.hpp"

namespace footfall::study {

/// One actor of a session, and who played it.
struct Seat {
    const session::Actor* actor = nullptr;
    std::vector<std::size_t> runs;  ///< Indices into the source's catalog.
    Remarks remarks;                ///< On its tester.
    std::string alias;              ///< Shown in place of any name.

    /// The key of those remarks: the tester as logged, or else the actor's name.
    [[nodiscard]] const std::string& logged_name() const { return actor->tester.empty() ? actor->name : actor->tester; }
    [[nodiscard]] const std::string& name() const {
        if (!alias.empty()) return alias;
        return remarks.name.empty() ? logged_name() : remarks.name;
    }
    /// An actor with no tester is a tester of its own, even if another has its name.
    [[nodiscard]] bool is_known() const { return !actor->tester.empty() || !remarks.name.empty(); }
};

/// One session of a study.
struct Entry {
    std::size_t number = 0;  ///< Its place in the study, from 1, by which people can name it.
    std::shared_ptr<const Source> source;
    const session::Session* session = nullptr;
    std::vector<const session::Actor*> actors;
    std::vector<Seat> seats;        ///< One for each actor.
    std::vector<std::size_t> runs;  ///< Indices into the source's catalog.
    std::int64_t positions = 0;
    double start_s = 0;   ///< The game's clock at its first position, or failing that its first event.
    double length_s = 0;  ///< From then to its last.
    Remarks remarks;

    /// What the user or an imported log called it, if anything.
    [[nodiscard]] std::string name() const;
    /// Its name, or else its number.
    [[nodiscard]] std::string label() const;
    /// The user's, or else the game's. Null if it has no such tag.
    [[nodiscard]] const std::string* tag(const std::string& key) const;
    [[nodiscard]] Tags tags() const;
    [[nodiscard]] std::filesystem::path folder() const;
    /// Of two copies of one session, whether this was taken later.
    [[nodiscard]] bool is_fuller_than(const Entry& copy) const;
};

/// The tag that holds what an imported log called a session.
inline constexpr const char* session_name_tag = "session";

/// A set of sessions from any number of files, with the study files beside them. Copies share the data.
class Study {
public:
    /// Opens session files, and those in folders at any depth. A file that can't be opened is left out, and
    /// its error returned. A session counts once, however many copies there are. If `progress` throws, the study
    /// is left as it was.
    std::vector<session::FileError> open(std::span<const std::filesystem::path> paths, Caching caching,
                                         const Progress& progress = {});

    /// Takes in a folder that may hold no sessions yet, for `refresh` to look in.
    void watch(const std::filesystem::path& folder);

    /// Looks again at the paths that were opened, and reads whatever is new. A file that can't be read stays as it
    /// was until it changes again. Returns whether anything changed.
    bool refresh();

    /// Returns whether the file was part of the study.
    bool leave_out(const std::filesystem::path& file);

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] const std::vector<std::filesystem::path>& paths() const { return paths_; }

    /// The study files of all the folders, as one.
    [[nodiscard]] const StudyFile& study_file() const { return study_file_; }

    /// A copy with each entry edited, as to hide names. Opening or refreshing it undoes that.
    [[nodiscard]] Study edited(const std::function<void(Entry&)>& edit) const;

    /// Reads the study files again. One that can't be read is left out, and its error returned.
    std::vector<session::FileError> read_study_files();

private:
    /// Sizes and times of change, of a file and of its log.
    using Stamp = std::array<std::int64_t, 4>;
    static Stamp stamp_of(const std::filesystem::path& file);

    /// Returns whether any could be read. `progress` hears only from the caller's thread.
    bool read(std::span<const std::filesystem::path> files, Caching caching, const Progress& progress,
              std::vector<session::FileError>& errors);
    void list_entries();

    std::vector<std::filesystem::path> paths_;
    std::map<std::filesystem::path, Stamp> stamps_;
    std::vector<std::shared_ptr<const Source>> sources_;
    /// Each source's sessions, copies included and with no remarks.
    std::map<const Source*, std::map<session::SessionId, Entry>> listings_;
    std::shared_ptr<Levels> levels_ = std::make_shared<Levels>();
    StudyFile study_file_;
    std::vector<Entry> entries_;
};

/// The builds of these sessions, in the order in which they were first played.
std::vector<std::string> builds_in_order(std::span<const Entry* const> entries);

}  // namespace footfall::study
