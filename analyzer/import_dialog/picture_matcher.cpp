#include "analyzer/import_dialog/picture_matcher.hpp"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

#include "analyzer/import/records/number_reader.hpp"
#include "analyzer/import/records/printed_values.hpp"
#include "analyzer/import/settings.hpp"

namespace footfall::import_dialog {
namespace {

/// Two ground coordinates, or all three as an editor copies them.
std::optional<QPointF> typed_place(const QString& text, const session::Frame& frame) {
    const std::string typed = text.toStdString();
    const auto vector = import::printed_vector(typed);
    if (!vector) return {};
    const auto x = import::plain_number(vector->axes[0]);
    const auto second = import::plain_number(vector->axes[vector->size == 3 ? frame.second_axis() : 1]);
    return x && second ? std::optional(on_page(frame, *x, *second)) : std::nullopt;
}

/// Going to the page and back are the same step.
QString in_game(QPointF point, const session::Frame& frame, const QString& between) {
    const QPointF place = on_page(frame, point.x(), point.y());
    return QString::number(place.x(), 'g', 6) + between + QString::number(place.y(), 'g', 6);
}

std::optional<import::Bounds> typed_bounds(const QString& text) try {
    import::Mapping mapping;
    import::apply_setting(mapping, "bounds", text.toStdString());
    return mapping.bounds;
} catch (const std::invalid_argument&) {
    return {};
}

/// Where a picture lies, if two of its points are at two points of the page. It is scaled evenly, and not turned.
/// Empty if either pair is one point.
std::optional<QRectF> matched_area(QSizeF picture, const std::array<QPointF, 2>& pixels,
                                   const std::array<QPointF, 2>& on_page) {
    const double scale = QLineF(on_page[0], on_page[1]).length() / QLineF(pixels[0], pixels[1]).length();
    if (!std::isnormal(scale)) return {};
    return QRectF((on_page[0] + on_page[1]) / 2 - (pixels[0] + pixels[1]) / 2 * scale, picture * scale);
}

}  // namespace

PictureMatcher::PictureMatcher(const QImage& picture, const import::Report& report, const QString& bounds,
                               QWidget* parent)
    : QDialog(parent),
      picture_(picture),
      report_(report),
      picture_view_(new PointsView),
      points_view_(new PointsView),
      prompt_(new QLabel),
      bounds_(new QLineEdit(bounds)) {
    setWindowTitle("Place the picture");
    resize(1040, 660);
    picture_view_->setObjectName("picture");
    points_view_->setObjectName("points");
    picture_view_->set_content(nullptr, {picture, picture.rect()});
    picture_view_->on_click = [this](QPointF pixel) { click_picture(pixel); };
    points_view_->on_click = [this](QPointF point) { click_points(point); };
    auto* const views = new QHBoxLayout;
    for (PointsView* const view : {picture_view_, points_view_}) {
        view->setCursor(Qt::CrossCursor);
        views->addWidget(view);
    }

    const QString axes = report.frame.up_axis == 1 ? "x, z" : "x, y";
    auto* const form = new QFormLayout;
    for (std::size_t i = 0; i < places_.size(); ++i) {
        places_[i] = new QLineEdit;
        places_[i]->setPlaceholderText(axes);
        form->addRow(i == 0 ? "&A in the game" : "&B in the game", places_[i]);
        connect(places_[i], &QLineEdit::textEdited, this, &PictureMatcher::match);
    }
    bounds_->setPlaceholderText(axes + ", " + axes);
    form->addRow("Or two opposite &corners", bounds_);
    connect(bounds_, &QLineEdit::textEdited, this, &PictureMatcher::show_result);

    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    prompt_->setStyleSheet("font-weight: 600; padding: 4px 0;");
    auto* const page = new QVBoxLayout(this);
    page->addWidget(prompt_);
    page->addLayout(views, 1);
    page->addLayout(form);
    page->addWidget(buttons);
    show_result();
}

QString PictureMatcher::bounds() const { return bounds_->text(); }

void PictureMatcher::click_picture(QPointF pixel) {
    if (pixels_.size() == 2 && !places_[1]->text().isEmpty()) {
        pixels_.clear();
        for (QLineEdit* const typed : {places_[0], places_[1], bounds_}) typed->clear();
    }
    // Until a landmark has its place, another click moves it.
    if (pixels_.size() == 2 || (pixels_.size() == 1 && places_[0]->text().isEmpty())) pixels_.pop_back();
    pixels_.push_back(pixel);
    match();
}

void PictureMatcher::click_points(QPointF on_page) {
    if (pixels_.empty()) return;
    places_[pixels_.size() - 1]->setText(in_game(on_page, report_.frame, ", "));
    match();
}

void PictureMatcher::match() {
    std::vector<QPointF> places;
    for (const QLineEdit* typed : places_) {
        const auto place = typed_place(typed->text(), report_.frame);
        if (!place) break;
        places.push_back(*place);
    }
    picture_view_->set_pins(pixels_);
    points_view_->set_pins(places);
    if (pixels_.size() == 2 && places.size() == 2) {
        const auto area = matched_area(picture_.size(), {pixels_[0], pixels_[1]}, {places[0], places[1]});
        bounds_->setText(area ? in_game(area->topLeft(), report_.frame, ",") + ',' +
                                    in_game(area->bottomRight(), report_.frame, ",")
                              : "");
    }
    show_result();
}

void PictureMatcher::show_result() {
    const auto corners = typed_bounds(bounds_->text());
    Backdrop placed;
    if (corners) {
        placed = {picture_, QRectF(on_page(report_.frame, (*corners)[0], (*corners)[1]),
                                   on_page(report_.frame, (*corners)[2], (*corners)[3]))
                                .normalized()};
    }
    points_view_->set_content(&report_, placed);
    accept_->setEnabled(corners.has_value());
    const bool awaits_place = !pixels_.empty() && places_[pixels_.size() - 1]->text().isEmpty();
    static const std::array<QString, 3> prompts{
        "Click a landmark on the picture, such as a corner or a doorway. The wheel zooms.",
        "Now click a second landmark on the picture, far from the first.",
        "If the points lie on the picture, choose OK. To start again, click the picture."};
    prompt_->setText(awaits_place ? "Click the same place among the points, or type where it is in the game."
                                  : prompts[pixels_.size()]);
}

}  // namespace footfall::import_dialog
