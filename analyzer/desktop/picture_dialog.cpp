#include "analyzer/desktop/picture_dialog.hpp"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPointer>
#include <QPushButton>
#include <QSpinBox>

#include "analyzer/desktop/picker.hpp"
#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/desktop/theme.hpp"
#include "analyzer/desktop/workbench.hpp"
#include "analyzer/figure/export.hpp"
#include "analyzer/study/view_json.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::desktop {
namespace {

constexpr QSize preview_size(720, 500);

QSpinBox* pixels_box(const char* name) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(study::min_size_px, study::max_size_px);
    box->setSuffix(" px");
    box->setKeyboardTracking(false);
    return box;
}

/// The same picture, no larger than `room`.
QImage preview_of(const Drawing& drawing, study::View view, QSize room) {
    const std::shared_ptr<const figure::Figure> figure = dressed(drawing, view);
    if (view.heat_only) {
        view.height_px.reset();
        view.size_px = room.width();
        return figure::render(*figure, view).scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    }
    const figure::Artwork artwork = figure::artwork_of(*figure, view);
    return figure::to_image(artwork, artwork.size.scaled(room, Qt::KeepAspectRatio).toSize());
}

}  // namespace

std::shared_ptr<const figure::Figure> dressed(const Drawing& drawing, const study::View& view) {
    maps::Scene scene = drawing.figure->scene();
    if (!view.title.empty() && view.title != drawing.view.title) scene.title = view.title;
    return std::make_shared<figure::Figure>(std::move(scene), view.theme);
}

PictureDialog::PictureDialog(SharedDrawing drawing, study::View view, Workbench& workbench, QWidget* parent)
    : QDialog(parent),
      drawing_(std::move(drawing)),
      view_(std::move(view)),
      workbench_(&workbench),
      shape_(view_.height_px ? "exact" : "natural"),
      shapes_(new Picker("shape", tr("The picture's shape and size"),
                         [this](const std::string& shape) { choose_shape(shape); })),
      themes_(new Picker("picture theme", tr("The picture's colours"),
                         [this](const std::string& theme) {
                             study::set_key(view_, "theme", theme);
                             show_view();
                         })),
      width_(pixels_box("width")),
      height_(pixels_box("height")),
      preview_(make_label({}, Voice::quiet)),
      size_name_(make_label({})) {
    setWindowTitle(tr("Export picture"));
    preview_->setObjectName("preview");
    preview_->setFixedSize(preview_size + QSize(24, 24));
    preview_->setAlignment(Qt::AlignCenter);
    preview_->setWordWrap(true);
    preview_->setAutoFillBackground(true);
    preview_->setBackgroundRole(QPalette::Mid);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Save)->setText(tr("Save as PNG, SVG or PDF…"));
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    QPushButton* all = buttons->addButton(tr("Every &layer…"), QDialogButtonBox::ActionRole);
    all->setToolTip(tr("Write every layer and floor into a folder, with one colour scale for each layer"));
    all->setEnabled(!view_.sides);
    connect(all, &QPushButton::clicked, this, [this] { done(every_layer); });
    connect(buttons->addButton(tr("&Copy"), QDialogButtonBox::ActionRole), &QPushButton::clicked, this,
            [this] { done(copy); });

    auto* layout = new QGridLayout(this);
    layout->setSpacing(14);
    layout->addLayout(make_form(), 0, 0);
    layout->addWidget(preview_, 0, 1);
    layout->addWidget(buttons, 1, 0, 1, 2);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    buttons->button(QDialogButtonBox::Save)->setDefault(true);
    show_view();
}

QLayout* PictureDialog::make_form() {
    auto* title = new QLineEdit(to_qt(view_.title));
    title->setObjectName("title");
    title->setPlaceholderText(to_qt(drawing_->figure->scene().title));
    title->setMinimumWidth(200);
    auto* heat_only = new QCheckBox(tr("&Heat alone, on clear ground"));
    heat_only->setChecked(view_.heat_only);
    heat_only->setToolTip(tr("To lay over the level in an editor. Its bounds are saved beside it."));
    connect(title, &QLineEdit::textChanged, this, [this](const QString& text) {
        view_.title = text.toStdString();
        make_preview();
    });
    connect(heat_only, &QCheckBox::toggled, this, [this](bool alone) {
        view_.heat_only = alone;
        make_preview();
    });
    const auto take_size = [this] {
        view_.size_px = width_->value();
        if (view_.height_px) {
            view_.height_px = std::clamp(height_->value(), (view_.size_px + 3) / 4, view_.size_px * 4);
            shape_ = "exact";
        }
        show_view();
    };
    for (QSpinBox* box : {width_, height_}) connect(box, &QSpinBox::valueChanged, this, take_size);
    auto* form = new QFormLayout;
    form->addRow(tr("&Title"), title);
    form->addRow(tr("S&hape"), shapes_);
    form->addRow(size_name_, width_);
    form->addRow(tr("Height"), height_);
    form->addRow(tr("Th&eme"), themes_);
    form->addRow(QString(), heat_only);
    return form;
}

void PictureDialog::choose_shape(const std::string& shape) {
    shape_ = shape;
    if (shape == "natural")
        view_.height_px.reset();
    else if (shape == "exact")
        view_.height_px = view_.height_px.value_or(std::max(view_.size_px * 3 / 4, study::min_size_px));
    else
        study::set_key(view_, "preset", shape);
    show_view();
}

void PictureDialog::show_view() {
    shapes_->offer({{"natural", "To suit the level"},
                    {"slide", "Slide, 16:9"},
                    {"print", "Print, A4 at 300 dpi"},
                    {"exact", "Exact size"}},
                   {shape_, {}});
    themes_->offer({{"light", "Light"}, {"dark", "Dark"}}, {view_.theme == study::Theme::dark ? "dark" : "light", {}});
    const QSignalBlocker quiet_width(width_);
    const QSignalBlocker quiet_height(height_);
    width_->setValue(view_.size_px);
    height_->setSpecialValueText(view_.height_px ? QString() : tr("As needed"));
    height_->setValue(view_.height_px.value_or(0));
    height_->setEnabled(view_.height_px.has_value());
    size_name_->setText(view_.height_px ? tr("Width") : tr("Longer side"));
    make_preview();
}

/// One at a time: a change that comes meanwhile is taken up when this one is done.
void PictureDialog::make_preview() {
    if (std::exchange(previewing_, true)) return;
    const auto result = std::make_shared<std::pair<QImage, QString>>();
    const auto work = [result, drawing = drawing_, view = view_, ratio = devicePixelRatioF()] {
        try {
            result->first = preview_of(*drawing, view, preview_size * ratio);
            result->first.setDevicePixelRatio(ratio);
        } catch (const study::ViewError& error) {
            result->second = to_qt(study::capitalised(error.what()) + '.');
        }
    };
    workbench_->run(tr("There is no preview."), work, [result, view = view_, dialog = QPointer(this)] {
        if (dialog.isNull()) return;
        dialog->previewing_ = false;
        if (result->second.isEmpty())
            dialog->preview_->setPixmap(QPixmap::fromImage(result->first));
        else
            dialog->preview_->setText(result->second);
        if (view != dialog->view_) dialog->make_preview();
    });
}

}  // namespace footfall::desktop
