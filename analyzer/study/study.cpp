#include "analyzer/study/study.hpp"

#include <algorithm>
#include <set>

namespace footfall::study {
namespace {

namespace fs = std::filesystem;
using session::FileError;

/// Leaves out the hidden files and thumbnail caches that macOS and Windows put in folders.
bool looks_like_session_file(const fs::path& file) {
    const std::string name = session::to_utf8(file.filename());
    return (name.ends_with(".db") || name.ends_with(".DB")) && !name.starts_with('.') && name != "Thumbs.db";
}

std::vector<fs::path> session_files(const fs::path& path) {
    std::error_code error;
    if (!fs::is_directory(path, error)) return {path};
    std::vector<fs::path> files;
    for (fs::recursive_directory_iterator item(path, error), end; !error && item != end; item.increment(error)) {
        std::error_code dangling;
        if (!item->is_directory(dangling) && looks_like_session_file(item->path())) files.push_back(item->path());
    }
    if (error) throw FileError(path, "the folder can't be searched: " + error.message());
    if (files.empty()) throw FileError(path, "the folder holds no session files (*.db)");
    std::ranges::sort(files);
    return files;
}

std::map<session::SessionId, Entry> entries_of(const std::shared_ptr<const Source>& source) {
    const session::Catalog& catalog = source->catalog();
    std::map<session::SessionId, Entry> entries;
    for (const auto& [id, session] : catalog.sessions) entries[id] = {.source = source, .session = &session};
    for (const auto& [id, actor] : catalog.actors) entries[actor.session_id].actors.push_back(&actor);
    std::map<session::SessionId, session::Span> spans;
    for (std::size_t index = 0; index < catalog.runs.size(); ++index) {
        const session::RunExtent& run = catalog.runs[index];
        Entry& entry = entries[catalog.actors.at(run.actor).session_id];
        entry.runs.push_back(index);
        entry.positions += run.count;
        if (!run.timed) continue;
        session::Span& span = spans.try_emplace(entry.session->id, run.t_ms).first->second;
        span = {std::min(span.min, run.t_ms.min), std::max(span.max, run.t_ms.max)};
        entry.length_s = static_cast<double>(span.max - span.min) / 1000;
    }
    return entries;
}

}  // namespace

std::string Entry::name() const {
    const auto tag = session->tags.find(session_name_tag);
    return tag == session->tags.end() ? std::string() : tag->second;
}

std::vector<FileError> Study::open(std::span<const fs::path> paths, Caching caching) {
    std::vector<FileError> errors;
    const auto attempt = [&](const fs::path& path, const auto& work) {
        try {
            work();
        } catch (const FileError& error) {
            errors.push_back(error);
        } catch (const fs::filesystem_error& error) {
            errors.emplace_back(path, error.code().message());
        }
    };
    std::set<fs::path> files;
    std::vector<std::shared_ptr<const Source>> opened;
    for (const fs::path& path : paths) {
        attempt(path, [&] {
            for (const fs::path& file : session_files(path)) {
                if (files.insert(file).second)
                    attempt(file, [&] { opened.push_back(std::make_shared<Source>(file, caching)); });
            }
        });
    }
    std::erase_if(sources_, [&](const auto& source) { return files.contains(source->file()); });
    sources_.insert(sources_.end(), opened.begin(), opened.end());
    list_entries();
    return errors;
}

bool Study::leave_out(const fs::path& file) {
    const bool found = std::erase_if(sources_, [&](const auto& source) { return source->file() == file; }) > 0;
    list_entries();
    return found;
}

void Study::list_entries() {
    entries_.clear();
    std::map<std::string_view, std::size_t> places;
    for (const auto& source : sources_) {
        for (auto& [id, entry] : entries_of(source)) {
            const auto [place, added] = places.emplace(entry.session->uuid, entries_.size());
            entry.number = place->second + 1;
            const auto fullness = [](const Entry& copy) { return std::pair(copy.session->finished, copy.positions); };
            if (added) {
                entries_.push_back(std::move(entry));
            } else if (fullness(entry) > fullness(entries_[place->second])) {
                entries_[place->second] = std::move(entry);
            }
        }
    }
}

std::vector<std::string> builds_in_order(std::span<const Entry* const> entries) {
    std::vector<const Entry*> by_date(entries.begin(), entries.end());
    std::ranges::stable_sort(by_date, {},
                             [](const Entry* entry) { return std::string_view(entry->session->started_at); });
    std::set<std::string_view> seen;
    std::vector<std::string> builds;
    for (const Entry* entry : by_date) {
        if (seen.insert(entry->session->build).second) builds.push_back(entry->session->build);
    }
    return builds;
}

}  // namespace footfall::study
