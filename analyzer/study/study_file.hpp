#pragma once

#include <filesystem>

#include "analyzer/study/view.hpp"

namespace footfall::study {

using Tags = std::map<std::string, std::string>;

/// What a user has said about a session or a tester.
struct Remarks {
    std::string name;  ///< Empty to keep the name that was logged.
    Tags tags;
    bool excluded = false;

    bool operator==(const Remarks&) const = default;
};

enum class Decision : std::uint8_t { none, fix, intended, ignore };
inline constexpr std::array decision_names{"none", "fix", "intended", "ignore"};

/// What a designer has said of a finding. It holds for the like finding in any build.
struct Ruling {
    std::string level;
    std::string kind;
    std::string subject;  ///< The weapon, checkpoint or zone that the finding is about, if any.
    Anchor place;
    Decision decision = Decision::none;
    std::string comment;

    bool operator==(const Ruling&) const = default;
};

/// What users add to the sessions in one folder. It lies beside them, as session files are never changed.
struct StudyFile {
    std::map<std::string, Remarks> sessions;  ///< By UUID.
    std::map<std::string, Remarks> testers;   ///< By the name that was logged.
    std::map<std::string, View> views;
    std::vector<Ruling> findings;

    /// Takes what it lacks.
    void add(StudyFile other);

    bool operator==(const StudyFile&) const = default;
};

inline constexpr const char* study_file_name = "footfall-study.json";

/// Empty if the folder has none. Throws `FileError` if it has one that can't be read.
StudyFile read_study_file(const std::filesystem::path& folder);

std::string to_json(const StudyFile& file);

}  // namespace footfall::study
