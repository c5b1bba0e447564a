#pragma once

#include "analyzer/maps/scene.hpp"

namespace footfall::maps {

/// "Deaths", "Where killers stood", "Mean speed"
std::string layer_title(const std::string& layer, study::End end = study::End::actor);

/// The words on a picture.
class Captions {
public:
    /// `timed` says whether presence is in seconds, and `number_unit` is that of a statistic's number.
    Captions(const study::Study& study, const study::View& view, bool timed, std::string number_unit);

    /// Sets the title, the unit and the method.
    void name_scene(Scene& scene, const study::Selection& selection) const;

    /// Sets a side's heading and caption, adds to its cautions, and labels its panels.
    void describe_side(Scene& scene, std::size_t side, const study::Selection& selection, const study::Filter& filter,
                       const Layer& layer) const;

private:
    [[nodiscard]] std::string unit() const;
    /// Empty for a layer that has no total.
    [[nodiscard]] std::string amount_text(double amount) const;

    const study::Study* study_;
    const study::View* view_;
    LayerKind kind_;
    bool timed_;
    std::string number_unit_;
};

}  // namespace footfall::maps
