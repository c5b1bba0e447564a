#include "analyzer/study/study_file.hpp"

#include <nlohmann/json.hpp>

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

}  // namespace

StudyFile read_study_file(const std::filesystem::path& folder) {
    StudyFile file;
    if (!std::filesystem::exists(folder / study_file_name)) return file;
    read_json_file(folder / study_file_name, "a study file", [&](const json& object) {
        require_keys(object, {"sessions", "testers", "views"});
        file.sessions = read_remarks(section(object, "sessions"));
        file.testers = read_remarks(section(object, "testers"));
        for (const auto& [name, view] : section(object, "views")) file.views[name] = view_from_json(view);
    });
    return file;
}

std::string to_json(const StudyFile& file) {
    json views = json::object();
    for (const auto& [name, view] : file.views) views[name] = view_to_json(view);
    return json_text(
        {{"sessions", write_remarks(file.sessions)}, {"testers", write_remarks(file.testers)}, {"views", views}});
}

}  // namespace footfall::study
