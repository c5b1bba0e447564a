#include "analyzer/desktop/timeline.hpp"

#include <QLabel>
#include <QToolBar>
#include <QVBoxLayout>

#include "analyzer/desktop/icons.hpp"
#include "analyzer/desktop/picker.hpp"
#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/desktop/theme.hpp"
#include "analyzer/desktop/time_track.hpp"
#include "analyzer/desktop/view_state.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::desktop {
namespace {

/// A game may log the next spawn at the very time of a death.
constexpr double just_before_s = 0.002;
constexpr int frame_ms = 16;

}  // namespace

Timeline::Timeline(ViewState& state, QWidget* parent)
    : QWidget(parent), state_(&state), track_(new TimeTrack), clock_(make_label({})) {
    add_actions();
    auto* speed = new Picker("speed", tr("How fast to play"),
                             [this](const std::string& times) { speed_ = study::parse_number(times).value_or(1); });
    speed->offer({{"0.25", "¼×"}, {"0.5", "½×"}, {"1", "1×"}, {"2", "2×"}, {"4", "4×"}, {"16", "16×"}}, {"1", {}});
    speed->setMinimumContentsLength(2);
    clock_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    clock_->setIndent(6);
    auto* clock = new QWidget;
    clock->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    (new QHBoxLayout(clock))->addWidget(clock_);
    clock->layout()->setContentsMargins({});

    auto* bar = new QToolBar;
    bar->setStyleSheet("QToolBar { border: none; padding: 0 2px; }");
    bar->setIconSize({16, 16});
    bar->addActions({play_, stop_});
    bar->addWidget(speed);
    bar->addWidget(clock);
    bar->addActions({trails_, cones_});
    bar->addSeparator();
    bar->addAction(watch_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 2);
    layout->setSpacing(2);
    layout->addWidget(bar);
    layout->addWidget(track_);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);

    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Timeline::advance);
    connect(track_, &TimeTrack::scrubbed, this, [this](double time_s) {
        focus_.reset();
        go_to(time_s);
    });
    connect(track_, &TimeTrack::mark_activated, this, &Timeline::play_up_to);
    connect(track_, &TimeTrack::range_marked, this, [this](const study::Range& seconds) {
        state_->change(tr("time filter"), [&](study::View& view) {
            view.where.erase(study::key::time);
            if (seconds.length() > 0) view.where[study::key::time] = {study::range_text(seconds)};
        });
    });
    show_inspection({});
}

void Timeline::add_actions() {
    const auto make = [&](const QString& text, const QString& tip, const QKeySequence& keys,
                          const std::function<void()>& work) {
        auto* action = new QAction(text, this);
        action->setShortcut(keys);
        action->setToolTip(keys.isEmpty() ? tip : tr("%1 (%2)").arg(tip, keys.toString(QKeySequence::NativeText)));
        connect(action, &QAction::triggered, this, work);
        return action;
    };
    const auto show_again = [this] {
        if (instant_) go_to(time_s());
    };
    play_ = make(tr("&Play or pause"), tr("Play all the sessions together"), Qt::Key_Space,
                 [this] { set_playing(!playing()); });
    stop_ = make(tr("&Stop"), tr("Back to the heatmap"), Qt::Key_Escape, [this] { stop(); });
    back_ = make(tr("A second &back"), {}, Qt::Key_Comma, [this] { go_to(time_s() - 1); });
    on_ = make(tr("A second &on"), {}, Qt::Key_Period, [this] { go_to(time_s() + 1); });
    trails_ = make(tr("Trails"), tr("The last four seconds of everyone's way"), {}, show_again);
    cones_ = make(tr("View cones"), tr("Which way everyone faced"), {}, show_again);
    watch_ = make(tr("&Watch"), tr("Open this moment in the game's replay"), Qt::Key_W, [this] { watch(); });
    stop_->setIcon(icon_of(Icon::stop));
    for (QAction* option : {trails_, cones_}) {
        option->setCheckable(true);
        option->setChecked(true);
    }
}

