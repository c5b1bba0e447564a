#include "analyzer/desktop/filter_panel.hpp"

#include <fmt/core.h>

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QToolTip>
#include <QTreeWidget>

#include "analyzer/desktop/number_field.hpp"
#include "analyzer/desktop/picker.hpp"
#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/desktop/theme.hpp"
#include "analyzer/desktop/view_edits.hpp"
#include "analyzer/desktop/view_state.hpp"
#include "analyzer/figure/style.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::desktop {
namespace {

namespace key = study::key;

constexpr double usual_lead_s = 5;

QLayout* side_by_side(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    row->setSpacing(5);
    for (QWidget* widget : widgets) row->addWidget(widget);
    return row;
}

}  // namespace

FilterPanel::FilterPanel(ViewState& state, QWidget* parent)
    : QWidget(parent),
      state_(&state),
      idle_(new QCheckBox(tr("Leave out idle time"))),
      tree_(new QTreeWidget),
      typed_(new QLineEdit) {
    auto* form = new QFormLayout;
    form->setContentsMargins(12, 4, 12, 6);
    add_section(*form, tr("When, in seconds"));
    add_range(*form, key::time, tr("In the session"),
              tr("Seconds since the session began. Shift-drag on the timeline does the same."));
    add_range(*form, key::after_spawn, tr("After a spawn"),
              tr("Begin at 3 to keep spawn points from drowning the rest"));
    add_lead(*form);
    idle_->setToolTip(tr("Leave out the time that anyone stood still"));
    form->addRow(idle_);

    tree_->setHeaderHidden(true);
    tree_->setSelectionMode(QAbstractItemView::NoSelection);
    tree_->setUniformRowHeights(true);
    tree_->setIndentation(16);
    tree_->setExpandsOnDoubleClick(false);
    typed_->setObjectName("typed filter");
    typed_->setPlaceholderText(tr("Or type one: z=64.., tester!=sam"));
    typed_->setToolTip(tr("Any filter that the command line takes. Press Enter to add it."));
    auto* bottom = new QVBoxLayout;
    bottom->setContentsMargins(12, 4, 12, 10);
    bottom->addWidget(typed_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(form);
    layout->addWidget(tree_, 1);
    layout->addLayout(bottom);

    connect(idle_, &QCheckBox::clicked, this,
            [this](bool on) { set(key::idle, on ? study::Values{"no"} : study::Values()); });
    connect(tree_, &QTreeWidget::itemChanged, this, &FilterPanel::tick);
    connect(tree_, &QTreeWidget::itemClicked, this,
            [](QTreeWidgetItem* item) { item->setExpanded(!item->isExpanded()); });
    connect(typed_, &QLineEdit::returnPressed, this, &FilterPanel::take_typed);
    connect(&state, &ViewState::changed, this, &FilterPanel::show_view);
    show_view();
}

void FilterPanel::add_range(QFormLayout& form, const char* key, const QString& label, const QString& tip) {
    const auto field = [&](const QString& end, double study::Range::* own) {
        return new NumberField(key + end, tip, 0, [this, key, own](std::optional<double> value) {
            study::Range range = range_of(key);
            range.*own = value.value_or(study::Range().*own);
            // The end that was just typed wins.
            if (range.min > range.max)
                range = own == &study::Range::min ? study::Range{.min = range.min} : study::Range{.max = range.max};
            set(key, range == study::Range() ? study::Values() : study::Values{study::range_text(range)});
        });
    };
    const RangeRow& row =
        ranges_.emplace_back(RangeRow{key, field(" from", &study::Range::min), field(" to", &study::Range::max)});
    form.addRow(label, side_by_side({row.from, row.to}));
}

void FilterPanel::add_lead(QFormLayout& form) {
    const QString tip = tr("Where were they just before dying, or before any other event?");
    const auto set_lead = [this](const std::string& kind, std::optional<double> seconds) {
        set(key::before,
            kind.empty() || !seconds ? study::Values() : study::Values{fmt::format("{}:{}", kind, *seconds)});
    };
    lead_seconds_ = new NumberField("before seconds", tip, 1e-3, [this, set_lead](std::optional<double> seconds) {
        set_lead(lead().first.empty() ? session::kind::death : lead().first, seconds);
    });
    lead_seconds_->setMaximumWidth(48);
    lead_kind_ = new Picker("before kind", tip, [this, set_lead](const std::string& kind) {
        set_lead(kind, lead().second.value_or(usual_lead_s));
    });
    lead_kind_->setMinimumContentsLength(4);
    form.addRow(tr("Before each"), side_by_side({lead_kind_, lead_seconds_}));
}

study::Values FilterPanel::values_of(const std::string& key) const {
    const study::Filter& where = state_->view().where;
    return where.contains(key) ? where.at(key) : study::Values();
}

study::Range FilterPanel::range_of(const char* key) const {
    const study::Values values = values_of(key);
    return values.empty() ? study::Range() : study::parse_range(*values.begin()).value_or(study::Range());
}

std::pair<std::string, std::optional<double>> FilterPanel::lead() const {
    const study::Values values = values_of(key::before);
    if (values.empty()) return {};
    const std::size_t colon = values.begin()->rfind(':');
    return {values.begin()->substr(0, colon), study::parse_number(values.begin()->substr(colon + 1))};
}

void FilterPanel::set(const std::string& key, const study::Values& values) {
    state_->change(tr("%1 filter").arg(plain_caption(to_qt(key))),
                   [&](study::View& view) { set_filter(view, key, values, state_->facets()); });
}

void FilterPanel::tick(QTreeWidgetItem* item) {
    if (item->parent() == nullptr) return;
    const auto& [key, offered] = listed_[static_cast<std::size_t>(tree_->indexOfTopLevelItem(item->parent()))];
    const std::string& value = *std::next(offered.begin(), item->parent()->indexOfChild(item));
    study::Values values = values_of(key);
    values.erase(value);
    if (item->checkState(0) == Qt::Checked) values.insert(value);
    set(key, values);
}

void FilterPanel::take_typed() {
    const QString text = typed_->text();
    const qsizetype equals = text.indexOf('=');
    if (equals < 1)
        return QToolTip::showText(typed_->mapToGlobal(QPoint()), tr("A filter has the form KEY=VALUE"), typed_);
    const std::string key = text.left(equals).trimmed().toStdString();
    study::Values values = key == key::level ? study::Values() : values_of(key);
    values.insert(text.mid(equals + 1).trimmed().toStdString());
    typed_->clear();
    set(key, values);
}

void FilterPanel::list_values() {
    std::map<QString, bool> was_open;
    for (int row = 0; row < tree_->topLevelItemCount(); ++row)
        was_open[tree_->topLevelItem(row)->text(0)] = tree_->topLevelItem(row)->isExpanded();
    tree_->clear();
    listed_ = state_->facets().keys;
    for (const auto& [key, values] : listed_) {
        auto* group = new QTreeWidgetItem(tree_, {to_qt(key)});
        group->setFont(0, figure::font(13, QFont::DemiBold));
        for (const std::string& value : values) new QTreeWidgetItem(group, {to_qt(value).simplified()});
        group->setExpanded(was_open.try_emplace(to_qt(key), key == key::weapon || key == "cause").first->second);
    }
}

void FilterPanel::show_view() {
    const auto finite = [](double value) { return std::isinf(value) ? std::nullopt : std::optional(value); };
    for (const RangeRow& row : ranges_) {
        row.from->show_number(finite(range_of(row.key).min), tr("from"));
        row.to->show_number(finite(range_of(row.key).max), tr("to"));
    }
    std::vector<Picker::Option> kinds{{"", "–"}};
    for (const std::string& kind : state_->facets().kinds) kinds.push_back({kind, kind});
    lead_kind_->offer(kinds, {lead().first, lead().first});
    lead_seconds_->show_number(lead().second, QString::number(usual_lead_s));
    idle_->setChecked(values_of(key::idle) == study::Values{"no"});

    const QSignalBlocker quiet(tree_);
    if (listed_ != state_->facets().keys) list_values();
    int row = 0;
    for (const auto& [key, offered] : listed_) {
        const study::Values chosen = values_of(key);
        QTreeWidgetItem& group = *tree_->topLevelItem(row++);
        int child = 0;
        for (const std::string& value : offered)
            group.child(child++)->setCheckState(0, chosen.contains(value) ? Qt::Checked : Qt::Unchecked);
    }
}

}  // namespace footfall::desktop
