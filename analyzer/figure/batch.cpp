#include "analyzer/figure/batch.hpp"

#include <fmt/core.h>

#include "analyzer/figure/export.hpp"
#include "analyzer/study/events.hpp"
#include "analyzer/study/numbers.hpp"
#include "analyzer/study/wording.hpp"
#include "analyzer/study/workers.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::figure {
namespace {

namespace fs = std::filesystem;
using study::View;

std::vector<std::string> layers_of(const study::Selection& selection) {
    const study::Values kinds = study::kinds_of(selection);
    std::vector<std::string> layers{study::layer::presence, study::layer::reach};
    if (kinds.contains(session::kind::death)) layers.emplace_back(study::layer::risk);
    if (kinds.contains(session::kind::kill)) layers.emplace_back(study::layer::balance);
    std::ranges::transform(kinds, std::back_inserter(layers), maps::layer_of_events);
    for (const std::string& number : study::numbers_of(selection)) {
        if (number.find('.') == std::string::npos) layers.push_back("mean:" + number);
    }
    return layers;
}

struct Picture {
    View view;
    maps::Scene scene;
    fs::path file;
};

class Batch {
public:
    Batch(const study::Study& study, const study::Selection& selection) : study_(&study), selection_(&selection) {}

    /// One for each build and floor.
    std::vector<Picture> draw(View view) {
        view.floor = view.floor == study::merged_floors ? view.floor : study::each_floor;
        // All the builds and floors at once settle what the pictures share.
        const maps::Scene whole = maps::make_scene(*study_, view, atlas_);
        view.radius_m = whole.grid.radius_m;
        maps::Rect region = whole.region;
        std::optional<study::Range> shown;
        std::vector<Picture> pictures;
        for (const std::string& build : selection_->builds) {
            if (selection_->builds.size() > 1) view.where[study::key::build] = {study::or_unnamed(build)};
            const maps::Scene own = selection_->builds.size() > 1 ? maps::make_scene(*study_, view, atlas_) : whole;
            region.include(own.region);
            const study::Range& range = own.scale.shown;
            if (own.scale.found)
                shown = shown ? study::Range{std::min(shown->min, range.min), std::max(shown->max, range.max)} : range;
            add_floors(pictures, view, own, build);
        }
        for (Picture& picture : pictures) {
            if (!view.window) picture.view.window = region.scaled(1 / whole.canvas.frame.metres_per_unit);
            if (!shown) continue;
            picture.scene.scale.shown = *shown;
            if (shown->max > 0) picture.view.scale_top = shown->max;
        }
        return pictures;
    }

private:
    void add_floors(std::vector<Picture>& pictures, View view, const maps::Scene& all, const std::string& build) {
        for (const maps::Stack::Slice& slice : all.sides.front().stack.slices) {
            if (slice.floor > 0) view.floor = slice.floor;
            const std::string name =
                safe_file_name(fmt::format("{} {} {}{}", selection_->first_session().level, build, view.layer,
                                           slice.floor > 0 ? fmt::format(" floor {}", slice.floor) : ""));
            // Two names may differ only in what a file's name can't hold, or in letter case.
            const int uses = ++names_[QString::fromStdString(name).toLower()];
            pictures.push_back({view, slice.floor > 0 ? maps::make_scene(*study_, view, atlas_) : all,
                                session::path_from_utf8(uses == 1 ? name : fmt::format("{}~{}", name, uses))});
        }
    }

    const study::Study* study_;
    const study::Selection* selection_;
    maps::Atlas atlas_;
    std::map<QString, int> names_;
};

}  // namespace

std::vector<fs::path> export_every_layer(const study::Study& study, const View& view, const fs::path& folder,
                                         const std::string& ending) {
    if (view.sides) throw study::ViewError("every layer can be written for one set of sessions, but not for A and B");
    const study::Selection selection = study::select(study, view.where);
    Batch batch(study, selection);
    std::vector<fs::path> files;
    std::string complaint;
    for (const std::string& layer : layers_of(selection)) {
        View own = view;
        own.layer = layer;
        own.end = study::End::actor;
        own.title.clear();
        own.scale_top.reset();
        std::vector<Picture> pictures;
        try {
            pictures = batch.draw(own);
        } catch (const study::ViewError& unsuited) {
            // A filter on the cause of death suits no layer but those of deaths.
            complaint = unsuited.what();
            continue;
        }
        if (std::error_code error; fs::create_directories(folder, error), error)
            throw session::FileError(folder, "the folder can't be made: " + error.message());
        for (Picture& picture : pictures) files.push_back(picture.file = (folder / picture.file) += ending);
        study::for_each_job(pictures.size(), 1, [&](std::size_t index) {
            export_picture(Figure(std::move(pictures[index].scene), view.theme), pictures[index].view,
                           pictures[index].file);
        });
    }
    if (files.empty()) throw study::ViewError(complaint);
    return files;
}

}  // namespace footfall::figure
