#include "analyzer/desktop/view_state.hpp"

#include <QUndoStack>
#include <chrono>

namespace footfall::desktop {

class ViewState::Change : public QUndoCommand {
public:
    Change(ViewState& state, const QString& what, study::View after)
        : QUndoCommand(what), state_(&state), before_(state.view()), after_(std::move(after)) {}

    void undo() override { state_->show(before_); }
    void redo() override { state_->show(after_); }
    [[nodiscard]] int id() const override { return 1; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Change&>(*other);
        if (next.text() != text() || next.made_ - made_ > std::chrono::milliseconds(500)) return false;
        after_ = next.after_;
        made_ = next.made_;
        setObsolete(after_ == before_);
        return true;
    }

private:
    ViewState* state_;
    study::View before_;
    study::View after_;
    std::chrono::steady_clock::time_point made_ = std::chrono::steady_clock::now();
};

ViewState::ViewState(QObject* parent) : QObject(parent), history_(new QUndoStack(this)) { history_->setUndoLimit(500); }

void ViewState::set_facets(const study::Facets& facets) {
    if (facets == facets_) return;
    facets_ = facets;
    emit changed();
}

void ViewState::change(const QString& what, const std::function<void(study::View&)>& edit) {
    study::View next = view_;
    edit(next);
    if (next != view_) history_->push(new Change(*this, what, std::move(next)));
}

void ViewState::reset(const study::View& view) {
    history_->clear();
    show(view);
}

void ViewState::show(const study::View& view) {
    study::View before = std::exchange(view_, view);
    if (std::exchange(before.window, view_.window) != view_.window) emit window_moved();
    if (before == view_) return;
    emit changed();
    emit needs_drawing();
}

}  // namespace footfall::desktop
