#include "analyzer/import/levels/shelf.hpp"

#include "analyzer/import/levels/fit.hpp"
#include "analyzer/import/records/text_file.hpp"
#include "schema/session/error.hpp"

namespace footfall::import {

bool is_template(const std::filesystem::path& file) {
    const std::string text = session::to_utf8(file);
    return text.find("{build}") != std::string::npos || text.find("{level}") != std::string::npos;
}

const LevelFile& LevelShelf::get(const std::filesystem::path& file) {
    const auto found = files_.find(file);
    return found != files_.end() ? found->second : files_.emplace(file, read_level_file(file)).first->second;
}

std::optional<session::Frame> LevelShelf::load(const Mapping& mapping) {
    std::optional<session::Frame> frame;
    for (const LevelChoice& choice : mapping.levels) {
        if (!is_template(choice.file)) get(choice.file);
        if (ending_of(choice.file) == ".map") frame = session::quake_frame;
        if (ending_of(choice.file) == ".txt") frame = session::find_frame("source");
    }
    return frame;
}

double LevelShelf::share_on_level(const Mapping& mapping, const session::Frame& frame, const Scatter& scatter) {
    if (mapping.levels.empty() || is_template(mapping.levels[0].file)) return 0;
    const LevelFile& file = get(mapping.levels[0].file);
    // A picture is placed to suit whatever frame there is, so it can't tell them apart.
    if (!file.level.pictures.empty()) return 0;
    const session::Level level = in_frame(file, frame, {});
    return Fitter(level, frame).share(scatter.dots(), mapping.adjustment);
}

}  // namespace footfall::import
