#pragma once

#include <filesystem>

#include "analyzer/report/document.hpp"
#include "analyzer/study/study.hpp"

namespace footfall::report {

struct Request {
    /// Its filter picks the sessions. With two sides, its layer and pairing draw the comparison.
    study::View view;
    bool layer_is_chosen = false;  ///< If not, a comparison is of deaths where there are any.
    bool anonymous = false;
    /// Whether, with no sides, each level's latest build is compared with the one before.
    bool compares_builds = false;
};

/// It covers every level that the filter picks, and points into nothing. Throws `ViewError` if that is none.
Document make_report(const study::Study& study, const Request& request, const std::stop_token& stop = {});

/// As PDF or HTML, by the file's ending: whole, or not at all. Throws `FileError`.
void export_report(const Document& document, const std::filesystem::path& file);

}  // namespace footfall::report
