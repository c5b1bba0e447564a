#pragma once

#include "analyzer/import/importer.hpp"
#include "analyzer/import/peek.hpp"
#include "analyzer/import_dialog/backdrop.hpp"

namespace footfall::import_dialog {

/// What the dialog shows of some options before anything is written.
struct Preview {
    import::Peek peek;
    /// If only the level is at fault, this is of the logs without it.
    std::optional<import::Report> report;
    Backdrop backdrop;
    QImage lone_picture;  ///< The level, if it is a picture that the user places.
    QString fault;        ///< Why the import would fail, if it would.
};

/// Takes a while, so it isn't for the UI's thread. To cancel it, `progress` throws something that is no
/// `std::exception`. Nothing else comes out of it.
Preview make_preview(const import::Options& options, import::LevelShelf& shelf, const import::Progress& progress);

}  // namespace footfall::import_dialog