void Timeline::show_inspection(const SharedInspection& inspection) {
    inspection_ = inspection;
    length_s_ = 0;
    bool has_focus = false;
    for (const study::Selection& side :
         inspection ? std::span(inspection->sides) : std::span<const study::Selection>()) {
        for (const study::Entry* entry : side.entries) {
            length_s_ = std::max(length_s_, entry->length_s);
            has_focus = has_focus || (focus_ && focus_->session_uuid == entry->session->uuid);
        }
    }
    track_->show_inspection(inspection, length_s_);
    setEnabled(length_s_ > 0);
    for (QAction* action : commands()) action->setEnabled(length_s_ > 0);
    if (!instant_ || length_s_ == 0 || (focus_ && !has_focus)) return stop();
    go_to(time_s());
}

void Timeline::set_playing(bool playing) {
    play_->setIcon(icon_of(playing ? Icon::pause : Icon::play));
    if (!playing) return timer_.stop();
    // At its end, it plays again.
    if (focus_ && time_s() >= focus_->time_s - just_before_s) go_to(focus_->time_s - focus_->lead_s);
    if (!focus_ && time_s() >= length_s_) go_to(0);
    since_frame_.start();
    timer_.start(frame_ms);
}

void Timeline::advance() {
    const double end_s = focus_ ? std::min(focus_->time_s - just_before_s, length_s_) : length_s_;
    const double next_s = time_s() + speed_ * static_cast<double>(since_frame_.restart()) / 1000;
    go_to(std::min(next_s, end_s));
    if (next_s < end_s) return;
    if (!focus_ || next_moment_ >= moments_.size()) return set_playing(false);
    const Moment& next = focus_.emplace(moments_[next_moment_++]);
    go_to(next.time_s - next.lead_s);
}

void Timeline::go_to(double time_s) {
    time_s = std::clamp(time_s, 0.0, length_s_);
    instant_ = {time_s, trails_->isChecked(), cones_->isChecked(), focus_ ? focus_->session_uuid : "",
                focus_ ? focus_->actor : 0};
    const QString clock = to_qt(study::clock_text(time_s, true) + " / " + study::clock_text(length_s_));
    const QString which = moments_.size() > 1 ? tr(" (%1 of %2)").arg(next_moment_).arg(moments_.size()) : QString();
    clock_->setText(focus_ ? tr("%1, following %2%3").arg(clock, to_qt(focus_->tester), which) : clock);
    stop_->setEnabled(true);
    track_->show_time(time_s);
    emit instant_changed(instant_);
}

void Timeline::stop() {
    set_playing(false);
    instant_.reset();
    focus_.reset();
    clock_->setText(length_s_ > 0 ? to_qt("0:00.0 / " + study::clock_text(length_s_)) : QString());
    stop_->setEnabled(false);
    track_->show_time({});
    emit instant_changed(instant_);
}

void Timeline::play_up_to(const Moment& moment) { play_each({moment}); }

void Timeline::play_each(const std::vector<Moment>& moments) {
    if (moments.empty()) return stop();
    moments_ = moments;
    next_moment_ = 1;
    focus_ = moments.front();
    go_to(moments.front().time_s - moments.front().lead_s);
    set_playing(true);
}

void Timeline::play_death_near(std::size_t panel, const study::Spot& spot, double within_m) {
    if (!inspection_) return;
    const maps::Scene& scene = inspection_->drawing->figure->scene();
    const study::Happening* nearest = nullptr;
    for (const study::Happening& event : inspection_->marks) {
        const study::Spot at = scene.canvas.flatten(event.spot);
        const double away_m = std::hypot(at.x - spot.x, at.y - spot.y);
        if (away_m > within_m || event.kind() != session::kind::death) continue;
        const std::vector<study::Member>& last = inspection_->sides.back().members;
        const bool on_last =
            !std::less()(event.member, last.data()) && std::less()(event.member, last.data() + last.size());
        if (scene.panel_of(on_last ? inspection_->sides.size() - 1 : 0, event.spot, event.member->entry) != panel)
            continue;
        nearest = &event;
        within_m = away_m;
    }
    if (nearest != nullptr) play_up_to(moment_of(*nearest->member, nearest->time_s()));
}

void Timeline::watch_up_to(Moment moment) {
    moment.time_s = std::max(moment.time_s - moment.lead_s, 0.0);
    emit watch_asked(moment);
}

/// With no one followed, it is the first whose session lasts until now.
void Timeline::watch() {
    if (focus_) return watch_up_to(*focus_);
    if (!inspection_) return;
    for (const study::Member& member : inspection_->sides.back().members) {
        if (member.entry->length_s >= time_s()) return emit watch_asked(moment_of(member, time_s()));
    }
}

}  // namespace footfall::desktop
