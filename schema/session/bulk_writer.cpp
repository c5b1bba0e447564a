#include "schema/session/bulk_writer.hpp"

#include "schema/session/batch_tables.hpp"
#include "schema/session/snapshot.hpp"
#include "schema/session/tables.hpp"

namespace footfall::session {

void refuse_existing(const std::filesystem::path& file) {
    if (std::filesystem::exists(std::filesystem::symlink_status(file))) {
        throw FileError(file,
                        "the file exists, and a session file is never replaced; choose another name, or add to it "
                        "with --add");
    }
    refuse_stray_log(file);
}

BulkWriter::BulkWriter(std::filesystem::path file, IfExists if_exists) : file_(std::move(file)) {
    if (if_exists == IfExists::add && std::filesystem::exists(file_)) {
        if (const Snapshot snapshot(file_); is_blank(snapshot.database()) || !snapshot.closed())
            throw FileError(file_, "a game is recording into this file, or never closed it; choose another");
        refuse_stray_log(file_);
        database_ = std::make_unique<Database>(file_, Database::Access::write, "", file_);
        database_->execute("BEGIN IMMEDIATE");
        return;
    }
    refuse_existing(file_);
    if (!std::filesystem::is_directory(std::filesystem::absolute(file_).parent_path()))
        throw FileError(file_, "its folder doesn't exist");
    const std::filesystem::path& draft = scratch_.emplace(file_.parent_path()).path();
    database_ = std::make_unique<Database>(draft, Database::Access::write, "", file_);
    database_->execute("PRAGMA page_size = 4096; PRAGMA journal_mode = MEMORY; BEGIN");
    create_tables(*database_);
}

LastIds BulkWriter::last_ids() const { return load_last_ids(*database_); }

void BulkWriter::write(const Batch& batch) { store_batch(*database_, batch); }

void BulkWriter::write(const ImportedLog& log) { store_imported_log(*database_, log); }

void BulkWriter::finish() {
    database_->execute("COMMIT");
    database_.reset();
    if (!scratch_) return;
    refuse_existing(file_);
    std::error_code error;
    std::filesystem::rename(scratch_->path(), file_, error);
    if (error) throw FileError(file_, error.message());
}

}  // namespace footfall::session
