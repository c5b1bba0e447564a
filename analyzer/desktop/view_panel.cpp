#include "analyzer/desktop/view_panel.hpp"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>

#include "analyzer/desktop/height_slider.hpp"
#include "analyzer/desktop/number_field.hpp"
#include "analyzer/desktop/picker.hpp"
#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/desktop/theme.hpp"
#include "analyzer/desktop/view_edits.hpp"
#include "analyzer/desktop/view_state.hpp"
#include "analyzer/maps/captions.hpp"
#include "analyzer/study/view_json.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::desktop {
namespace {

using study::Overlay;
using study::View;
using Options = std::vector<Picker::Option>;

}  // namespace

ViewPanel::ViewPanel(ViewState& state, QWidget* parent)
    : QScrollArea(parent),
      state_(&state),
      form_(make_form(*this)),
      end_(picker_for("end", tr("place"), tr("Which of an event's two places counts"))),
      number_(new Picker("number", tr("Any number that the game logged"),
                         [this](const std::string& number) {
                             state_->change(tr("number"), [&](View& view) {
                                 choose_layer(view, view.layer.substr(0, view.layer.find(':') + 1) + number,
                                              state_->facets());
                             });
                         })),
      statistic_(new Picker("statistic", tr("Of the values near each place, weighted by time"),
                            [this](const std::string& name) {
                                state_->change(tr("statistic"),
                                               [&](View& view) { view.layer.replace(0, view.layer.find(':'), name); });
                            })),
      radius_(field_for(&View::radius_m, tr("smoothing"),
                        tr("The Gaussian's σ in metres, or 0 for none. It never crosses a wall."), 0)),
      cell_(field_for(&View::cell_m, tr("cell"), tr("The side of a cell in metres"), 1e-3)),
      scale_top_(field_for(&View::scale_top, tr("scale"),
                           tr("The value that gets the strongest colour. Fix it to compare pictures."), 1e-12)),
      floor_(picker_for("floor", tr("floor"), tr("Floors count upwards. Page Up and Page Down step through them."))),
      heights_(new HeightSlider),
      projection_(picker_for("projection", tr("direction"), tr("An elevation suits a tall level"))),
      path_colour_(picker_for("path_colour", tr("path colour"), tr("What colours the paths"))) {
    add_section(*form_, tr("Floors"));
    form_->addRow(tr("Show"), floor_);
    form_->addRow(tr("Heights"), heights_);
    form_->addRow(tr("Seen from"), projection_);
    add_section(*form_, tr("Layer"));
    form_->addRow(tr("Place"), end_);
    form_->addRow(tr("Number"), number_);
    form_->addRow(tr("Statistic"), statistic_);
    form_->addRow(tr("Smoothing, m"), radius_);
    form_->addRow(tr("Cell, m"), cell_);
    form_->addRow(tr("Top of scale"), scale_top_);
    add_overlays();
    connect(heights_, &HeightSlider::dragged, this, [this](const study::Range& range) {
        state_->change(tr("heights"), [&](View& view) { view.heights = range; });
    });
    connect(&state, &ViewState::changed, this, &ViewPanel::show_view);
    show_view();
}

Picker* ViewPanel::picker_for(const char* key, const QString& what, const QString& tip) {
    return new Picker(key, tip, [this, key = std::string(key), what](const std::string& word) {
        if (word.empty()) return;
        state_->change(what, [&](View& view) {
            study::set_key(view, key, word);
            if (key == "floor") view.heights.reset();
            if (key == "projection") view.window.reset();
            if (key == "path_colour") view.overlays.insert(Overlay::paths);
        });
    });
}

NumberField* ViewPanel::field_for(std::optional<double> View::* number, const QString& what, const QString& tip,
                                  double least) {
    return new NumberField(what, tip, least, [this, number, what](std::optional<double> value) {
        state_->change(what, [&](View& view) { view.*number = value; });
    });
}

void ViewPanel::add_overlays() {
    add_section(*form_, tr("Overlays"));
    const auto add = [&](Overlay overlay, const QString& name, const QString& tip) {
        auto* box = overlays_[overlay] = new QCheckBox(name);
        box->setObjectName(name);
        box->setToolTip(tip);
        connect(box, &QCheckBox::clicked, this, [this, overlay, name](bool on) {
            state_->change(name.toLower(), [&](View& view) {
                view.overlays.erase(overlay);
                if (on) view.overlays.insert(overlay);
            });
        });
        return box;
    };
    form_->addRow(add(Overlay::paths, tr("Paths"), tr("The way that everyone went")), path_colour_);
    form_->addRow(add(Overlay::flow, tr("Flow arrows"), tr("The way that most traffic went")));
    form_->addRow(add(Overlay::jumps, tr("Jump arcs"), tr("From take-off to landing, coloured by outcome")));
    form_->addRow(add(Overlay::kills, tr("Killer to victim"), tr("Coloured by weapon")));
    form_->addRow(add(Overlay::events, tr("Event markers"), tr("The layer's events, or else deaths")));
    form_->addRow(add(Overlay::notes, tr("Testers' notes"), tr("Where they were written")));
}

