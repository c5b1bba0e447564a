#include "tests/support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>
#include <utility>

namespace footfall::test {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(), [](std::string& word) { return word.data(); });
    return pointers;
}

}  // namespace

Process::Process(std::vector<std::string> arguments, std::vector<std::string> environment) {
    if (const fs::path built = fs::path(FOOTFALL_BIN_DIR) / arguments[0]; fs::exists(built)) arguments[0] = built;
    for (char** entry = environ; *entry != nullptr; ++entry) {
        const std::string_view text = *entry;
        const auto replaces = [&](const std::string& own) {
            return own.starts_with(text.substr(0, text.find('=') + 1));
        };
        const bool is_display = text.starts_with("DISPLAY=") || text.starts_with("WAYLAND_DISPLAY=") ||
                                text.starts_with("QT_QPA_PLATFORM=");
        if (!is_display && std::ranges::none_of(environment, replaces)) environment.emplace_back(text);
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (logs_ / "out").c_str(), O_WRONLY | O_CREAT, 0600);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (logs_ / "err").c_str(), O_WRONLY | O_CREAT, 0600);
    const int error = posix_spawnp(&pid_, arguments[0].c_str(), &actions, nullptr, pointers_to(arguments).data(),
                                   pointers_to(environment).data());
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category(), arguments[0]);
}

Process::~Process() {
    if (pid_ == 0) return;
    send(SIGKILL);
    waitpid(pid_, nullptr, 0);
}

void Process::send(int signal) const {
    if (pid_ != 0) kill(pid_, signal);
}

Outcome Process::wait() {
    int status = 0;
    waitpid(std::exchange(pid_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), out(), err()};
}

bool eventually(const std::function<bool()>& done) {
    const auto limit = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!done()) {
        if (std::chrono::steady_clock::now() > limit) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
    return true;
}

}  // namespace footfall::test
