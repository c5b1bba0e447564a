#include "analyzer/study/study_file.hpp"

#include <nlohmann/json.hpp>

#include "analyzer/study/annotations.hpp"
#include "analyzer/study/view_json.hpp"

namespace footfall::study {
namespace {

using nlohmann::json;

/// A key that isn't known would be lost when the file is next written, and is likelier a slip.
void require_keys(const json& object, const Values& known) {
    for (const auto& [key, value] : object.get_ref<const json::object_t&>()) {
        if (!known.contains(key)) throw ViewError("the key \"" + key + "\" is unknown");
    }
}

json::object_t section(const json& object, const char* key) { return object.value(key, json::object_t()); }

std::map<std::string, Remarks> read_remarks(const json::object_t& all) {
    std::map<std::string, Remarks> remarks;
    for (const auto& [id, object] : all) {
        require_keys(object, {"name", "tags", "excluded"});
        remarks[id] = {object.value("name", ""), object.value("tags", Tags()), object.value("excluded", false)};
    }
    return remarks;
}

json write_remarks(const std::map<std::string, Remarks>& all) {
    json object = json::object();
    for (const auto& [id, remarks] : all) {
        if (!remarks.name.empty()) object[id]["name"] = remarks.name;
        if (!remarks.tags.empty()) object[id]["tags"] = remarks.tags;
        if (remarks.excluded) object[id]["excluded"] = true;
    }
    return object;
}

Ruling read_ruling(const json& object) {
    require_keys(object, {"level", "kind", "subject", "place", "decision", "comment"});
    const auto* const decision = std::ranges::find(decision_names, object.value("decision", "none"));
    if (decision == decision_names.end()) throw ViewError("a decision must be fix, intended, ignore or none");
    return {object.at("level"),
            object.at("kind"),
            object.value("subject", ""),
            parse_anchor(object.at("place").get<std::string>()),
            static_cast<Decision>(decision - decision_names.begin()),
            object.value("comment", "")};
}

json write_ruling(const Ruling& ruling) {
    return {{"level", ruling.level},
            {"kind", ruling.kind},
            {"subject", ruling.subject},
            {"place", anchor_text(ruling.place)},
            {"decision", decision_names[static_cast<std::size_t>(ruling.decision)]},
            {"comment", ruling.comment}};
}

}  // namespace

void StudyFile::add(StudyFile other) {
    sessions.merge(other.sessions);
    testers.merge(other.testers);
    views.merge(other.views);
    for (Ruling& ruling : other.findings) {
        if (std::ranges::find(findings, ruling) == findings.end()) findings.push_back(std::move(ruling));
    }
}

StudyFile read_study_file(const std::filesystem::path& folder) {
    StudyFile file;
    if (!std::filesystem::exists(folder / study_file_name)) return file;
    read_json_file(folder / study_file_name, "a study file", [&](const json& object) {
        require_keys(object, {"sessions", "testers", "views", "findings"});
        for (const json& ruling : object.value("findings", json::array_t()))
            file.findings.push_back(read_ruling(ruling));
        file.sessions = read_remarks(section(object, "sessions"));
        file.testers = read_remarks(section(object, "testers"));
        for (const auto& [name, view] : section(object, "views")) file.views[name] = view_from_json(view);
    });
    return file;
}

std::string to_json(const StudyFile& file) {
    json views = json::object();
    for (const auto& [name, view] : file.views) views[name] = view_to_json(view);
    json findings = json::array();
    for (const Ruling& ruling : file.findings) findings.push_back(write_ruling(ruling));
    return json_text({{"sessions", write_remarks(file.sessions)},
                      {"testers", write_remarks(file.testers)},
                      {"views", views},
                      {"findings", findings}});
}

}  // namespace footfall::study
