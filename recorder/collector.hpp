#pragma once

#include "recorder/load.hpp"
#include "recorder/message.hpp"
#include "recorder/status.hpp"
#include "schema/session/batch_builder.hpp"

namespace footfall::recorder {

/// Turns the queue's records into batches for one session. One thread at a time may use it.
class Collector {
public:
    Collector(session::LastIds ids, std::string level, std::string build, Status& status);

    void collect(const Word* record);
    void set_level(std::shared_ptr<const session::Level> level) { builder_.set_level(session_, std::move(level)); }

    /// Brings the counters in `Status` and in the session's row up to date with each other.
    void exchange_counters();
    session::Session& edit_session() { return builder_.edit_session(session_); }

    [[nodiscard]] bool has_changes() const { return builder_.has_changes(); }
    [[nodiscard]] std::size_t waiting_bytes() const { return builder_.waiting_bytes(); }
    /// See `BatchBuilder` for the difference.
    Load take_all();
    Load take_finished();

    /// How many records have been collected.
    [[nodiscard]] std::uint64_t records() const { return records_; }

private:
    void collect_sample(const Header& header, Arguments in);
    void collect_event(const Header& header, Arguments in);
    void collect_number(const Header& header, Arguments in);
    void collect_declaration(const Header& header, Arguments in);

    session::BatchBuilder builder_;
    Status& status_;
    session::SessionId session_;
    std::vector<session::ActorId> actors_{0};  ///< The file's id for each of the game's.
    std::uint64_t records_ = 0;
    std::uint64_t records_taken_ = 0;
    std::uint64_t positions_ = 0;
    std::uint64_t events_ = 0;
    std::pair<std::uint64_t, std::uint64_t> stored_losses_;
};

}  // namespace footfall::recorder
