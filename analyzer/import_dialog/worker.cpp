#include "analyzer/import_dialog/worker.hpp"

namespace footfall::import_dialog {
namespace {

/// Is thrown through an import to stop it.
struct Cancelled {};

}  // namespace

Worker::~Worker() {
    cancel();
    pool_.waitForDone();
}

void Worker::stop_if_cancelled(int generation) const {
    if (generation != generation_) throw Cancelled();
}

void Worker::start_preview(const import::Options& options, const std::function<void(const Preview&)>& done) {
    pool_.start([this, options, done, generation = generation_.load()] {
        const auto watch = [&](const std::filesystem::path& /*log*/, double /*share*/) {
            stop_if_cancelled(generation);
        };
        try {
            QMetaObject::invokeMethod(&mailbox_,
                                      [this, done, generation, preview = make_preview(options, shelf_, watch)] {
                                          if (generation == generation_) done(preview);
                                      });
        } catch (const Cancelled&) {  // NOLINT(bugprone-empty-catch): nobody waits for it now
        }
    });
}

void Worker::start_import(const import::Options& options, const std::function<void(int)>& progress,
                          const std::function<void(const Outcome&)>& done) {
    pool_.start([this, options, progress, done, generation = generation_.load()] {
        int shown = 0;
        const auto watch = [&](const std::filesystem::path& /*log*/, double share) {
            stop_if_cancelled(generation);
            const auto percent = static_cast<int>(100 * share);
            if (std::exchange(shown, percent) != percent)
                QMetaObject::invokeMethod(&mailbox_, [progress, percent] { progress(percent); });
        };
        Outcome outcome;
        try {
            outcome.report = import::import_logs(options, watch);
        } catch (const Cancelled&) {
            outcome.fault = "Cancelled. Nothing was written.";
        } catch (const std::exception& error) {
            outcome.fault = error.what();
        }
        QMetaObject::invokeMethod(&mailbox_, [done, outcome] { done(outcome); });
    });
}

}  // namespace footfall::import_dialog
