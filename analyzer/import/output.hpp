#pragma once

#include <future>

#include "analyzer/import/options.hpp"
#include "schema/session/batch_builder.hpp"
#include "schema/session/bulk_writer.hpp"
#include "schema/session/reader.hpp"

namespace footfall::import {

/// What the file that is being added to already holds. Empty for a new file.
struct Earlier {
    explicit Earlier(const Options& options);

    session::Catalog catalog;
    std::vector<session::ImportedLog> logs;
};

/// Packs what an import gives it, and stores that on a thread of its own. Without `finish`, nothing is left.
class Output {
public:
    /// A rehearsal stores nothing.
    Output(const Options& options, const Earlier& earlier, bool rehearsing);

    session::BatchBuilder& builder() { return builder_; }

    /// Call it often, so that little waits in memory.
    void store_some();
    void finish(std::span<const session::ImportedLog> logs = {});

private:
    void store(session::Batch batch);

    std::unique_ptr<session::BulkWriter> writer_;
    session::BatchBuilder builder_;
    std::future<void> storing_;
};

}  // namespace footfall::import
