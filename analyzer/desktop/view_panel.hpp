#pragma once

#include <QScrollArea>

#include "analyzer/desktop/drawing.hpp"

class QCheckBox;
class QFormLayout;

namespace footfall::desktop {

class HeightSlider;
class NumberField;
class Picker;
class ViewState;

/// How the layer is drawn: on which floors, from where, how smoothed, and with what over it.
class ViewPanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ViewPanel(ViewState& state, QWidget* parent = nullptr);

    /// For its floors, and for what "automatic" came to.
    void show_drawing(const SharedDrawing& drawing);

private:
    /// A picker for one of the keys of a view's JSON form.
    Picker* picker_for(const char* key, const QString& what, const QString& tip);
    NumberField* field_for(std::optional<double> study::View::* number, const QString& what, const QString& tip,
                           double least);
    void add_overlays();
    void show_view();
    void show_layer();
    void show_floors();

    ViewState* state_;
    SharedDrawing drawing_;
    QFormLayout* form_;
    Picker* end_;
    Picker* number_;
    Picker* statistic_;
    NumberField* radius_;
    NumberField* cell_;
    NumberField* scale_top_;
    Picker* floor_;
    HeightSlider* heights_;
    Picker* projection_;
    Picker* path_colour_;
    std::map<study::Overlay, QCheckBox*> overlays_;
};

}  // namespace footfall::desktop
