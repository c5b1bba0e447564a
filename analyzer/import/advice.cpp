#include "analyzer/import/advice.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analyzer/import/records/names.hpp"
#include "analyzer/import/refusal.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::import {

using session::FileError;

void check_choices(const Mapping& mapping, std::span<const Log> logs) {
    const Log& first = logs[0];
    for (const auto& [role, name] : mapping.columns) {
        const auto has_it = [wanted = role](const Log& log) { return log.survey.habits.fixed.contains(wanted); };
        if (std::ranges::none_of(logs, has_it))
            throw FileError(first.file.path, fmt::format("there is no column '{}'; there is {}", name,
                                                         study::listed(first.survey.names, 30)));
    }
    const auto has_place = [&](const Log& log) { return log.survey.owners.contains(owner_named(mapping.position)); };
    if (mapping.position.empty() || std::ranges::any_of(logs, has_place)) return;
    std::vector<std::string> owners(first.survey.owners.begin(), first.survey.owners.end());
    std::ranges::replace(owners, "", "position");
    throw FileError(first.file.path,
                    fmt::format("there is no place '{}'; there is {}", mapping.position, study::listed(owners)));
}

void advise_on_kinds(const Mapping& mapping, std::span<const Log> logs, Report& report) {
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
