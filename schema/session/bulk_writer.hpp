#pragma once

#include "schema/session/batch.hpp"
#include "schema/session/scratch_path.hpp"
#include "schema/session/sqlite.hpp"

namespace footfall::session {

/// Makes a new session file as fast as it can. The file appears whole at `finish`, or not at all.
/// Every call throws `FileError` on failure.
class BulkWriter {
public:
    /// Refuses a file that exists.
    explicit BulkWriter(std::filesystem::path file);

    void write(const Batch& batch);
    void finish();

private:
    std::filesystem::path file_;
    ScratchPath scratch_;
    std::unique_ptr<Database> database_;
};

}  // namespace footfall::session
