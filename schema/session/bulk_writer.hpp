#pragma once

#include "schema/session/batch.hpp"
#include "schema/session/imported_logs.hpp"
#include "schema/session/scratch_path.hpp"

namespace footfall::session {

/// Makes a session file, or adds to one, as fast as it can. All that was written appears at `finish`, or none of it.
/// Every call throws `FileError` on failure.
class BulkWriter {
public:
    enum class IfExists : std::uint8_t { refuse, add };

    explicit BulkWriter(std::filesystem::path file, IfExists if_exists = IfExists::refuse);

    /// What the file held before, for a `BatchBuilder`.
    [[nodiscard]] LastIds last_ids() const;

    void write(const Batch& batch);
    void write(const ImportedLog& log);
    void finish();

private:
    std::filesystem::path file_;
    std::optional<ScratchPath> scratch_;  ///< Where a new file is made.
    std::unique_ptr<Database> database_;
};

/// Throws what a `BulkWriter` would for a file that exists.
void refuse_existing(const std::filesystem::path& file);

}  // namespace footfall::session
