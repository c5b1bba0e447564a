#pragma once

#include <QPushButton>
#include <functional>

#include "analyzer/study/view.hpp"

class QMimeData;

namespace footfall::desktop {

class ViewState;

/// What a drag of sessions or testers carries.
QMimeData* to_mime(const study::Filter& filter);

/// One side of a comparison. It takes a drop of sessions or testers, or a choice from its menu.
class GroupField : public QPushButton {
public:
    GroupField(const ViewState& state, std::function<void(const study::Filter&)> on_choice, QWidget* parent = nullptr);

    void show_group(const study::Filter& own, const study::Filter& other);

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void fill_menu();

    const ViewState* state_;
    std::function<void(const study::Filter&)> on_choice_;
    study::Filter other_;
};

}  // namespace footfall::desktop
