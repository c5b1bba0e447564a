#include "analyzer/maps/layer.hpp"

#include <future>
#include <thread>

namespace footfall::maps {
namespace {

using session::run_capacity;
using study::Selection;
using study::ViewError;

constexpr std::size_t sampled_runs = 64;
constexpr std::size_t places_per_run = 50;
constexpr std::size_t runs_worth_a_thread = 400;
constexpr std::size_t max_workers = 4;

void for_each_extent(const Selection& selection, const auto& visit) {
    for (const Selection::Part& part : selection.parts) {
        for (const std::size_t run : part.runs) visit(part.source->catalog().runs[run]);
    }
}

/// Three times as far out as the middle 96% of the places reach.
Rect fence_around(std::vector<Spot> places) {
    if (places.empty()) return {};
    const auto quantiles = [&](double Spot::* axis) {
        std::ranges::sort(places, {}, axis);
        const std::size_t trimmed = places.size() < 5 ? 0 : std::max<std::size_t>(places.size() / 50, 1);
        return std::pair(places[trimmed].*axis, places[places.size() - 1 - trimmed].*axis);
    };
    const auto [x_min, x_max] = quantiles(&Spot::x);
    const auto [y_min, y_max] = quantiles(&Spot::y);
    const Rect middle{x_min, y_min, x_max, y_max};
    return middle.grown(std::max(3 * middle.longer_side(), 100.0));
}

/// For each of a file's states, whether the filter lets it through. Empty if there is no such filter.
std::vector<bool> allowed_states(const study::Filter& filter, const session::Dictionary& states) {
    const auto rule = filter.find("state");
    if (rule == filter.end()) return {};
    std::vector<bool> allowed(states.size() + 1);
    for (session::StateId state = 1; state <= states.size(); ++state)
        allowed[state] = rule->second.contains(states[state]);
    return allowed;
}

}  // namespace

Layer::Layer(const Selection& selection, const std::string& name)
    : selection_(&selection), frame_(selection.first_session().frame) {
    for_each_extent(selection, [&](const session::RunExtent& /*run*/) { ++run_count_; });
    sample_positions();
    if (name == study::presence_layer) {
        choose_presence_unit();
        return;
    }
    std::vector<Spot> places;
    selection.for_each_event(name, [&](const session::Event& event, const session::Catalog& /*catalog*/) {
        const Spot spot = to_ground(frame_, event.place);
        if (std::isnan(spot.y)) return;
        event_xs_.push_back(spot.x);
        event_ys_.push_back(spot.y);
        places.push_back(spot);
    });
    const std::size_t stride = 1 + places.size() / (sampled_runs * places_per_run);
    for (std::size_t i = 0; i < places.size(); i += stride) some_places_.push_back(places[i]);
}

Rect Layer::usual_bounds() const {
    const Rect fence = fence_around(some_places_);
    Rect bounds;
    const auto include = [&](const Spot& spot) {
        if (fence.contains(spot)) bounds.include(spot);
    };
    std::ranges::for_each(some_places_, include);
    for (std::size_t i = 0; i < event_xs_.size(); ++i) include({event_xs_[i], event_ys_[i]});

    // A run's box will do, unless it holds a stray.
    for (const Selection::Part& part : selection_->parts) {
        std::vector<std::size_t> straying;
        for (const std::size_t index : part.runs) {
            const session::RunExtent& run = part.source->catalog().runs[index];
            const std::array corners{to_ground(frame_, run.min_corner()), to_ground(frame_, run.max_corner())};
            if (fence.contains(corners[0]) && fence.contains(corners[1])) {
                std::ranges::for_each(corners, include);
            } else {
                straying.push_back(index);
            }
        }
        part.source->for_each_run(straying, [&](const session::Run& run) {
            for (const session::Sample& sample : run.samples()) include(to_ground(frame_, sample.place));
        });
    }
    return bounds;
}

Heat Layer::tally(const Lattice& lattice) const {
    Tally tally(lattice);
    if (unit_ == Unit::events) {
        tally.add(event_xs_, event_ys_, 1, std::vector<double>(event_xs_.size(), 1));
        return tally.heat();
    }
    const std::size_t cores = std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, max_workers);
    const std::size_t workers = std::min(1 + run_count_ / runs_worth_a_thread, cores);
    std::vector<std::future<Tally>> others;
    for (std::size_t worker = 1; worker < workers; ++worker) {
        others.push_back(std::async(std::launch::async, [&, worker] {
            Tally share(lattice);
            tally_positions(share, worker, workers);
            return share;
        }));
    }
    tally_positions(tally, 0, workers);
    for (auto& other : others) tally.merge(other.get());
    return tally.heat();
}

void Layer::choose_presence_unit() {
    for (const auto& [key, values] : selection_->finer) {
        if (key != "state") throw ViewError("'" + key + "' picks events, so it can't filter presence");
    }
    std::size_t timed = 0;
    for_each_extent(*selection_, [&](const session::RunExtent& run) { timed += run.timed ? 1 : 0; });
    if (timed != 0 && timed != run_count_) {
        throw ViewError("some of these sessions have no times, so their samples can't be added to the others' seconds");
    }
    unit_ = timed == run_count_ ? Unit::seconds : Unit::samples;
}

void Layer::sample_positions() {
    const std::size_t stride = 1 + run_count_ / sampled_runs;
    std::size_t seen = 0;
    for (const Selection::Part& part : selection_->parts) {
        std::vector<std::size_t> runs;
        std::ranges::copy_if(part.runs, std::back_inserter(runs),
                             [&](std::size_t /*run*/) { return seen++ % stride == 0; });
        part.source->for_each_run(runs, [&](const session::Run& run) {
            const std::vector<session::Sample> samples = run.samples();
            for (std::size_t k = 0; k < samples.size(); k += 1 + samples.size() / places_per_run) {
                const Spot spot = to_ground(frame_, samples[k].place);
                if (!std::isnan(spot.y)) some_places_.push_back(spot);
            }
        });
    }
}

/// Each worker takes one stretch of all the runs, so that few files are opened by more than one.
void Layer::tally_positions(Tally& tally, std::size_t worker, std::size_t workers) const {
    std::array<double, run_capacity> xs{};
    std::array<double, run_capacity> ys{};
    std::array<double, run_capacity> weights{};
    std::array<session::StateId, run_capacity> states{};
    std::size_t passed = 0;
    for (const Selection::Part& part : selection_->parts) {
        const auto within_part = [&](std::size_t share) {
            return std::clamp(run_count_ * share / workers, passed, passed + part.runs.size()) - passed;
        };
        const auto runs = std::span(part.runs).first(within_part(worker + 1)).subspan(within_part(worker));
        passed += part.runs.size();
        const std::vector<bool> allowed = allowed_states(selection_->finer, part.source->catalog().states);
        part.source->for_each_run(runs, [&](const session::Run& run) {
            const std::size_t count = run.extent.count;
            run.unpack_axis(0, xs);
            run.unpack_axis(frame_.second_axis(), ys);
            run.unpack_weights(weights);
            if (!allowed.empty()) {
                run.unpack_states(states);
                for (std::size_t k = 0; k < count; ++k)
                    weights[k] *= states[k] < allowed.size() && allowed[states[k]] ? 1 : 0;
            }
            tally.add(xs, ys, frame_.metres_per_unit, std::span(weights).first(count));
        });
    }
}

}  // namespace footfall::maps
