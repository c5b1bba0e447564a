#pragma once

#include "analyzer/study/source.hpp"

namespace footfall::study {

/// One session of a study.
struct Entry {
    std::size_t number = 0;  ///< Its place in the study, from 1, by which people can name it.
    std::shared_ptr<const Source> source;
    const session::Session* session = nullptr;
    std::vector<const session::Actor*> actors;
    std::vector<std::size_t> runs;  ///< Indices into the source's catalog.
    std::int64_t positions = 0;
    double length_s = 0;  ///< From its first position to its last.

    /// What an imported log called it, if anything.
    [[nodiscard]] std::string name() const;
};

/// The tag that holds `Entry::name`.
inline constexpr const char* session_name_tag = "session";

/// A set of sessions from any number of files. It is cheap to copy.
class Study {
public:
    /// Opens session files, and those in folders at any depth. A file that can't be opened is left out, and
    /// its error returned. A file that is already open is read again. A session counts once, however many
    /// copies there are.
    std::vector<session::FileError> open(std::span<const std::filesystem::path> paths, Caching caching);

    /// Returns whether the file was part of the study.
    bool leave_out(const std::filesystem::path& file);

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }

private:
    void list_entries();

    std::vector<std::shared_ptr<const Source>> sources_;
    std::vector<Entry> entries_;
};

/// The builds of these sessions, in the order in which they were first played.
std::vector<std::string> builds_in_order(std::span<const Entry* const> entries);

}  // namespace footfall::study
