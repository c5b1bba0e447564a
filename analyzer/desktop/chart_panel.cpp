#include "analyzer/desktop/chart_panel.hpp"

#include <fmt/core.h>

#include <QLabel>
#include <QVBoxLayout>

#include "analyzer/charts/bar_chart.hpp"
#include "analyzer/desktop/exports.hpp"
#include "analyzer/desktop/picker.hpp"
#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/desktop/theme.hpp"
#include "analyzer/desktop/view_edits.hpp"
#include "analyzer/desktop/view_state.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::desktop {

using charts::Bars;

namespace {

study::Table table_of(const Bars& bars) {
    const std::string unit =
        bars.unit.empty() ? "" : fmt::format(" ({})", bars.unit.substr(bars.unit.starts_with(' ') ? 1 : 0));
    study::Table table{{bars.title}};
    table.headings.reserve(1 + bars.groups.size());
    for (std::size_t group = 0; group < bars.groups.size(); ++group)
        table.headings.push_back((bars.groups.size() == 1 ? std::string("Value") : std::string{"AB"[group]}) + unit);
    for (std::size_t row = 0; row < bars.categories.size(); ++row) {
        table.rows.push_back({{bars.categories[row].value}});
        for (const std::vector<double>& group : bars.groups)
            table.rows.back().push_back(study::number_cell(group[row], 3));
    }
    return table;
}

}  // namespace

ChartPanel::ChartPanel(ViewState& state, Exports& exports, QWidget* parent)
    : QScrollArea(parent),
      state_(&state),
      measures_(new Picker("weapon measure", tr("What to compare the weapons by"),
                           [this](const std::string& measure) {
                               measure_ = measure;
                               show_charts();
                           })),
      nothing_(make_label(tr("Nothing to chart"), Voice::quiet)) {
    auto* content = new QWidget;
    auto* layout = new QVBoxLayout(content);
    layout->setContentsMargins(12, 10, 10, 10);
    layout->setSpacing(12);
    measures_->setMinimumContentsLength(14);
    add_card(*layout, "weapons", measures_);
    for (const char* name : {"causes", "lifetimes", "events", "states", "zones"}) add_card(*layout, name);
    for (const Card& card : cards_) {
        exports.offer_as_chart(*card.chart, [this, card] {
            return card.title->text() +
                   (card.chart == cards_.front().chart ? ": " + measures_->currentText().toLower() : QString());
        });
        exports.offer_as_table(*card.chart, "chart",
                               [card] { return [bars = card.chart->bars()] { return table_of(bars); }; });
    }
    layout->addWidget(nothing_, 0, Qt::AlignHCenter);
    layout->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    content->setBackgroundRole(QPalette::Base);
}

void ChartPanel::add_card(QVBoxLayout& layout, const char* name, QWidget* beside_title) {
    const Card& card = cards_.emplace_back(
        Card{new QWidget, make_label({}, Voice::heading),
             new charts::BarChart([this](const Bars& bars, std::size_t category) { filter_by(bars, category); })});
    card.chart->setObjectName(QString(name) + " chart");
    card.title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* top = new QHBoxLayout;
    top->addWidget(card.title, 1);
    if (beside_title != nullptr) top->addWidget(beside_title);
    auto* column = new QVBoxLayout(card.widget);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(card.chart);
    layout.addWidget(card.widget);
}

void ChartPanel::show_inspection(const SharedInspection& inspection) {
    inspection_ = inspection;
    if (isVisible()) show_charts();
}

void ChartPanel::showEvent(QShowEvent* /*event*/) { show_charts(); }

void ChartPanel::show_charts() {
    const charts::Dashboard dashboard = inspection_ ? inspection_->dashboard : charts::Dashboard();
    Bars weapons;
    std::vector<Picker::Option> options;
    for (const Bars& bars : dashboard.weapons) {
        if (bars.categories.empty()) continue;
        if (options.empty() || bars.title == measure_) weapons = bars;
        options.push_back({bars.title, bars.title});
    }
    measures_->offer(options, {std::exchange(weapons.title, "Weapons"), {}});
    auto card = cards_.begin();
    bool any = false;
    for (const Bars* bars : {&std::as_const(weapons), &dashboard.causes, &dashboard.lifetimes, &dashboard.events,
                             &dashboard.states, &dashboard.zones}) {
        card->title->setText(to_qt(bars->title));
        card->chart->show_bars(*bars, state_->view().theme);
        (card++)->widget->setVisible(!bars->categories.empty());
        any = any || !bars->categories.empty();
    }
    nothing_->setVisible(!any);
}

void ChartPanel::filter_by(const Bars& bars, std::size_t category) {
    const study::Values values{bars.categories[category].value};
    state_->change(tr("chart filter"), [&](study::View& view) {
        const bool again = view.where.contains(bars.key) && view.where.at(bars.key) == values;
        set_filter(view, bars.key, again ? study::Values() : values, state_->facets());
        // A bar of lifetimes stands for deaths.
        if (!again && bars.key == study::key::after_spawn) choose_layer(view, session::kind::death, state_->facets());
    });
}

}  // namespace footfall::desktop
