#include "analyzer/cli/console.hpp"

#include <algorithm>
#include <iostream>

namespace footfall::cli {

std::vector<std::filesystem::path> paths_of(const std::vector<std::string>& words) {
    std::vector<std::filesystem::path> paths(words.size());
    std::ranges::transform(words, paths.begin(), session::path_from_utf8);
    return paths;
}

std::string printable(std::string text) {
    std::ranges::replace_if(
        text, [](char letter) { return static_cast<unsigned char>(letter) < ' ' || letter == '\x7F'; }, '?');
    return text;
}

void say(const std::string& line) { std::cout << printable(line) << '\n'; }

void complain(const std::string& message) { std::cerr << "footfall: " << printable(message) << '\n'; }

int with_study(std::span<const std::filesystem::path> paths, const std::function<void(const study::Study&)>& work) {
    study::Study study;
    int status = 0;
    for (const session::FileError& error : study.open(paths, study::Caching::keep_small)) {
        complain(error.what());
        status = 1;
    }
    while (status == 0 || !study.entries().empty()) {
        try {
            work(study);
            break;
        } catch (const session::FileError& error) {
            const bool was_input = study.leave_out(error.file());
            complain(error.what());
            status = 1;
            if (!was_input) break;
        }
    }
    return status;
}

}  // namespace footfall::cli
