#pragma once

#include <CLI/CLI.hpp>

#include "analyzer/study/study.hpp"

namespace footfall::cli {

using Words = std::vector<std::string>;

/// The options that make up a view. Wrong usage throws CLI11's errors. It mustn't move while its command lives.
class ViewArguments {
public:
    enum class Sides : std::uint8_t { none, optional };

    /// Adds the filters and `--view` to a command that has its `paths`.
    ViewArguments(CLI::App& command, Sides sides);
    ViewArguments(const ViewArguments&) = delete;
    ViewArguments& operator=(const ViewArguments&) = delete;

    /// Adds those of the rest whose names are wanted.
    void add_options(CLI::App& command, const std::function<bool(std::string_view)>& wanted);

    /// So that wrong usage is told before any file is opened.
    void check() const;
    [[nodiscard]] study::View view_for(const study::Study& study) const;
    [[nodiscard]] bool chooses_layer() const;

private:
    /// Only a `whole` view must have both its sides.
    [[nodiscard]] study::View applied_to(study::View view, bool whole) const;

    Words where_;
    std::array<Words, 2> sides_;
    std::string saved_;
    std::map<std::string, Words> options_;
    bool heat_only_ = false;
};

}  // namespace footfall::cli
