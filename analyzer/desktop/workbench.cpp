#include "analyzer/desktop/workbench.hpp"

#include "analyzer/figure/export.hpp"

namespace footfall::desktop {
namespace {

namespace fs = std::filesystem;

/// A game commits five times a second.
constexpr int watch_interval_ms = 200;

}  // namespace

Workbench::Workbench(QObject* parent) : QObject(parent) {
    pool_.setMaxThreadCount(1);
    connect(&watch_timer_, &QTimer::timeout, this, &Workbench::look_for_changes);
    watch_timer_.start(watch_interval_ms);
}

Workbench::~Workbench() {
    opening_.request_stop();
    drawing_.request_stop();
    pool_.waitForDone();
}

void Workbench::report(std::function<void()> signal) {
    QMetaObject::invokeMethod(this, std::move(signal), Qt::QueuedConnection);
}

void Workbench::publish(bool by_itself) {
    published_ = std::make_shared<study::Study>(study_);
    report([this, study = published_, by_itself] {
        reported_ = study;
        emit study_changed(by_itself);
    });
}

void Workbench::report_errors(const QString& heading, const std::vector<session::FileError>& errors) {
    QStringList problems;
    for (const session::FileError& error : errors) problems.append(QString::fromUtf8(error.what()));
    if (!problems.empty()) report([this, heading, problems] { emit failed(heading, problems); });
}

void Workbench::run(const QString& failure, const std::function<void()>& work, const std::function<void()>& done) {
    pool_.start([this, failure, work, done] {
        QString problem;
        try {
            work();
        } catch (const study::Cancelled&) {
            return;
        } catch (const std::bad_alloc&) {
            problem = tr("There isn't enough memory.");
        } catch (const std::exception& error) {
            problem = QString::fromUtf8(error.what());
        }
        if (!problem.isEmpty()) report([this, failure, problem] { emit failed(failure, {problem}); });
        if (problem.isEmpty() && done) report(done);
    });
}

void Workbench::open(const std::vector<fs::path>& paths) {
    emit progressed(0);
    const auto work = [this, paths, stop = opening_.get_token()] {
        int percent = 0;
        const auto errors = study_.open(paths, study::Caching::keep, [&](double share) {
            study::check(stop);
            if (const int now = static_cast<int>(99 * share); std::exchange(percent, now) != now)
                report([this, now] { emit progressed(now / 100.0); });
        });
        publish(false);
        report_errors(tr("Not everything could be opened."), errors);
    };
    run(tr("These sessions can't be opened."), work, {});
    when_done([this] { emit progressed(1); });
}

void Workbench::cancel_opening() { std::exchange(opening_, {}).request_stop(); }

void Workbench::watch(const fs::path& folder) {
    run({}, [this, folder] { study_.watch(folder); }, {});
}

void Workbench::close_all() {
    cancel_opening();
    cancel_drawing();
    const auto work = [this] {
        study_ = {};
        draughtsman_ = {};
        publish(false);
    };
    run({}, work, {});
}

void Workbench::edit_study_files(const std::set<fs::path>& folders,
                                 const std::function<void(study::StudyFile&)>& edit) {
    for (const fs::path& folder : folders) {
        const auto work = [folder, edit] {
            const study::StudyFile before = study::read_study_file(folder);
            study::StudyFile after = before;
            edit(after);
            if (after != before) figure::export_text(study::to_json(after), folder / study::study_file_name);
        };
        run(tr("The change can't be saved beside the sessions."), work, {});
    }
    const auto read_again = [this] {
        study_.read_study_files();
        publish(false);
    };
    run({}, read_again, {});
}

void Workbench::cancel_drawing() { std::exchange(drawing_, {}).request_stop(); }

void Workbench::draw(const study::View& view) {
    cancel_drawing();
    const auto work = [this, view, stop = drawing_.get_token()] {
        study::check(stop);
        const SharedDrawing drawing = draughtsman_.draw(published_, view, stop);
        report([this, drawing, stop] {
            if (!stop.stop_requested()) emit drawn(drawing);
        });
        if (!drawing->figure) return;
        report([this, stop, inspection = Draughtsman::inspect(drawing)] {
            if (!stop.stop_requested()) emit inspected(inspection);
        });
    };
    run(tr("The charts can't be made."), work, {});
}

void Workbench::look_for_changes() {
    if (std::exchange(looking_, true)) return;
    const auto work = [this] {
        if (study_.refresh()) publish(true);
    };
    run(tr("The sessions are no longer watched."), work, [this] { looking_ = false; });
}

}  // namespace footfall::desktop
