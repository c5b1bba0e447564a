#include "schema/session/sqlite.hpp"

#include <sqlite3.h>

#include <limits>
#include <system_error>

namespace footfall::session {
namespace {

std::string file_uri(const std::filesystem::path& file, std::string_view options) {
    const std::u8string path = std::filesystem::absolute(file).generic_u8string();
    std::string uri = path.starts_with(u8'/') ? "file://" : "file:///";
    for (const char8_t letter : path) {
        switch (letter) {
            case u8'%': uri += "%25"; break;
            case u8'?': uri += "%3f"; break;
            case u8'#': uri += "%23"; break;
            default: uri += static_cast<char>(letter);
        }
    }
    return uri.append("?").append(options);
}

}  // namespace

void Database::Close::operator()(sqlite3* handle) const { sqlite3_close_v2(handle); }

Database::Database(const std::filesystem::path& file, Access access, std::string_view options,
                   std::filesystem::path shown_as)
    : file_(std::move(shown_as)) {
    const int mode = access == Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(file_uri(file, options).c_str(), &opened,
                                       mode | SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX, nullptr);
    handle_.reset(opened);
    if (status != SQLITE_OK) fail();
    sqlite3_db_config(opened, SQLITE_DBCONFIG_TRUSTED_SCHEMA, 0, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_TRIGGER, 0, nullptr);
    sqlite3_db_config(opened, SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sqlite3_busy_timeout(opened, 2000);
    execute("PRAGMA cell_size_check = ON");
}

void Database::execute(const char* sql) const {
    if (sqlite3_exec(handle(), sql, nullptr, nullptr, nullptr) != SQLITE_OK) fail();
}

std::int64_t Database::integer(const char* sql) const {
    Statement query(*this, sql);
    return query.next() ? query.integer() : 0;
}

std::string Database::text(const char* sql) const {
    Statement query(*this, sql);
    return query.next() ? query.text() : std::string();
}

void Database::fail() const {
    const int status = sqlite3_errcode(handle());
    std::string cause = sqlite3_errmsg(handle());
    // Our SQL is fixed, so an error in it means that a table or column is missing.
    if (status == SQLITE_CORRUPT || status == SQLITE_NOTADB || status == SQLITE_ERROR) damaged(cause);
    if (status == SQLITE_BUSY) cause = "another program has the file locked";
    if (status == SQLITE_FULL) cause = "the disk is full";
    const int system_error = sqlite3_system_errno(handle());
    if ((status == SQLITE_CANTOPEN || status == SQLITE_IOERR) && system_error != 0) {
        cause += " (" + std::system_category().message(system_error) + ")";
    }
    throw SqliteError(file_, cause, status == SQLITE_BUSY);
}

void Database::damaged(const std::string& detail) const {
    throw FileError(file_, "the file is damaged (" + detail + ")" + advice_);
}

void Statement::Finalize::operator()(sqlite3_stmt* handle) const { sqlite3_finalize(handle); }

Statement::Statement(const Database& database, const char* sql) : database_(&database) {
    sqlite3_stmt* prepared = nullptr;
    check(sqlite3_prepare_v2(database.handle(), sql, -1, &prepared, nullptr));
    handle_.reset(prepared);
}

bool Statement::next() {
    column_ = 0;
    const int status = sqlite3_step(handle_.get());
    if (status != SQLITE_ROW && status != SQLITE_DONE) database_->fail();
    return status == SQLITE_ROW;
}

std::int64_t Statement::integer() { return sqlite3_column_int64(handle_.get(), column_++); }

std::optional<std::int64_t> Statement::optional_integer() {
    const bool null = sqlite3_column_type(handle_.get(), column_) == SQLITE_NULL;
    const std::int64_t value = integer();
    return null ? std::nullopt : std::optional(value);
}

std::uint32_t Statement::id(std::uint32_t greatest) {
    const std::int64_t value = integer();
    if (value < 0 || value > greatest) {
        database_->damaged(std::string(sqlite3_column_name(handle_.get(), column_ - 1)) + " " + std::to_string(value) +
                           " is out of range");
    }
    return static_cast<std::uint32_t>(value);
}

double Statement::real() {
    sqlite3_value* const value = sqlite3_column_value(handle_.get(), column_++);
    return sqlite3_value_type(value) == SQLITE_NULL ? std::numeric_limits<double>::quiet_NaN()
                                                    : sqlite3_value_double(value);
}

std::string Statement::text() {
    const unsigned char* const letters = sqlite3_column_text(handle_.get(), column_);
    const int size = sqlite3_column_bytes(handle_.get(), column_++);
    return letters == nullptr ? std::string() : std::string(letters, letters + size);
}

std::span<const std::uint8_t> Statement::blob() {
    const auto* const bytes = static_cast<const std::uint8_t*>(sqlite3_column_blob(handle_.get(), column_));
    return {bytes, static_cast<std::size_t>(sqlite3_column_bytes(handle_.get(), column_++))};
}

void Statement::blob_into(std::vector<std::uint8_t>& bytes) {
    const auto stored = blob();
    bytes.assign(stored.begin(), stored.end());
}

bool Statement::at_text() const { return sqlite3_column_type(handle_.get(), column_) == SQLITE_TEXT; }

void Statement::reset() { sqlite3_reset(handle_.get()); }

void Statement::bind(int index, std::int64_t value) { check(sqlite3_bind_int64(handle_.get(), index, value)); }

void Statement::bind(int index, double value) { check(sqlite3_bind_double(handle_.get(), index, value)); }

void Statement::bind(int index, std::string_view value) {
    check(sqlite3_bind_text64(handle_.get(), index, value.empty() ? nullptr : value.data(), value.size(), SQLITE_STATIC,
                              SQLITE_UTF8));
}

void Statement::bind(int index, std::span<const std::byte> value) {
    check(value.empty() ? sqlite3_bind_zeroblob(handle_.get(), index, 0)
                        : sqlite3_bind_blob64(handle_.get(), index, value.data(), value.size(), SQLITE_STATIC));
}

void Statement::bind(int index, std::optional<std::int64_t> value) {
    check(value ? sqlite3_bind_int64(handle_.get(), index, *value) : sqlite3_bind_null(handle_.get(), index));
}

void Statement::check(int status) const {
    if (status != SQLITE_OK) database_->fail();
}

}  // namespace footfall::session
