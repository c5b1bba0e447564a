#include "analyzer/desktop/findings_panel.hpp"

#include <fmt/format.h>

#include <QLabel>
#include <QLineEdit>
#include <QToolButton>
#include <QVBoxLayout>

#include "analyzer/desktop/exports.hpp"
#include "analyzer/desktop/icons.hpp"
#include "analyzer/desktop/picker.hpp"
#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/desktop/theme.hpp"
#include "analyzer/desktop/view_state.hpp"
#include "analyzer/desktop/workbench.hpp"
#include "analyzer/figure/export.hpp"
#include "analyzer/report/close_up.hpp"
#include "analyzer/report/jump_plot.hpp"
#include "analyzer/study/annotations.hpp"
#include "analyzer/study/summary.hpp"

namespace footfall::desktop {
namespace {

using findings::Finding;
using findings::Topic;

constexpr int plot_height = 170;
constexpr std::size_t most_moments = 50;

template <class Enum>
Enum named(std::span<const char* const> names, const std::string& name) {
    return static_cast<Enum>(std::ranges::find(names, name) - names.begin());
}

}  // namespace

FindingsPanel::FindingsPanel(ViewState& state, Workbench& workbench, Exports& exports, QWidget* parent)
    : QWidget(parent),
      state_(&state),
      workbench_(&workbench),
      exports_(&exports),
      topics_(new Picker("topic", tr("What to list"),
                         [this](const std::string& topic) {
                             topic_ = named<Topic>(findings::topic_names, topic);
                             list_->setCurrentRow(-1);
                             show_entries();
                         })),
      status_(make_label({}, Voice::quiet)),
      list_(new CardList),
      plot_(new QLabel),
      ruling_(new QWidget),
      decision_(new Picker("decision", tr("What to do about this finding. It holds for later builds too."),
                           [this](const std::string& decision) {
                               rule([&](Finding& finding) {
                                   finding.decision = named<study::Decision>(study::decision_names, decision);
                               });
                           })),
      comment_(new QLineEdit) {
    lay_out();
    topics_->offer({{"findings", "Findings"}, {"jumps", "Jumps"}, {"spawns", "Spawns"}, {"items", "Items"}},
                   {"findings", {}});
    exports.offer_as_picture(*plot_, [this] { return plot({560, 320}); });
    connect(&state, &ViewState::changed, this, &FindingsPanel::request);
    connect(&state, &ViewState::changed, this, &FindingsPanel::show_details);
    connect(&workbench, &Workbench::study_changed, this, &FindingsPanel::request, Qt::QueuedConnection);
    connect(&reviewer_, &Reviewer::reviewed, this, [this](const SharedReview& reviewed) {
        const SharedReview pointed_into = std::exchange(reviewed_, reviewed);
        show_entries();
    });
    connect(list_, &CardList::currentRowChanged, this, &FindingsPanel::show_details);
    for (const auto signal : {&CardList::itemClicked, &CardList::itemActivated}) {
        connect(list_, signal, this, [this] {
            if (const ReviewEntry* entry = current()) go_to(*entry);
        });
    }
    connect(comment_, &QLineEdit::editingFinished, this, [this] {
        if (!comment_->isModified()) return;
        comment_->setModified(false);
        rule([&](Finding& finding) { finding.comment = comment_->text().trimmed().toStdString(); });
    });
    show_entries();
}

void FindingsPanel::lay_out() {
    auto* save = new QToolButton;
    save->setIcon(icon_of(Icon::save));
    save->setToolTip(tr("Export this list as a table, or the findings as a point file for TrenchBroom"));
    connect(save, &QToolButton::clicked, this, &FindingsPanel::export_entries);
    status_->setObjectName("review status");
    status_->setWordWrap(true);
    plot_->setObjectName("jump plot");
    plot_->setAutoFillBackground(true);
    plot_->setBackgroundRole(QPalette::Base);
    plot_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    comment_->setObjectName("comment");
    comment_->setPlaceholderText(tr("Comment"));
    decision_->setMinimumContentsLength(7);
    auto* top = new QGridLayout;
    top->setContentsMargins(12, 10, 8, 2);
    top->addWidget(topics_, 0, 0);
    top->addWidget(save, 0, 1);
    top->addWidget(status_, 1, 0, 1, 2);
    top->setColumnStretch(0, 1);
    auto* row = new QHBoxLayout(ruling_);
    row->setContentsMargins(8, 2, 8, 8);
    row->addWidget(decision_);
    row->addWidget(comment_, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addLayout(top);
    layout->addWidget(list_, 1);
    layout->addWidget(plot_);
    layout->addWidget(ruling_);
}

void FindingsPanel::showEvent(QShowEvent* /*event*/) { request(); }
void FindingsPanel::resizeEvent(QResizeEvent* /*event*/) { show_details(); }

void FindingsPanel::request() {
    if (!isVisible()) return;
    if (looking_back_ != state_->view().where) looking_back_.reset();
    const study::Filter& filter = looking_back_ && reviewed_ ? reviewed_->asked : state_->view().where;
    if (!reviewed_ || reviewed_->asked != filter) status_->setText(tr("Looking…"));
    reviewer_.request(workbench_->study(), filter);
}

const ReviewEntry* FindingsPanel::current() const {
    const int row = list_->currentRow();
    return row >= 0 && row < std::ssize(entries_) ? &entries_[static_cast<std::size_t>(row)] : nullptr;
}

void FindingsPanel::show_entries() {
    const findings::Review* review = reviewed_ ? reviewed_->review.get() : nullptr;
    const std::optional<ReviewEntry> before = current() != nullptr ? std::optional(*current()) : std::nullopt;
    entries_ = review != nullptr ? entries_of(*review, topic_) : std::vector<ReviewEntry>();
    std::vector<CardList::Card> cards(entries_.size());
    std::ranges::transform(entries_, cards.begin(), &ReviewEntry::card);
    const auto same = std::ranges::find_if(entries_, [&](const ReviewEntry& entry) {
        return before && entry.card.title == before->card.title && study::distance(entry.spot, before->spot) < 2;
    });
    list_->show_cards(std::move(cards), same == entries_.end() ? -1 : static_cast<int>(same - entries_.begin()));
    show_details();
    if (review == nullptr) return status_->setText(reviewed_ ? reviewed_->problem : QString());
    std::string text =
        fmt::format("Build {}{}, {}.", review->latest.build(), topic_ == Topic::findings ? review->against() : "",
                    study::how_many_played(*review->latest.selection));
    if (entries_.empty())
        text += topic_ == Topic::findings ? " Nothing stood out." : " None show in these sessions.";
    else if (topic_ >= Topic::spawns)
        text += " Click one for its sightlines.";
    if (topic_ == Topic::findings && !review->notes.empty()) text += " Point here for what wasn't looked for.";
    status_->setText(to_qt(text));
    status_->setToolTip(review->notes.empty() ? QString()
                                              : plain_tip(to_qt(fmt::format("{}", fmt::join(review->notes, "\n")))));
}

figure::Artwork FindingsPanel::plot(QSizeF size) const {
    return report::plot_jumps(*current()->gap, current()->gap->attempts.front().member->entry->session->frame, size,
                              state_->view().theme);
}

void FindingsPanel::show_details() {
    const ReviewEntry* entry = current();
    plot_->setVisible(entry != nullptr && entry->gap != nullptr);
    ruling_->setVisible(entry != nullptr && entry->finding != nullptr);
    if (entry == nullptr) return;
    if (entry->gap != nullptr) {
        const QSize size(width() - 10, plot_height);
        QImage image = figure::to_image(plot(size), size * devicePixelRatioF());
        image.setDevicePixelRatio(devicePixelRatioF());
        plot_->setPixmap(QPixmap::fromImage(image));
    }
    if (entry->finding == nullptr) return;
    decision_->offer({{"none", "No mark"}, {"fix", "Fix"}, {"intended", "Intended"}, {"ignore", "Ignore"}},
                     {study::decision_names[static_cast<std::size_t>(entry->finding->decision)], {}});
    if (!comment_->isModified()) comment_->setText(to_qt(entry->finding->comment));
}

void FindingsPanel::go_to(const ReviewEntry& entry) {
    if (!drawing_ || !reviewed_->review) return;
    const findings::Review& review = *reviewed_->review;
    const findings::Audit& audit = entry.finding != nullptr ? review.audit_of(*entry.finding) : review.latest;
    const maps::Canvas& canvas = drawing_->figure->scene().canvas;
    std::vector<Moment> moments;
    for (const findings::Incident& incident : entry.moments) {
        if (std::isnan(incident.t) || moments.size() == most_moments) continue;
        moments.emplace_back(moment_of(*incident.member, incident.t - incident.member->entry->start_s)).lead_s =
            incident.lead_s;
    }
    study::Filter where = reviewed_->asked;
    if (&audit != &review.latest && !state_->view().sides) where[study::key::build] = {audit.build()};
    looking_back_ = where;
    state_->change(tr("going to a place"), [&](study::View& view) {
        view.where = where;
        view.heights.reset();
        view.window.reset();
        view.sight_from.clear();
        view.floor = entry.radius_m > 0 && audit.plan->floors() > 1 && canvas.from_above()
                         ? audit.plan->floor_of(entry.spot)
                         : study::each_floor;
        if (entry.radius_m > 0)
            view.window =
                report::frame_around(entry.spot, entry.radius_m + 4, canvas).scaled(1 / canvas.frame.metres_per_unit);
        else if (audit.plan->has_geometry())
            view.sight_from = study::anchor_of(entry.spot, canvas.frame);
    });
    emit play_asked(moments);
}

void FindingsPanel::rule(const std::function<void(Finding&)>& edit) {
    if (current() == nullptr || current()->finding == nullptr || !reviewed_->review) return;
    const findings::Review& review = *reviewed_->review;
    Finding finding = *current()->finding;
    edit(finding);
    const auto change = [finding, level = review.level, frame = review.latest.plan->frame](study::StudyFile& file) {
        findings::rule_on(file.findings, level, frame, finding);
    };
    workbench_->edit_study_files(review.folders, change);
    // The review is made again, which may take seconds. The next edit mustn't start from the one before this.
    const auto ruled = std::make_shared<findings::Review>(review);
    ruled->findings[static_cast<std::size_t>(list_->currentRow())] = finding;
    const SharedReview pointed_into =
        std::exchange(reviewed_, std::make_shared<Reviewed>(Reviewed{reviewed_->study, reviewed_->asked, ruled}));
    show_entries();
}

void FindingsPanel::export_entries() {
    if (!reviewed_ || !reviewed_->review) return;
    QStringList kinds{tr("CSV table (*.csv)"), tr("JSON (*.json)")};
    if (topic_ == Topic::findings) kinds.append(tr("TrenchBroom point file (*.pts)"));
    exports_->ask_to_write(
        tr("Save the list"), findings::topic_names[static_cast<std::size_t>(topic_)], kinds,
        [alive = reviewed_, review = reviewed_->review.get(), topic = topic_](const std::filesystem::path& file) {
            figure::export_text(findings::text_for(file, {review, 1}, topic), file);
        });
}

}  // namespace footfall::desktop
