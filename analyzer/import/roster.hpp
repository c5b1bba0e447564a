#pragma once

#include "analyzer/import/records/time_reader.hpp"
#include "schema/session/batch_builder.hpp"
#include "schema/session/reader.hpp"

namespace footfall::import {

/// What a row says about whose it is, in the order of `identity_roles`. Any part may be empty.
inline constexpr std::array identity_roles{Role::session, Role::build, Role::level, Role::tester,
                                           Role::role,    Role::team,  Role::actor};
using Identity = std::array<std::string_view, identity_roles.size()>;

/// Decides which session and actor each row belongs to, and creates them.
///
/// Rows that name a session join it, from any file, and take from its other rows what they leave unsaid. Without a
/// name, each file starts a session, and so does each restart of a tester's clock or long absence by the calendar.
/// Testers whose rows run on together share one.
class Roster {
public:
    struct Match {
        session::SessionId id = 0;
        std::string build;
        std::string level;
        bool is_new = true;
        std::size_t file = 0;  ///< The latest that gave it a row.
        double latest_t = session::unlogged;
        double earliest_date = session::unlogged;
        std::uint64_t kinds = 0;  ///< A bit for each, modulo 64.
        std::int64_t skipped = 0;
    };

    struct Seat {
        Match* match = nullptr;
        session::ActorId actor = 0;
        double t = session::unlogged;  ///< The row's time, with any midnights that a clock has passed added.
        /// The body that the tester has just left for this one, by changing level, role or team.
        session::ActorId left = 0;
    };

    /// Named sessions in `earlier`, which the builder has resumed, can be joined.
    Roster(session::BatchBuilder& builder, const session::Frame& frame, const session::Catalog& earlier);

    /// A log that was imported before, and has grown, gets its `earlier_sessions` again.
    void begin_file(std::span<const session::SessionId> earlier_sessions);

    /// `kind` is 0 for a position. Throws `Refusal` past the limits on actors and their names.
    Seat seat(const Identity& who, Time time, session::NameId kind);

    /// Counts a row that couldn't be used against the session of the row before it.
    void count_skipped() { ++(latest_match_ != nullptr ? latest_match_->skipped : skipped_before_any_); }

    /// Those that the current file has given rows, in the order in which it did.
    [[nodiscard]] const std::vector<Match*>& matches_of_file() const { return matches_of_file_; }
    [[nodiscard]] const std::deque<Match>& matches() const { return matches_; }
    [[nodiscard]] std::size_t testers() const { return testers_.size(); }

    /// Call once, before the last batch.
    void finish();

private:
    /// One player's time in one session.
    struct Visit {
        Match* match = nullptr;
        session::ActorId actor = 0;
        double first_t = session::unlogged;
        double last_t = session::unlogged;    ///< The greatest.
        double latest_t = session::unlogged;  ///< Of the latest row.
        double position_t = session::unlogged;
        std::uint64_t kinds = 0;
        /// Whether positions have gone on after an event, as they don't in a log that is grouped by kind.
        bool interleaved = false;
    };
    struct Player {
        std::array<std::string, identity_roles.size()> identity;
        std::size_t file = 0;  ///< The first that named it.
        std::vector<Visit> visits;
        std::size_t current = 0;
        double midnights_s = 0;
        session::NameId latest_kind = 0;
        std::uint64_t kinds = 0;
        bool kinds_recur = false;
        /// The actor that had this tester's latest position, on whatever level or team.
        session::ActorId* testers_track = nullptr;
        /// All the players of its named session.
        std::vector<Player*>* company = nullptr;
    };

    Player& player_for(const Identity& who);
    Player& fuller_player(Player& player, double t, bool is_position);
    /// Both move the player to the visit that a row belongs to, and return false if it needs a new one.
    static bool follow_clock(Player& player, double t, session::NameId kind);
    static bool follow_calendar(Player& player, double t);
    void begin_visit(Player& player, double t, session::NameId kind);
    Match& add_match(const Identity& who);
    session::ActorId add_actor(const Match& match, const Identity& who);
    void note_row(Player& player, Time time, double t, session::NameId kind);

    session::BatchBuilder& builder_;
    session::Frame frame_;
    const session::Catalog& earlier_;
    std::deque<Match> matches_;
    session::TextMap<Match*> current_matches_;
    session::TextMap<Player> players_;
    session::TextMap<std::vector<Player*>> companies_;
    session::TextMap<session::ActorId> testers_tracks_;
    std::set<std::string> testers_;
    std::vector<Match*> matches_of_file_;
    std::map<session::SessionId, Match*> earlier_matches_;
    std::multimap<session::SessionId, const session::Actor*> earlier_actors_;
    std::deque<session::SessionId> sessions_to_resume_;
    Player* latest_ = nullptr;
    Match* latest_match_ = nullptr;
    std::string key_;
    std::size_t file_ = 0;
    std::size_t actors_ = 0;
    std::int64_t skipped_before_any_ = 0;
};

}  // namespace footfall::import
