#include "analyzer/findings/track.hpp"

namespace footfall::findings {
namespace {

/// Under any game's gravity, a flight bends more in this time than ground does.
constexpr double window_s = 0.24;

bool is_aloft(const std::string& state) {
    static const study::Values states{"air", "dash", "vault", "wall_run", "swim", "jump", "jumping", "fall", "falling"};
    return states.contains(state);
}

}  // namespace

void Track::load(study::TrackReader& reader, const Member& member) {
    const session::Dictionary& states = member.catalog().states;
    std::vector<std::uint8_t> aloft(states.size() + 1);
    for (session::StateId state = 1; state <= states.size(); ++state) aloft[state] = is_aloft(states[state]) ? 1 : 0;
    steps_.clear();
    states_tell_ = false;
    reader.read(member, [&](const study::Stretch& stretch) {
        for (std::size_t k = 0; k < stretch.count && stretch.timed; ++k) {
            // A clock that goes back would leave the steps out of order.
            if (!steps_.empty() && stretch.t[k] < steps_.back().t) continue;
            const bool in_air = stretch.state[k] < aloft.size() && aloft[stretch.state[k]] != 0;
            steps_.push_back({stretch.t[k], stretch.spot(k), stretch.joined(k), in_air});
            states_tell_ = states_tell_ || in_air;
        }
    });
    if (!steps_.empty()) steps_.back().joined = false;
}

std::size_t Track::at(double t) const {
    const auto after = std::ranges::upper_bound(steps_, t + 1e-3, {}, &Step::t) - steps_.begin();
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(after - 1, 0));
}

std::optional<std::size_t> Track::locate(double t, const Spot& spot) const {
    constexpr double slack_s = 1.5;
    constexpr double metres_a_second = 1;
    if (steps_.empty() || std::isnan(t)) return {};
    const std::size_t on_time = at(t);
    if (t - steps_[on_time].t < 0.06 && study::distance(steps_[on_time].spot, spot) < 1) return on_time;
    std::optional<std::size_t> best;
    double least = study::endless;
    for (std::size_t k = at(t - slack_s); k < size() && steps_[k].t <= t + slack_s; ++k) {
        const double off = study::distance(steps_[k].spot, spot) + metres_a_second * std::abs(steps_[k].t - t);
        if (off >= least || steps_[k].t < t - 2 * slack_s) continue;
        least = off;
        best = k;
    }
    return best;
}

double Track::climb_rate(std::size_t k) const {
    return (steps_[k + 1].spot.height - steps_[k].spot.height) / std::max(steps_[k + 1].t - steps_[k].t, 1e-3);
}

/// Level ground, or an even slope.
bool Track::steady(std::size_t first, std::size_t last) const {
    const double seconds = steps_[last].t - steps_[first].t;
    if (seconds < window_s) return false;
    if (last == first + 1) {
        // Two samples of a slow log may lie at one height on either side of a jump's peak.
        const bool peak = first > 0 && steps_[first - 1].joined && steps_[last].joined && climb_rate(first - 1) > 1 &&
                          climb_rate(last) < -1;
        return std::abs(climb_rate(first)) < 0.4 && !peak;
    }
    study::Range rates{study::endless, -study::endless};
    for (std::size_t k = first; k < last; ++k)
        rates = {std::min(rates.min, climb_rate(k)), std::max(rates.max, climb_rate(k))};
    const Spot& from = steps_[first].spot;
    const Spot& to = steps_[last].spot;
    return rates.length() < 1 &&
           std::abs(to.height - from.height) <= std::max(std::hypot(to.x - from.x, to.y - from.y), 0.4 * seconds);
}

bool Track::stands(std::size_t k) const {
    if (states_tell_) return !steps_[k].aloft;
    std::size_t first = k;
    while (first > 0 && steps_[first - 1].joined && steps_[k].t - steps_[first].t < window_s) --first;
    std::size_t last = k;
    while (steps_[last].joined && steps_[last].t - steps_[k].t < window_s) ++last;
    return steady(first, k) || steady(k, last);
}

}  // namespace footfall::findings
