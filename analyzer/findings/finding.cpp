#include "analyzer/findings/finding.hpp"

#include <fmt/core.h>

#include "analyzer/study/wording.hpp"

namespace footfall::findings {

std::string title_of(Kind kind) {
    std::string title = study::capitalised(name_of(kind));
    std::ranges::replace(title, '_', ' ');
    return title;
}

std::int64_t testers_in(std::span<const Incident> incidents) {
    std::set<std::size_t> testers;
    for (const Incident& incident : incidents) testers.insert(incident.member->tester);
    return std::ssize(testers);
}

std::string Finding::evidence() const {
    return fmt::format("{} of {}", study::with_commas(testers), study::counted(of_testers, "tester"));
}

std::string tags_of(const Finding& finding) {
    constexpr std::array marks{"", "to fix", "intended", "ignored"};
    std::vector<std::string> tags{name_of(finding.status), marks[static_cast<std::size_t>(finding.decision)]};
    std::erase(tags, "");
    return study::listed(tags);
}

}  // namespace footfall::findings
