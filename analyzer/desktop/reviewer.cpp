#include "analyzer/desktop/reviewer.hpp"

#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::desktop {

void Reviewer::request(const SharedStudy& study, const study::Filter& filter) {
    if (study == study_ && filter == filter_) return;
    study_ = study;
    if (std::exchange(filter_, filter) != filter) std::exchange(stop_, {}).request_stop();
    if (!busy_) start();
}

void Reviewer::start() {
    busy_ = true;
    pool_.start([this, result = std::make_shared<Reviewed>(Reviewed{study_, filter_}), stop = stop_.get_token()] {
        try {
            result->review =
                std::make_shared<findings::Review>(findings::review_level(*result->study, result->asked, atlas_, stop));
        } catch (const std::exception& error) {
            result->problem = to_qt(study::capitalised(error.what()) + '.');
        }
        QMetaObject::invokeMethod(
            this,
            [this, result, stop] {
                busy_ = false;
                if (!stop.stop_requested()) emit reviewed(result);
                if (!busy_ && (stop.stop_requested() || result->study != study_)) start();
            },
            Qt::QueuedConnection);
    });
}

}  // namespace footfall::desktop
