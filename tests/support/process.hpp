#pragma once

#include <sys/types.h>

#include <functional>

#include "tests/support/files.hpp"

namespace footfall::test {

struct Outcome {
    int status = 0;  ///< 128 plus the signal, if one ended it.
    std::string out;
    std::string err;
};

/// A running program, killed if it outlives this. The first argument is looked up in the build, then on PATH.
class Process {
public:
    /// `environment` has NAME=VALUE entries. DISPLAY is passed on only from there.
    explicit Process(std::vector<std::string> arguments, std::vector<std::string> environment = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// What it has printed so far.
    [[nodiscard]] std::string err() const { return read_file(logs_ / "err"); }
    [[nodiscard]] std::string out() const { return read_file(logs_ / "out"); }

    void send(int signal) const;
    Outcome wait();

private:
    Folder logs_;
    pid_t pid_ = 0;
};

inline Outcome run(std::vector<std::string> arguments, std::vector<std::string> environment = {}) {
    return Process(std::move(arguments), std::move(environment)).wait();
}

/// Polls until `done`. The limit is only there to end a test that has failed.
bool eventually(const std::function<bool()>& done);

}  // namespace footfall::test
