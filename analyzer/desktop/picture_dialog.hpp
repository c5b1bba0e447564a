#pragma once

#include <QDialog>

#include "analyzer/desktop/drawing.hpp"

class QCheckBox;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace footfall::desktop {

class Picker;
class Workbench;

/// The drawing's figure in the view's theme, and with its title.
std::shared_ptr<const figure::Figure> dressed(const Drawing& drawing, const study::View& view);

/// Chooses a picture's shape, size, theme and title, beside a preview. It is accepted to save the picture.
class PictureDialog : public QDialog {
    Q_OBJECT

public:
    /// Its other results.
    static constexpr int copy = Accepted + 1;
    static constexpr int every_layer = Accepted + 2;

    PictureDialog(SharedDrawing drawing, study::View view, Workbench& workbench, QWidget* parent);

    [[nodiscard]] const study::View& view() const { return view_; }

private:
    QLayout* make_form();
    void choose_shape(const std::string& shape);
    void show_view();
    void make_preview();

    SharedDrawing drawing_;
    study::View view_;
    Workbench* workbench_;
    std::string shape_;
    bool previewing_ = false;
    Picker* shapes_;
    Picker* themes_;
    QSpinBox* width_;
    QSpinBox* height_;
    QLabel* preview_;
    QLabel* size_name_;
};

}  // namespace footfall::desktop
