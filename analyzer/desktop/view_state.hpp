#pragma once

#include <QObject>
#include <functional>

#include "analyzer/study/facets.hpp"

class QUndoStack;

namespace footfall::desktop {

/// The view that the window shows. Every panel reads it and changes it here, so every change can be undone.
class ViewState : public QObject {
    Q_OBJECT

public:
    explicit ViewState(QObject* parent = nullptr);

    [[nodiscard]] const study::View& view() const { return view_; }
    [[nodiscard]] QUndoStack& history() const { return *history_; }

    /// What the view's level offers.
    [[nodiscard]] const study::Facets& facets() const { return facets_; }
    void set_facets(const study::Facets& facets);

    /// `what` names the change in the Edit menu. Changes of one name in quick succession, as in a drag, undo as one.
    void change(const QString& what, const std::function<void(study::View&)>& edit);

    /// Starts afresh, with nothing to undo.
    void reset(const study::View& view);

signals:
    /// The facets, or the view in any way but its window.
    void changed();
    /// The view, in such a way.
    void needs_drawing();
    /// This comes with every frame of a pan, so little should listen.
    void window_moved();

private:
    class Change;
    void show(const study::View& view);

    study::View view_;
    study::Facets facets_;
    QUndoStack* history_;
};

}  // namespace footfall::desktop
