#include "schema/session/bulk_writer.hpp"

#include "schema/session/batch_tables.hpp"
#include "schema/session/snapshot.hpp"
#include "schema/session/tables.hpp"

namespace footfall::session {
namespace {

void refuse_existing(const std::filesystem::path& file) {
    if (std::filesystem::exists(std::filesystem::symlink_status(file))) {
        throw FileError(file, "the file exists, and a session file is never replaced; choose another name");
    }
    refuse_stray_log(file);
}

}  // namespace

BulkWriter::BulkWriter(std::filesystem::path file) : file_(std::move(file)), scratch_(file_.parent_path()) {
    refuse_existing(file_);
    database_ = std::make_unique<Database>(scratch_.path(), Database::Access::write, "", file_);
    database_->execute("PRAGMA page_size = 4096; PRAGMA journal_mode = MEMORY; BEGIN");
    create_tables(*database_);
}

void BulkWriter::write(const Batch& batch) { store_batch(*database_, batch); }

void BulkWriter::finish() {
    database_->execute("COMMIT");
    database_.reset();
    refuse_existing(file_);
    std::error_code error;
    std::filesystem::rename(scratch_.path(), file_, error);
    if (error) throw FileError(file_, error.message());
}

}  // namespace footfall::session
