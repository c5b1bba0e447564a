#pragma once

#include <sqlite3.h>

#include <atomic>
#include <map>
#include <mutex>

namespace footfall::test {

/// While one exists it is SQLite's default VFS: the usual one, but for writes and syncs, which can be made to fail.
class FaultyDisk {
public:
    FaultyDisk() : vfs_(*sqlite3_vfs_find(nullptr)) {
        real_vfs = sqlite3_vfs_find(nullptr);
        vfs_.zName = "faulty";
        vfs_.xOpen = open;
        sqlite3_vfs_register(&vfs_, 1);
    }
    FaultyDisk(const FaultyDisk&) = delete;
    FaultyDisk& operator=(const FaultyDisk&) = delete;
    ~FaultyDisk() {
        mend();
        sqlite3_vfs_unregister(&vfs_);
        sqlite3_vfs_register(real_vfs, 1);
    }

    /// After `successes` more writes and syncs, all give `error`.
    static void fail_with(int error, int successes = 0) {
        successes_left = successes;
        fault = error;
    }
    static void mend() { fault = SQLITE_OK; }
    [[nodiscard]] static bool has_failed() { return successes_left < 0; }

private:
    struct Methods : sqlite3_io_methods {
        const sqlite3_io_methods* real;
    };

    static int next_fault() {
        const int error = fault;
        return error != SQLITE_OK && successes_left.fetch_sub(1) <= 0 ? error : SQLITE_OK;
    }

    static const sqlite3_io_methods& real_methods(sqlite3_file* file) {
        return *static_cast<const Methods*>(file->pMethods)->real;
    }

    static int open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* out_flags) {
        const int status = real_vfs->xOpen(real_vfs, name, file, flags, out_flags);
        if (file->pMethods == nullptr) return status;
        Methods wrapped{*file->pMethods, file->pMethods};
        wrapped.xWrite = [](sqlite3_file* target, const void* bytes, int count, sqlite3_int64 offset) {
            const int error = next_fault();
            return error != SQLITE_OK ? error : real_methods(target).xWrite(target, bytes, count, offset);
        };
        wrapped.xSync = [](sqlite3_file* target, int how) {
            const int error = next_fault();
            return error != SQLITE_OK ? error : real_methods(target).xSync(target, how);
        };
        static std::mutex mutex;
        static std::map<const sqlite3_io_methods*, Methods> all;
        const std::scoped_lock lock(mutex);
        file->pMethods = &all.emplace(file->pMethods, wrapped).first->second;
        return status;
    }

    static inline sqlite3_vfs* real_vfs = nullptr;
    static inline std::atomic<int> fault = SQLITE_OK;
    static inline std::atomic<int> successes_left = 0;
    sqlite3_vfs vfs_;
};

}  // namespace footfall::test
