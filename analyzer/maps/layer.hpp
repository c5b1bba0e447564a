#pragma once

#include "analyzer/maps/amounts.hpp"
#include "analyzer/maps/statistic.hpp"

namespace footfall::maps {

enum class LayerKind : std::uint8_t { none, presence, events, balance, risk, reach, statistic };

/// A game's own kind of event that has a layer's name is written "event:NAME".
LayerKind kind_of_layer(const std::string& layer);

/// Whether its values add up over cells, so that they are shown per square metre.
inline bool is_amount(LayerKind kind) {
    return kind == LayerKind::presence || kind == LayerKind::events || kind == LayerKind::balance;
}

/// The kind of event that a layer counts, if it counts one.
std::optional<std::string> event_kind_of(const std::string& layer);

/// The layer that counts a kind of event.
std::string layer_of_events(const std::string& kind);

/// One layer of one selection, before it is put on a grid. The selection must outlive it.
class Layer {
public:
    /// Throws `ViewError` if the filter doesn't suit the layer, or if its data can't be added up.
    Layer(const study::Selection& selection, const study::View& view);

    [[nodiscard]] LayerKind kind() const { return kind_; }

    /// Whether presence is in seconds, or else in samples.
    [[nodiscard]] bool timed() const { return timed_; }

    /// The events that it counts.
    [[nodiscard]] const std::vector<Dot>& dots() const { return dots_; }

    [[nodiscard]] Measured measure(const Stack& stack, const Grid& grid) const;

    /// Throws `ViewError` if the layer or the filter names something that these sessions don't have at all.
    void require_known_names() const;

private:
    const study::Selection* selection_;
    std::string name_;
    study::End end_;
    LayerKind kind_;
    bool timed_ = true;
    std::vector<Dot> dots_;
};

}  // namespace footfall::maps
