#include "analyzer/desktop/view_bar.hpp"

#include <QComboBox>
#include <QLabel>

#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::desktop {
namespace {

constexpr int standard_layers = 4;

QComboBox* add_choice(QToolBar& bar, const QString& label_text, const char* name) {
    auto* label = new QLabel(label_text);
    auto* choice = new QComboBox;
    label->setContentsMargins(10, 0, 2, 0);
    label->setBuddy(choice);
    choice->setObjectName(name);
    choice->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    bar.addWidget(label);
    bar.addWidget(choice);
    return choice;
}

study::Filter filter_of(std::span<const study::Entry* const> entries) {
    study::Filter filter;
    for (const study::Entry* entry : entries) filter["session"].insert(entry->session->uuid);
    return filter;
}

}  // namespace

ViewBar::ViewBar(QWidget* parent)
    : QToolBar(tr("View"), parent),
      layer_(add_choice(*this, tr("&Layer"), "layer")),
      smoothing_(add_choice(*this, tr("S&moothing"), "smoothing")),
      side_by_side_(new QAction(tr("Side by side"), this)) {
    layer_->addItem(tr("Presence"), study::presence_layer);
    layer_->addItem(tr("Jumps"), session::kind::jump);
    layer_->addItem(tr("Deaths"), session::kind::death);
    layer_->addItem(tr("Shots"), session::kind::shot);
    smoothing_->addItem(tr("Automatic"));
    smoothing_->addItem(tr("None"), 0.0);
    for (const double radius_m : {0.25, 0.5, 1.0, 2.0, 4.0, 8.0, 16.0})
        smoothing_->addItem(tr("%1 m").arg(radius_m), radius_m);

    side_by_side_->setObjectName("side_by_side");
    side_by_side_->setCheckable(true);
    side_by_side_->setShortcut(tr("Ctrl+B"));
    side_by_side_->setToolTip(tr("Compare two sessions, or two builds, on one colour scale (Ctrl+B)"));
    addSeparator();
    addAction(side_by_side_);

    connect(layer_, &QComboBox::currentIndexChanged, this, &ViewBar::changed);
    connect(smoothing_, &QComboBox::currentIndexChanged, this, &ViewBar::changed);
    connect(side_by_side_, &QAction::toggled, this, &ViewBar::changed);
}

void ViewBar::offer_layers(const QStringList& event_kinds) {
    const QSignalBlocker quiet(layer_);
    for (int item = layer_->count() - 1; item >= standard_layers; --item) {
        if (item != layer_->currentIndex() && !event_kinds.contains(layer_->itemData(item).toString()))
            layer_->removeItem(item);
    }
    for (const QString& kind : event_kinds) {
        if (layer_->findData(kind) < 0) layer_->addItem(kind.left(40), kind);
    }
}

study::View ViewBar::view_of(std::span<const study::Entry* const> chosen) const {
    study::View view;
    view.layer = layer_->currentData().toString().toStdString();
    if (smoothing_->currentData().isValid()) view.radius_m = smoothing_->currentData().toDouble();
    const std::vector<std::string> builds = study::builds_in_order(chosen);
    if (side_by_side() && chosen.size() == 2) {
        view.sides = {filter_of(chosen.first(1)), filter_of(chosen.last(1))};
        return view;
    }
    view.where = filter_of(chosen);
    if (side_by_side() && builds.size() == 2) {
        view.sides = {study::Filter{{"build", {study::or_unnamed(builds[0])}}},
                      study::Filter{{"build", {study::or_unnamed(builds[1])}}}};
    }
    return view;
}

bool ViewBar::side_by_side() const { return side_by_side_->isChecked(); }

}  // namespace footfall::desktop
