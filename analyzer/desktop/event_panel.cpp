#include "analyzer/desktop/event_panel.hpp"

#include <fmt/core.h>

#include <QAction>
#include <QHeaderView>
#include <QLabel>
#include <QTableView>
#include <QVBoxLayout>

#include "analyzer/desktop/exports.hpp"
#include "analyzer/desktop/picker.hpp"
#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/desktop/theme.hpp"
#include "analyzer/study/summary.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::desktop {
namespace {

std::string numbers_of(const study::Selection& side, const study::Breakdown& counts) {
    std::string text = fmt::format("{} of {}", counts.testers, study::how_many_played(side));
    if (const double played_s = study::seconds_played(side); played_s > 0)
        text += fmt::format("\n{}, {:.3g}% of their play", study::duration_text(counts.seconds),
                            100 * counts.seconds / played_s);
    const auto count = [&](const char* kind) {
        return study::counted(counts.kinds.contains(kind) ? std::llround(counts.kinds.at(kind)) : 0, kind);
    };
    return text + '\n' +
           study::listed({count(session::kind::death), count(session::kind::kill), count(session::kind::jump),
                          count(session::kind::shot)});
}

}  // namespace

EventPanel::EventPanel(Exports& exports, QWidget* parent)
    : QWidget(parent),
      heading_(make_label({}, Voice::heading)),
      numbers_(make_label({})),
      kinds_(new Picker("listed kind", tr("Which events to list"),
                        [this](const std::string& kind) {
                            kind_ = kind;
                            show_events();
                        })),
      table_(new QTableView) {
    numbers_->setObjectName("numbers");
    numbers_->setWordWrap(true);
    numbers_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    table_->setModel(&model_);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setShowGrid(false);
    table_->setWordWrap(false);
    table_->setTabKeyNavigation(false);
    table_->setAlternatingRowColors(true);
    table_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table_->verticalHeader()->hide();
    table_->verticalHeader()->setDefaultSectionSize(22);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->horizontalHeader()->setResizeContentsPrecision(40);
    table_->horizontalHeader()->setMaximumSectionSize(260);
    table_->sortByColumn(static_cast<int>(EventColumn::time), Qt::AscendingOrder);
    table_->setSortingEnabled(true);

    auto* top = new QVBoxLayout;
    top->setContentsMargins(12, 10, 12, 4);
    for (QWidget* widget : std::initializer_list<QWidget*>{heading_, numbers_, kinds_}) top->addWidget(widget);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(table_, 1);

    const auto on_current = [this](void (EventPanel::*signal)(const Moment&)) {
        return [this, signal] {
            if (const auto moment = moment_at(table_->currentIndex())) emit(this->*signal)(*moment);
        };
    };
    connect(table_, &QTableView::doubleClicked, this, on_current(&EventPanel::activated));
    table_->addAction(tr("&Play the five seconds before"), Qt::Key_Return, this, on_current(&EventPanel::activated))
        ->setShortcutContext(Qt::WidgetShortcut);
    table_->addAction(tr("&Watch in the game"), this, on_current(&EventPanel::watch_asked));
    exports.offer_as_table(*table_, "events", [this] {
        return [shown = inspection_, kind = kind_] { return shown ? table_of(*shown, kind) : study::Table(); };
    });
    connect(&model_, &EventModel::modelReset, this, &EventPanel::fit_columns);
}

std::optional<Moment> EventPanel::moment_at(const QModelIndex& index) const {
    if (!index.isValid() || std::isnan(model_.event_at(index.row()).time_s())) return {};
    const study::Happening event = model_.event_at(index.row());
    return moment_of(*event.member, event.time_s());
}

void EventPanel::show_inspection(const SharedInspection& inspection) {
    inspection_ = inspection;
    // The list follows the layer, until the user picks another kind.
    if (inspection && std::exchange(layer_, inspection->drawing->view.layer) != inspection->drawing->view.layer)
        kind_ = maps::event_kind_of(layer_).value_or("");
    show_numbers();
    show_events();
}

void EventPanel::showEvent(QShowEvent* /*event*/) { show_events(); }

void EventPanel::show_numbers() {
    heading_->clear();
    numbers_->clear();
    if (!inspection_) return kinds_->offer({}, {});
    const std::vector<study::Area>& areas = inspection_->sides.front().rules.areas;
    heading_->setText(tr("The whole map"));
    if (!areas.empty())
        heading_->setText(
            areas.size() > 1
                ? tr("The marked regions")
                : tr("The marked region, %1 m²").arg(to_qt(study::short_number(areas.front().square_metres()))));
    QStringList sides;
    std::map<std::string, std::int64_t> counts;
    for (std::size_t side = 0; side < inspection_->sides.size(); ++side) {
        const QString letter = side == 0 ? "A: " : "B: ";
        sides.append((inspection_->sides.size() > 1 ? letter : QString()) +
                     to_qt(numbers_of(inspection_->sides[side], inspection_->breakdowns[side])));
        for (const auto& [kind, count] : inspection_->breakdowns[side].kinds) counts[kind] += std::llround(count);
    }
    numbers_->setText(sides.join('\n'));
    std::vector<Picker::Option> options{
        {"", "All events (" + study::with_commas(std::ssize(inspection_->events)) + ")"}};
    for (const auto& [kind, count] : counts)
        options.push_back({kind, fmt::format("{} ({})", kind, study::with_commas(count))});
    kinds_->offer(options, {kind_, kind_ + " (0)"});
}

void EventPanel::show_events() { model_.show_events(isVisible() ? inspection_ : nullptr, kind_); }

void EventPanel::fit_columns() {
    table_->setColumnHidden(static_cast<int>(EventColumn::kind), !kind_.empty());
    table_->resizeColumnsToContents();
}

}  // namespace footfall::desktop
