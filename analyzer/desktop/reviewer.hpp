#pragma once

#include <QObject>
#include <QThreadPool>

#include "analyzer/desktop/drawing.hpp"
#include "analyzer/findings/review.hpp"

namespace footfall::desktop {

/// A review, which keeps alive the study that it points into.
struct Reviewed {
    SharedStudy study;
    study::Filter asked;
    std::shared_ptr<const findings::Review> review;
    QString problem;  ///< If there is none.
};

using SharedReview = std::shared_ptr<const Reviewed>;

/// Looks for findings on a thread of its own, so that drawing never waits for it.
class Reviewer : public QObject {
    Q_OBJECT

public:
    explicit Reviewer(QObject* parent = nullptr) : QObject(parent) { pool_.setMaxThreadCount(1); }
    ~Reviewer() override { stop_.request_stop(); }

    /// Another filter ends what is under way. A study that has only grown waits its turn, or a live one never would
    /// end.
    void request(const SharedStudy& study, const study::Filter& filter);

signals:
    void reviewed(const footfall::desktop::SharedReview& review);

private:
    void start();

    SharedStudy study_;
    study::Filter filter_;
    bool busy_ = false;
    std::stop_source stop_;
    maps::Atlas atlas_;  ///< Only the worker touches it.
    QThreadPool pool_;
};

}  // namespace footfall::desktop
