#include "game/sim/wiring.hpp"

namespace footfall::sim {
namespace {

constexpr int most_signals_a_step = 256;
constexpr std::size_t most_signals_waiting = 4096;

}  // namespace

bool Wiring::use(EntityId entity, Seat seat) {
    const Link& link = links_[entity];
    State& state = states_[entity];
    if (state.removed || now_ < state.ready_at || ++state.uses < link.count) return false;
    state.uses = 0;

    state.ready_at = link.rest_s < 0 ? std::numeric_limits<std::int64_t>::max() : now_ + steps_in(link.rest_s);
    const bool leads_somewhere = !link.targets.empty() || !link.kills.empty();
    if (leads_somewhere && pending_.size() < most_signals_waiting)
        pending_.emplace(now_ + steps_in(link.delay_s), Signal{entity, seat});
    return true;
}

std::optional<Wiring::Signal> Wiring::take_due() {
    if (pending_.empty() || pending_.begin()->first > now_ || ++taken_ > most_signals_a_step) return {};
    return pending_.extract(pending_.begin()).mapped();
}

void Wiring::step() {
    ++now_;
    taken_ = 0;
}

}  // namespace footfall::sim
