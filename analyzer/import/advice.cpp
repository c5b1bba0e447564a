#include "analyzer/import/advice.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analyzer/import/records/names.hpp"
#include "analyzer/import/refusal.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::import {

namespace {

using session::FileError;

/// A saved mapping may rename kinds that this log doesn't have, so only what looks like a slip is told of.
void advise_on_renames(const Mapping& mapping, Report& report) {
    std::vector<std::string> kinds;
    kinds.reserve(report.events.size());
    for (const auto& [kind, count] : report.events) kinds.push_back(kind);
    for (const auto& [theirs, ours] : mapping.renames) {
        const bool used = ours == "position" ? report.positions > 0 : report.events.contains(ours);
        if (const std::string slip = used ? "" : study::did_you_mean(theirs, kinds); !slip.empty())
            report.warnings.push_back(fmt::format("there is no kind '{}' to rename{}", theirs, slip));
    }
}

}  // namespace

void check_choices(const Mapping& mapping, std::span<const Log> logs) {
    const Log& first = logs[0];
    for (const auto& [role, name] : mapping.columns) {
        const auto has_it = [wanted = role](const Log& log) { return log.survey.habits.fixed.contains(wanted); };
        if (std::ranges::none_of(logs, has_it))
            throw FileError(first.file.path, no_such("column", name, first.survey.names));
    }
    const auto has_place = [&](const Log& log) { return log.survey.owners.contains(owner_named(mapping.position)); };
    if (mapping.position.empty() || std::ranges::any_of(logs, has_place)) return;
    std::vector<std::string> owners(first.survey.owners.begin(), first.survey.owners.end());
    std::ranges::replace(owners, "", "position");
    throw FileError(first.file.path, no_such("place", mapping.position, owners));
}

void advise_on_kinds(const Mapping& mapping, std::span<const Log> logs, Report& report) {
    advise_on_renames(mapping, report);
    if (logs.size() == 1 && mapping.kind.empty() && report.events.empty()) {
        const std::string kind = kind_in_name(logs[0].file.path);
        if (!kind.empty() && !logs[0].survey.roles.contains(Role::kind))
            report.warnings.push_back(fmt::format(
                "the rows have no kind, so they are positions; if each is a {}, give --kind {}", kind, kind));
    }
    for (const auto& [kind, count] : report.events) {
        const std::string word = meaning_of(kind).plain;
        if (report.positions == 0 && (word.find("pos") != std::string::npos || word.find("move") != std::string::npos))
            report.warnings.push_back(
                fmt::format("there are no positions; if '{}' rows are, give --rename '{}=position'", kind, kind));
    }
}

}  // namespace footfall::import
