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

/// What users add to the sessions in one folder. It lies beside them, as session files are never changed.
struct StudyFile {
    std::map<std::string, Remarks> sessions;  ///< By UUID.
    std::map<std::string, Remarks> testers;   ///< By the name that was logged.
    std::map<std::string, View> views;

    bool operator==(const StudyFile&) const = default;
};

inline constexpr const char* study_file_name = "footfall-study.json";

/// Empty if the folder has none. Throws `FileError` if it has one that can't be read.
StudyFile read_study_file(const std::filesystem::path& folder);

std::string to_json(const StudyFile& file);

}  // namespace footfall::study
