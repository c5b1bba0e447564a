#pragma once

#include "analyzer/maps/heat.hpp"
#include "analyzer/study/selection.hpp"

namespace footfall::maps {

/// What a layer's values count.
enum class Unit : std::uint8_t { seconds, samples, events };

/// One layer of one selection, before it is put on a lattice. The selection must outlive it.
class Layer {
public:
    /// Throws `ViewError` if the filter doesn't suit the layer, or if its data can't be added up.
    Layer(const study::Selection& selection, const std::string& name);

    [[nodiscard]] Unit unit() const { return unit_; }

    /// A few thousand of the places where people were or where the events happened.
    [[nodiscard]] const std::vector<Spot>& some_places() const { return some_places_; }

    /// The bounds of the positions and events, less any that lie far from the rest.
    [[nodiscard]] Rect usual_bounds() const;

    [[nodiscard]] Heat tally(const Lattice& lattice) const;

private:
    void choose_presence_unit();
    void sample_positions();
    void tally_positions(Tally& tally, std::size_t worker, std::size_t workers) const;

    const study::Selection* selection_;
    session::Frame frame_;
    Unit unit_ = Unit::events;
    std::size_t run_count_ = 0;
    std::vector<double> event_xs_;
    std::vector<double> event_ys_;
    std::vector<Spot> some_places_;
};

}  // namespace footfall::maps
