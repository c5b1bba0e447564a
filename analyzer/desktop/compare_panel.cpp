#include "analyzer/desktop/compare_panel.hpp"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QToolButton>

#include "analyzer/desktop/group_field.hpp"
#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/desktop/theme.hpp"
#include "analyzer/desktop/view_edits.hpp"
#include "analyzer/desktop/view_state.hpp"

namespace footfall::desktop {
namespace {

using study::Pairing;
using study::View;

constexpr int swipe_steps = 100;

QLabel* paragraph(const std::string& text, Voice voice) {
    QLabel* const label = make_label(to_qt(text), voice);
    label->setWordWrap(true);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return label;
}

/// Whatever picked single sessions or testers would fight with the two sides.
void make_way_for_sides(View& view) {
    for (const char* key : {study::key::session, study::key::tester}) view.where.erase(key);
    if (view.layer == study::layer::none) view.layer = study::layer::presence;
}

}  // namespace

ComparePanel::ComparePanel(ViewState& state, QWidget* parent)
    : QScrollArea(parent), state_(&state), form_(make_form(*this)), verdict_(new QVBoxLayout) {
    setObjectName("compare");
    add_groups();
    add_picture_choices();
    verdict_->setSpacing(9);
    verdict_->setContentsMargins(0, 8, 0, 0);
    form_->addRow(verdict_);
    connect(&state, &ViewState::changed, this, &ComparePanel::show_view);
    show_drawing({});
}

void ComparePanel::add_groups() {
    builds_ = new QPushButton(tr("Latest build against the one before"));
    builds_->setObjectName("builds");
    connect(builds_, &QPushButton::clicked, this, [this] {
        state_->change(tr("comparison"), [&](View& view) {
            for (const char* key : {study::key::build, study::key::session}) view.where.erase(key);
            if (put_side_by_side(view, state_->facets())) make_way_for_sides(view);
        });
    });
    form_->addRow(builds_);
    for (const std::size_t side : {0U, 1U}) {
        fields_[side] = new GroupField(*state_, [this, side](const study::Filter& filter) { set_side(side, filter); });
        fields_[side]->setObjectName(side == 0 ? "a" : "b");
        form_->addRow(side == 0 ? "A" : "B", fields_[side]);
    }
    swap_ = new QPushButton(tr("Swap"));
    stop_ = new QPushButton(tr("Stop comparing"));
    connect(swap_, &QPushButton::clicked, this,
            [this] { state_->change(tr("swap"), [&](View& view) { view.sides = {draft_[1], draft_[0]}; }); });
    connect(stop_, &QPushButton::clicked, this,
            [this] { state_->change(tr("comparison"), [](View& view) { view.sides.reset(); }); });
    auto* const buttons = new QHBoxLayout;
    buttons->addWidget(swap_);
    buttons->addWidget(stop_);
    form_->addRow(buttons);
}

void ComparePanel::add_picture_choices() {
    pairing_ = new QComboBox;
    pairing_->setObjectName("pairing");
    pairing_->addItems({tr("Side by side"), tr("Swipe"), tr("Difference"), tr("Overlaid paths"), tr("Each session")});
    connect(pairing_, &QComboBox::activated, this, [this](int index) {
        state_->change(tr("picture"), [&](View& view) { view.pairing = static_cast<Pairing>(index); });
    });
    form_->addRow(tr("Picture"), pairing_);
    swipe_ = new QSlider(Qt::Horizontal);
    swipe_->setRange(0, swipe_steps);
    connect(swipe_, &QSlider::valueChanged, this, [this](int value) {
        state_->change(tr("swipe"), [&](View& view) { view.swipe = static_cast<double>(value) / swipe_steps; });
    });
    form_->addRow(tr("Swipe"), swipe_);
    per_ = new QComboBox;
    per_->addItems({tr("Per tester"), tr("Per minute")});
    connect(per_, &QComboBox::activated, this, [this](int index) {
        state_->change(tr("picture"), [&](View& view) { view.per = static_cast<study::Per>(index); });
    });
    form_->addRow(tr("Amounts"), per_);
}

void ComparePanel::set_side(std::size_t side, const study::Filter& filter) {
    draft_[side] = filter;
    fields_[side]->show_group(filter, draft_[1 - side]);
    fields_[1 - side]->show_group(draft_[1 - side], filter);
    if (draft_[1 - side].empty()) return;
    state_->change(tr("comparison"), [&](View& view) {
        view.sides = draft_;
        make_way_for_sides(view);
    });
}

void ComparePanel::show_view() {
    const View& view = state_->view();
    const bool comparing = view.sides.has_value();
    if (std::exchange(level_, level_of(view)) != level_of(view)) draft_ = {};
    draft_ = view.sides.value_or(draft_);
    for (const std::size_t side : {0U, 1U}) fields_[side]->show_group(draft_[side], draft_[1 - side]);
    builds_->setEnabled(state_->facets().builds.size() > 1);
    for (QWidget* widget : std::initializer_list<QWidget*>{swap_, stop_, pairing_}) widget->setEnabled(comparing);
    pairing_->setCurrentIndex(static_cast<int>(view.pairing));
    per_->setCurrentIndex(static_cast<int>(view.per));
    per_->setEnabled(comparing && maps::is_amount(maps::kind_of_layer(view.layer)));
    form_->setRowVisible(swipe_, comparing && view.pairing == Pairing::swipe);
    const QSignalBlocker quiet(swipe_);
    swipe_->setValue(static_cast<int>(std::lround(view.swipe * swipe_steps)));
}

void ComparePanel::show_drawing(const SharedDrawing& drawing) {
    while (const std::unique_ptr<QLayoutItem> item{verdict_->takeAt(0)}) delete item->widget();
    if (!drawing || !drawing->comparison) {
        verdict_->addWidget(paragraph(
            "Did the change work? Choose two groups above, or drag sessions or testers from their lists onto A and B.",
            Voice::quiet));
        return;
    }
    const compare::Verdict& verdict = drawing->comparison->verdict;
    QLabel* const headline = paragraph(verdict.headline, Voice::title);
    headline->setObjectName("verdict");
    verdict_->addWidget(headline);
    for (int number = 1; const compare::Region& region : verdict.listed())
        add_region(number++, region, drawing->figure->scene());
    for (const std::string& note : verdict.notes) verdict_->addWidget(paragraph(note, Voice::quiet));
    if (!verdict.method.empty()) verdict_->addWidget(paragraph(verdict.method, Voice::quiet));
}

void ComparePanel::add_region(int number, const compare::Region& region, const maps::Scene& scene) {
    maps::Rect area;
    for (const maps::Polyline& line : region.outline) {
        for (const maps::Spot& corner : line) area.include(corner);
    }
    const maps::Rect window = area.grown(area.longer_side() / 2).scaled(1 / scene.canvas.frame.metres_per_unit);
    auto* const frame = new QToolButton;
    frame->setObjectName("region");
    frame->setText(QString::number(number));
    frame->setToolTip(tr("Zoom to this place"));
    connect(frame, &QToolButton::clicked, this,
            [this, window] { state_->change(tr("zoom"), [&](View& view) { view.window = window; }); });
    auto* const row = new QWidget;
    auto* const layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->addWidget(frame, 0, Qt::AlignTop);
    layout->addWidget(paragraph(region.sentence, Voice::plain), 1);
    verdict_->addWidget(row);
}

}  // namespace footfall::desktop
