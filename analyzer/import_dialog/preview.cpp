#include "analyzer/import_dialog/preview.hpp"

#include "analyzer/import/levels/picture.hpp"
#include "analyzer/import/levels/shelf.hpp"

namespace footfall::import_dialog {
namespace {

/// Returns the message of what `work` throws.
QString fault_of(const std::function<void()>& work) {
    try {
        work();
        return {};
    } catch (const std::exception& error) {
        return QString::fromUtf8(error.what());
    }
}

}  // namespace

Preview make_preview(const import::Options& options, import::LevelShelf& shelf, const import::Progress& progress) {
    Preview preview;
    const std::vector<import::LevelChoice>& levels = options.mapping.levels;
    preview.fault = fault_of([&] {
        preview.peek = import::peek_at(options);
        if (levels.size() == 1 && !import::is_template(levels[0].file)) {
            const import::LevelFile& file = shelf.get(levels[0].file);
            if (file.form == import::LevelFile::Form::picture)
                preview.lone_picture = import::decoded(file.level.pictures[0].image);
        }
        preview.report = import::rehearse(options, shelf, progress);
    });
    if (preview.report && !preview.report->levels.empty())
        preview.backdrop =
            sketch_level(*preview.report->levels.back().level, preview.report->frame, preview.report->scatter);
    if (preview.report || levels.empty()) return preview;

    import::Options simpler = options;
    const bool unplaced = !preview.lone_picture.isNull() && !options.mapping.bounds;
    if (unplaced) {
        simpler.mapping.bounds = {0, 0, 1, 1};
    } else {
        simpler.mapping.levels.clear();
    }
    if (!fault_of([&] { preview.report = import::rehearse(simpler, shelf, progress); }).isEmpty() || !preview.report)
        return preview;
    if (unplaced) {
        preview.fault =
            "A picture doesn't say where it lies. Choose Place to match two points, or to type its corners.";
        preview.report->levels.clear();
        preview.report->warnings.clear();
    }
    return preview;
}

}  // namespace footfall::import_dialog
