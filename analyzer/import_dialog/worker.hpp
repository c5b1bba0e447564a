#pragma once

#include <QObject>
#include <QThreadPool>
#include <atomic>

#include "analyzer/import/levels/shelf.hpp"
#include "analyzer/import_dialog/preview.hpp"

namespace footfall::import_dialog {

/// How an import ended: with a report, or with why there is none.
struct Outcome {
    std::optional<import::Report> report;
    QString fault;
};

/// Makes previews and runs imports, one at a time, on a thread of its own. It calls back on the thread that made
/// it, and never once it is destroyed.
class Worker {
public:
    Worker() { pool_.setMaxThreadCount(1); }
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker();

    void start_preview(const import::Options& options, const std::function<void(const Preview&)>& done);
    /// `progress` is given whole percents.
    void start_import(const import::Options& options, const std::function<void(int)>& progress,
                      const std::function<void(const Outcome&)>& done);

    /// Stops all that was started. A preview is then never `done`; an import is, as it may have been too far on to
    /// stop.
    void cancel() { ++generation_; }

private:
    void stop_if_cancelled(int generation) const;

    std::atomic<int> generation_ = 0;
    import::LevelShelf shelf_;  ///< The pool's alone.
    QObject mailbox_;
    QThreadPool pool_;
};

}  // namespace footfall::import_dialog