void ViewPanel::show_drawing(const SharedDrawing& drawing) {
    drawing_ = drawing;
    show_view();
}

void ViewPanel::show_view() {
    const View& view = state_->view();
    show_layer();
    show_floors();
    for (const auto& [overlay, box] : overlays_) box->setChecked(view.overlays.contains(overlay));
    const Options colours{{"tester", "by tester"}, {"speed", "by speed"}, {"state", "by movement"}};
    path_colour_->offer(colours, colours[static_cast<std::size_t>(view.path_colour)]);
    const auto automatic = [&](const auto& number_of) {
        return drawing_ ? tr("%1 (automatic)").arg(to_qt(study::short_number(number_of(drawing_->figure->scene()))))
                        : tr("automatic");
    };
    radius_->show_number(view.radius_m, automatic([](const maps::Scene& scene) { return scene.grid.radius_m; }));
    cell_->show_number(view.cell_m, automatic([](const maps::Scene& scene) { return scene.grid.lattice.cell_m; }));
    scale_top_->show_number(view.scale_top, automatic([](const maps::Scene& scene) { return scene.scale.shown.max; }));
}

void ViewPanel::show_layer() {
    const View& view = state_->view();
    const Options ends{{"actor", "Where its actor stood"}, {"other", maps::layer_title(view.layer, study::End::other)}};
    end_->offer(ends, ends[static_cast<std::size_t>(view.end)]);
    form_->setRowVisible(end_,
                         state_->facets().kinds_with_other_end.contains(maps::event_kind_of(view.layer).value_or("")));

    const auto statistic = maps::parse_statistic(view.layer);
    form_->setRowVisible(number_, statistic.has_value());
    form_->setRowVisible(statistic_, statistic.has_value());
    if (!statistic) return;
    Options options;
    for (const std::string& number : state_->facets().numbers) options.push_back({number, number});
    number_->offer(std::exchange(options, {}), {statistic->number, statistic->number});
    for (const std::string name : {"mean", "min", "p5", "p25", "median", "p75", "p95", "p99", "max"})
        options.push_back({name, maps::parse_statistic(name + ':').value_or(*statistic).name()});
    statistic_->offer(options, {view.layer.substr(0, view.layer.find(':')), statistic->name()});
}

void ViewPanel::show_floors() {
    const View& view = state_->view();
    const maps::Plan* plan = drawing_ ? drawing_->figure->scene().sides.back().stack.plan.get() : nullptr;
    const maps::Canvas canvas = drawing_ ? drawing_->figure->scene().canvas : maps::Canvas();
    const Options ways{{"top", "Above"},
                       {"front", "The side, along " + canvas.axis_name(1)},
                       {"side", "The side, along " + canvas.axis_name(0)}};
    projection_->offer(ways, ways[static_cast<std::size_t>(view.projection.value_or(canvas.projection))]);

    const int floors = plan == nullptr ? 1 : plan->floors();
    Options options{{"each", floors == 1 ? "The one floor" : "All floors"}};
    for (int floor = floors; floor >= 1 && floors > 1; --floor)
        options.push_back({std::to_string(floor), "Floor " + std::to_string(floor)});
    if (floors > 1) options.push_back({"merged", "All, drawn as one"});
    Picker::Option current{"each", {}};
    if (view.floor == study::merged_floors) current = {"merged", "All, drawn as one"};
    if (view.floor > 0) current = {std::to_string(view.floor), "Floor " + std::to_string(view.floor)};
    floor_->offer(options, view.heights ? Picker::Option{"", "A range of heights"} : current);

    heights_->setEnabled(plan != nullptr && plan->heights.length() > 0);
    if (plan == nullptr) return;
    const double unit_m = plan->frame.metres_per_unit;
    const auto in_units = [&](const study::Range& metres) {
        return study::Range{metres.min / unit_m, metres.max / unit_m};
    };
    std::vector<double> cuts = plan->cuts;
    for (double& cut : cuts) cut /= unit_m;
    const study::Range band = view.floor > 0 && view.floor <= floors ? plan->band_of(view.floor) : study::Range();
    heights_->show_range(in_units(plan->heights), view.heights.value_or(in_units(band)), cuts,
                         study::round_step_up(std::max(plan->heights.length(), 1.0) / unit_m / 200));
}

}  // namespace footfall::desktop
