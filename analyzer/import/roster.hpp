#pragma once

#include "analyzer/import/time_reader.hpp"
#include "schema/session/batch_builder.hpp"

namespace footfall::import {

inline constexpr std::size_t max_import_actors = 500'000;

/// The level that a user gave for the logs.
struct GivenLevel {
    std::string name;
    std::shared_ptr<const session::Level> geometry;
};

/// What a row says about whose it is. Any part may be empty.
struct Identity {
    std::string_view session;
    std::string_view build;
    std::string_view level;
    std::string_view tester;
    std::string_view role;
    std::string_view team;
    bool operator==(const Identity&) const = default;
};

/// Decides which session and actor each row belongs to, and creates them.
///
/// Rows that name a session join it, from any file. Without a name, each file starts a session, and so does
/// each restart of a tester's clock or long absence by the calendar. Testers whose rows run on together share one.
class Roster {
public:
    struct Seat {
        session::ActorId actor = 0;
        double t = session::unlogged;  ///< The row's time, with any midnights that a clock has passed added.
    };

    Roster(session::BatchBuilder& builder, const session::Frame& frame, GivenLevel level)
        : builder_(builder), frame_(frame), level_(std::move(level)) {}

    void begin_file();

    /// Throws `Refusal` past `max_import_actors`.
    Seat seat(const Identity& who, std::optional<Time> time, bool is_position);

    /// Counts a row that couldn't be used against the session of the row before it.
    void count_skipped() { ++(latest_ != nullptr ? latest_->match->skipped : skipped_before_any_); }

    /// Call once, before the last batch.
    void finish();

    [[nodiscard]] std::size_t sessions() const { return matches_.size(); }
    [[nodiscard]] std::size_t testers() const { return testers_.size(); }

private:
    struct Match {
        session::SessionId id = 0;
        double latest_t = session::unlogged;
        double earliest_date = session::unlogged;
        std::int64_t skipped = 0;
    };
    struct Player {
        std::array<std::string, 6> identity;
        Match* match = nullptr;
        session::ActorId actor = 0;
        double first_t = session::unlogged;
        double latest_t = session::unlogged;
        double midnights_s = 0;
        /// The actor that had this tester's latest position, on whatever level or team.
        session::ActorId* testers_track = nullptr;
    };

    Player& player_for(const Identity& who);
    void enter_session(Player& player, const Identity& who, double t);
    Match& add_match(const Identity& who);

    session::BatchBuilder& builder_;
    session::Frame frame_;
    GivenLevel level_;
    std::deque<Match> matches_;
    session::TextMap<Match*> current_matches_;
    session::TextMap<Player> players_;
    session::TextMap<session::ActorId> testers_tracks_;
    std::set<std::string> testers_;
    Player* latest_ = nullptr;
    std::string key_;
    std::size_t file_ = 0;
    std::size_t actors_ = 0;
    std::int64_t skipped_before_any_ = 0;
};

}  // namespace footfall::import
