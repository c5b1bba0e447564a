#pragma once

#include <QObject>
#include <QThreadPool>
#include <atomic>

#include "analyzer/charts/bar_chart.hpp"
#include "analyzer/figure/figure.hpp"

namespace footfall::desktop {

/// All that the window shows of one view.
struct Drawing {
    study::View view;
    std::shared_ptr<const figure::Figure> figure;  ///< Null when the view can't be drawn.
    QString problem;                               ///< Why not.
    charts::Bars weapon_use;
    QStringList event_kinds;
};

/// Opens files and works out views on a thread of its own, and reports back on the window's.
class Workbench : public QObject {
    Q_OBJECT

public:
    Workbench() { pool_.setMaxThreadCount(1); }
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;
    ~Workbench() override;

    /// Adds to the study.
    void open(std::vector<std::filesystem::path> paths);
    void close_all();

    /// Only the latest request is answered.
    void draw(const study::View& view);
    void cancel_drawing() { ++latest_request_; }

    void export_png(const Drawing& drawing, const std::filesystem::path& file);

signals:
    void opened(const footfall::study::Study& study, const QStringList& problems);
    void drawn(const footfall::desktop::Drawing& drawing);
    /// `problem` is empty on success.
    void exported(const QString& file, const QString& problem);

private:
    void report(const std::function<void()>& announce) { QMetaObject::invokeMethod(this, announce); }

    std::atomic<std::uint64_t> latest_request_ = 0;
    // These two are the pool's thread's.
    study::Study study_;
    maps::PlanCache plans_;
    QThreadPool pool_;
};

}  // namespace footfall::desktop
