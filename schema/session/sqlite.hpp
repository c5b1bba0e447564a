#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "schema/session/error.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace footfall::session {

/// An SQLite call failed. The message is a `FileError`'s.
class SqliteError : public FileError {
public:
    SqliteError(const std::filesystem::path& file, const std::string& cause, bool busy)
        : FileError(file, cause), busy_(busy) {}

    /// Whether another connection's lock was the cause.
    [[nodiscard]] bool busy() const { return busy_; }

private:
    bool busy_;
};

/// One connection, for one thread at a time, hardened against files from strangers.
class Database {
public:
    enum class Access : std::uint8_t { read, write };

    /// `options` are SQLite URI parameters. Errors name `shown_as`, which is what the user called the file.
    Database(const std::filesystem::path& file, Access access, std::string_view options,
             std::filesystem::path shown_as);

    void execute(const char* sql) const;
    /// The first column of the first row, or 0.
    [[nodiscard]] std::int64_t integer(const char* sql) const;
    [[nodiscard]] std::string text(const char* sql) const;

    /// Throws the connection's last error.
    [[noreturn]] void fail() const;
    /// Throws the error for content that makes no sense.
    [[noreturn]] void damaged(const std::string& detail) const;
    /// Sets a sentence to follow every report of damage.
    void advise_on_damage(std::string advice) { advice_ = std::move(advice); }

    [[nodiscard]] sqlite3* handle() const { return handle_.get(); }
    [[nodiscard]] const std::filesystem::path& file() const { return file_; }

private:
    struct Close {
        void operator()(sqlite3* handle) const;
    };
    std::unique_ptr<sqlite3, Close> handle_;
    std::filesystem::path file_;
    std::string advice_;
};

/// A prepared statement. It must not outlive its database, nor the database move.
class Statement {
public:
    Statement(const Database& database, const char* sql);

    /// Starts again with these parameters, which must live until the last `next`. NaN, an empty optional
    /// and empty text are bound as NULL.
    template <class... Values>
    Statement& with(const Values&... values) {
        reset();
        [[maybe_unused]] int index = 0;
        (bind(++index, values), ...);
        return *this;
    }

    template <class... Values>
    void run(const Values&... values) {
        with(values...).next();
    }

    /// Moves to the next row, if there is one.
    bool next();

    // Each of these reads the row's next column, so call them in order, one to a statement or inside braces.
    std::int64_t integer();
    std::optional<std::int64_t> optional_integer();
    /// NULL reads as 0. A value outside 0 to `greatest` is reported as damage.
    std::uint32_t id(std::uint32_t greatest = UINT32_MAX - 1);
    /// NULL reads as NaN.
    double real();
    std::string text();
    /// Valid until the next row.
    std::span<const std::uint8_t> blob();
    void blob_into(std::vector<std::uint8_t>& bytes);

    [[nodiscard]] bool at_text() const;

private:
    void reset();
    void bind(int index, std::int64_t value);
    void bind(int index, std::uint32_t value) { bind(index, std::int64_t{value}); }
    void bind(int index, double value);
    void bind(int index, std::string_view value);
    void bind(int index, const std::string& value) { bind(index, std::string_view(value)); }
    void bind(int index, std::span<const std::byte> value);
    void bind(int index, const std::vector<std::uint8_t>& value) { bind(index, std::as_bytes(std::span(value))); }
    void bind(int index, std::optional<std::int64_t> value);
    void check(int status) const;

    struct Finalize {
        void operator()(sqlite3_stmt* handle) const;
    };
    const Database* database_;
    std::unique_ptr<sqlite3_stmt, Finalize> handle_;
    int column_ = 0;
};

}  // namespace footfall::session
