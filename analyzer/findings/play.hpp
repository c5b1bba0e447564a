#pragma once

#include <set>

#include "analyzer/findings/finding.hpp"
#include "analyzer/maps/solids.hpp"

namespace footfall::findings {

/// Whether a cause of death lies at the bottom of a pit.
inline bool is_pit(std::string_view cause) {
    return std::ranges::count(std::array{"fall", "lava", "slime", "acid", "spikes", "hazard", "water", "void"}, cause) >
           0;
}

/// An event, cut down to what the detectors read.
struct Deed {
    /// `move` is any that only says how someone got about, and `other` is any kind that isn't known.
    enum class Kind : std::uint8_t {
        spawn,
        jump,
        death,
        kill,
        pickup,
        draw,
        checkpoint,
        goal,
        note,
        quit,
        move,
        other
    };

    Kind kind = Kind::other;
    bool by_another = false;  ///< A death had a killer, or a kill's victim was a tester.
    double t = 0;
    Spot spot;
    std::optional<Spot> other_end;
    double value = 0;
    // Their text lives as long as the play.
    std::string_view weapon;
    std::string_view name;    ///< A death's cause, a jump's kind, a note's category, or which item or checkpoint.
    std::string_view detail;  ///< A jump's outcome, or a note's text.
};

/// All that one actor logged, but for its track.
struct Story {
    const Member* member = nullptr;
    std::vector<Deed> deeds;      ///< In order of time, and then any with no time.
    std::vector<double> shots_t;  ///< In order, as is the next.
    std::vector<double> hurt_t;
    std::map<std::string_view, std::int64_t> shots;  ///< By weapon.
    std::vector<session::Reading> push;
    std::vector<session::Reading> frame_ms;

    [[nodiscard]] bool fired_within(const study::Range& time) const;
};

/// One build of one level, as the detectors see it.
class Play {
public:
    /// `selection` must outlive it, and have no rules. Only what `picked`, which has the same members, keeps by its
    /// rules on place and time counts as evidence.
    Play(const study::Selection& selection, const study::Selection& picked, std::shared_ptr<const maps::Plan> plan);
    Play(const Play&) = delete;
    Play& operator=(const Play&) = delete;

    [[nodiscard]] const study::Selection& selection() const { return *selection_; }
    [[nodiscard]] const maps::Plan& plan() const { return *plan_; }
    [[nodiscard]] const maps::Solids& solids() const { return solids_; }
    /// One for each member.
    [[nodiscard]] const std::vector<Story>& stories() const { return stories_; }
    [[nodiscard]] std::int64_t testers() const { return static_cast<std::int64_t>(selection_->testers); }

    [[nodiscard]] bool logs(Deed::Kind kind) const { return kinds_.contains(kind); }
    [[nodiscard]] bool has_timed_tracks() const { return has_timed_tracks_; }
    /// Whether testers fought each other, with no goal to make for.
    [[nodiscard]] bool is_match() const;

    [[nodiscard]] bool counts(const Incident& incident) const;
    [[nodiscard]] bool counts(const Spot& spot) const { return picked_->rules.allows(spot); }

    /// Each deed of a kind that counts.
    void for_each(Deed::Kind kind, const std::function<void(const Story&, const Deed&)>& visit) const;

    /// With its place, its moments and its testers filled in.
    [[nodiscard]] Finding finding(Kind kind, std::vector<Incident> moments) const;
    [[nodiscard]] Finding finding(Kind kind, const Spot& spot, std::int64_t testers) const;

private:
    void read_events();
    void read_numbers();
    std::string_view keep(std::string text) {
        return text.empty() ? std::string_view() : *words_.insert(std::move(text)).first;
    }

    const study::Selection* selection_;
    const study::Selection* picked_;
    std::shared_ptr<const maps::Plan> plan_;
    maps::Solids solids_;
    std::vector<Story> stories_;
    std::set<std::string> words_;
    std::set<Deed::Kind> kinds_;
    bool has_timed_tracks_ = false;
};

}  // namespace footfall::findings
