#pragma once

#include <filesystem>
#include <tuple>
#include <utility>
#include <vector>

namespace footfall::playtest {

/// Notices files being saved, added or removed, by polling.
class FileWatch {
public:
    using Files = std::vector<std::filesystem::path>;

    explicit FileWatch(const Files& files) : known_(look(files)), seen_(known_) {}

    /// True once for each save: when the files have changed, and then stayed the same for one more call. An editor
    /// may be half way through writing at the first.
    bool saved(const Files& files) {
        const Stamps before = std::exchange(seen_, look(files));
        return seen_ == before && std::exchange(known_, seen_) != seen_;
    }

private:
    using Stamps = std::vector<std::tuple<std::filesystem::path, std::filesystem::file_time_type, std::uintmax_t>>;

    static Stamps look(const Files& files) {
        Stamps stamps;
        stamps.reserve(files.size());
        std::error_code missing;
        for (const auto& file : files)
            stamps.emplace_back(file, std::filesystem::last_write_time(file, missing),
                                std::filesystem::file_size(file, missing));
        return stamps;
    }

    Stamps known_;
    Stamps seen_;
};

}  // namespace footfall::playtest
