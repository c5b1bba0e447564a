#pragma once

#include "analyzer/study/selection.hpp"

/// Goes through a selection's positions, a run at a time.
namespace footfall::study {

/// What to unpack, besides the two ground axes, the weights and what the filter keeps.
struct Detail {
    bool heights = false;
    bool states = false;
    bool motion = false;  ///< Times, heights and each sample's successor.
};

/// One run in ground space, with the filter applied. Only what was asked for is filled in.
struct Stretch {
    template <class Value>
    using Column = std::array<Value, session::run_capacity + 1>;

    const Member* member = nullptr;
    std::size_t count = 0;
    bool timed = true;
    /// With motion, these hold one more: the next run's first sample, or the last again.
    std::array<Column<double>, 3> axes{};
    Column<double> t{};
    /// With motion, the seconds to the next sample, or 0 if nothing joins the two.
    Column<double> gap_s{};
    /// The seconds that the filter keeps of that gap. A sample with no time weighs 1.
    Column<double> weight{};
    Column<std::uint8_t> kept{};
    Column<session::StateId> state{};

    [[nodiscard]] Spot spot(std::size_t k) const { return {axes[0][k], axes[1][k], axes[2][k]}; }
    /// Whether the actor went straight from this sample to the next. It needs motion, as does the speed.
    [[nodiscard]] bool joined(std::size_t k) const { return gap_s[k] > 0; }
    /// Over the ground, in metres a second. The sample must be joined.
    [[nodiscard]] double speed(std::size_t k) const {
        const double dx = axes[0][k + 1] - axes[0][k];
        const double dy = axes[1][k + 1] - axes[1][k];
        return std::sqrt(dx * dx + dy * dy) / gap_s[k];
    }
};

/// Unpacks the runs of members, for one thread.
class TrackReader {
public:
    TrackReader(const Selection& selection, Detail detail);

    /// Visits the member's runs in order, from `first` up to `end`, less those that the filter wholly leaves out.
    void read(const Member& member, const std::function<void(const Stretch&)>& visit, std::size_t first = 0,
              std::size_t end = SIZE_MAX);

private:
    [[nodiscard]] bool may_pass(const Member& member, const session::RunExtent& extent) const;
    void unpack(const session::Run& run);
    void add_motion(const session::Run& run, const session::Run* next);
    void sift_times(const Spans& times);
    void sift();

    const Selection* selection_;
    Detail detail_;
    RunCursor cursor_;
    const Source* source_ = nullptr;
    std::vector<std::uint8_t> allowed_states_;  ///< For that source.
    std::unique_ptr<Stretch> stretch_ = std::make_unique<Stretch>();
};

/// Member by member, each in order.
void for_each_stretch(const Selection& selection, Detail detail, const std::function<void(const Stretch&)>& visit);

/// The members' samples, whatever the rules.
std::int64_t samples_of(const Selection& selection);

/// How many threads suit the selection's tracks.
std::size_t track_workers(const Selection& selection);

/// Visits one of `shares` equal parts of all the runs.
void for_each_stretch(const Selection& selection, Detail detail, std::size_t share, std::size_t shares,
                      const std::function<void(const Stretch&)>& visit);

/// The members in `shares` lists. A tester's members are all in one list, and next to each other.
std::vector<std::vector<const Member*>> share_by_tester(const Selection& selection, std::size_t shares);

/// Whether samples weigh seconds. Throws `ViewError` if some do and some have no times.
bool is_timed(const Selection& selection);

/// For each of a file's states, from 0 for none, whether the rules let it through.
std::vector<std::uint8_t> allowed_states(const Rules& rules, const session::Dictionary& states);

}  // namespace footfall::study
