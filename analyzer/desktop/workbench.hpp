#pragma once

#include <QObject>
#include <QStringList>
#include <QThreadPool>
#include <QTimer>

#include "analyzer/desktop/drawing.hpp"

namespace footfall::desktop {

/// Does all the reading, computing and writing, in order, on a thread of its own. Results come back as signals.
/// It watches whatever was opened, so running sessions grow and new ones appear.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(QObject* parent = nullptr);
    ~Workbench() override;

    /// As last reported. Never null.
    [[nodiscard]] const SharedStudy& study() const { return reported_; }

    void open(const std::vector<std::filesystem::path>& paths);
    void cancel_opening();
    void watch(const std::filesystem::path& folder);
    void close_all();

    /// Reads, changes and writes back the study file in each of the folders.
    void edit_study_files(const std::set<std::filesystem::path>& folders,
                          const std::function<void(study::StudyFile&)>& edit);

    /// Whatever is still being drawn is given up.
    void draw(const study::View& view);
    void cancel_drawing();

    /// Runs `work` after all that was asked for before it, and then `done` on the window's thread, or `failed`.
    void run(const QString& failure, const std::function<void()>& work, const std::function<void()>& done);
    /// Calls `then` on the window's thread, after all that was asked for before it.
    void when_done(const std::function<void()>& then) {
        run({}, [] {}, then);
    }

signals:
    /// From 0, and 1 when the opening has ended in any way.
    void progressed(double share);
    /// `by_itself` says that a watched file changed.
    void study_changed(bool by_itself);
    void drawn(const footfall::desktop::SharedDrawing& drawing);
    void inspected(const footfall::desktop::SharedInspection& inspection);
    void failed(const QString& heading, const QStringList& problems);

private:
    void look_for_changes();
    // These are called on the worker's thread.
    void report(std::function<void()> signal);
    void publish(bool by_itself);
    void report_errors(const QString& heading, const std::vector<session::FileError>& errors);

    SharedStudy reported_ = std::make_shared<study::Study>();
    std::stop_source opening_;
    std::stop_source drawing_;
    bool looking_ = false;
    QTimer watch_timer_;

    // Only the worker touches these.
    study::Study study_;
    SharedStudy published_ = reported_;
    Draughtsman draughtsman_;

    QThreadPool pool_;
};

}  // namespace footfall::desktop
