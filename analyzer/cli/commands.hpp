#pragma once

#include <filesystem>
#include <vector>

#include "analyzer/study/study.hpp"

namespace footfall::findings {
enum class Topic : std::uint8_t;
}

/// What each command does once its arguments are read. Each returns the exit status, or throws for status 1.
namespace footfall::cli {

using Paths = std::vector<std::filesystem::path>;
using ViewOf = std::function<study::View(const study::Study&)>;

int run_info(const Paths& paths, bool as_json);

/// `out` is a picture or a grid. It may be empty when the view has two sides: only the verdict is printed.
int run_picture(const Paths& paths, const ViewOf& view_of, const std::filesystem::path& out, bool as_json);

/// The same, for a view that is given the latest build and the one before as its sides if it has none.
int run_compare(const Paths& paths, const ViewOf& view_of, const std::filesystem::path& out, bool as_json);

int run_pictures(const Paths& paths, const ViewOf& view_of, const std::filesystem::path& folder,
                 const std::string& ending);

struct FindingsRequest {
    findings::Topic topic{};
    bool as_json = false;
    std::filesystem::path out;  ///< .csv, .json or .pts, if any.
    std::size_t rank = 0;       ///< Of a finding to mark, from 1.
    std::optional<study::Decision> decision;
    std::optional<std::string> comment;
};

int run_findings(const Paths& paths, const ViewOf& view_of, const FindingsRequest& request);

int run_report(const Paths& paths, const ViewOf& view_of, bool layer_is_chosen, bool anonymous,
               const std::filesystem::path& out);

int run_merge(const Paths& paths, const std::filesystem::path& out, bool add);

}  // namespace footfall::cli
