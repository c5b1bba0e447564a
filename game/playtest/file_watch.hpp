#pragma once

#include <filesystem>
#include <utility>
#include <vector>

namespace footfall::playtest {

/// Notices files being saved, by polling.
class FileWatch {
public:
    explicit FileWatch(std::vector<std::filesystem::path> files)
        : files_(std::move(files)), known_(look()), seen_(known_) {}

    /// True once for each save: when the files have changed, and then stayed the same for one more call. An editor
    /// may be half way through writing at the first.
    bool saved() {
        const Stamps before = std::exchange(seen_, look());
        return seen_ == before && std::exchange(known_, seen_) != seen_;
    }

private:
    using Stamps = std::vector<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    [[nodiscard]] Stamps look() const {
        Stamps stamps;
        std::error_code missing;
        for (const auto& file : files_)
            stamps.emplace_back(std::filesystem::last_write_time(file, missing),
                                std::filesystem::file_size(file, missing));
        return stamps;
    }

    std::vector<std::filesystem::path> files_;
    Stamps known_;
    Stamps seen_;
};

}  // namespace footfall::playtest
