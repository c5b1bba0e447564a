#pragma once

#include <QScrollArea>

#include "analyzer/desktop/drawing.hpp"

class QComboBox;
class QFormLayout;
class QLabel;
class QPushButton;
class QSlider;
class QVBoxLayout;

namespace footfall::desktop {

class GroupField;
class ViewState;

/// Chooses A and B and how to draw them, and gives the verdict.
class ComparePanel : public QScrollArea {
    Q_OBJECT

public:
    explicit ComparePanel(ViewState& state, QWidget* parent = nullptr);

    /// Null, or a drawing with no comparison, clears the verdict.
    void show_drawing(const SharedDrawing& drawing);

private:
    void add_groups();
    void add_picture_choices();
    void set_side(std::size_t side, const study::Filter& filter);
    void show_view();
    void add_region(int number, const compare::Region& region, const maps::Scene& scene);

    ViewState* state_;
    QFormLayout* form_;
    QPushButton* builds_ = nullptr;
    QPushButton* swap_ = nullptr;
    QPushButton* stop_ = nullptr;
    std::array<GroupField*, 2> fields_{};
    /// These outlast a comparison, as picking a session to drag ends it.
    std::array<study::Filter, 2> draft_;
    std::string level_;
    QComboBox* pairing_ = nullptr;
    QComboBox* per_ = nullptr;
    QSlider* swipe_ = nullptr;
    QVBoxLayout* verdict_;
};

}  // namespace footfall::desktop
