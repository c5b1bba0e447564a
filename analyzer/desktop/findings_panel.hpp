#pragma once

#include <QWidget>

#include "analyzer/desktop/review_entries.hpp"
#include "analyzer/desktop/reviewer.hpp"
#include "analyzer/figure/artwork.hpp"

class QLabel;
class QLineEdit;

namespace footfall::desktop {

class Exports;
class Picker;
class ViewState;
class Workbench;

/// The findings, jumps, spawns and items of the level shown. It works only while it can be seen.
class FindingsPanel : public QWidget {
    Q_OBJECT

public:
    FindingsPanel(ViewState& state, Workbench& workbench, Exports& exports, QWidget* parent = nullptr);

    /// The picture that a click frames a place in. It may be null.
    void set_drawing(const SharedDrawing& drawing) { drawing_ = drawing; }

signals:
    void play_asked(const std::vector<footfall::desktop::Moment>& moments);

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void lay_out();
    void request();
    void show_entries();
    void show_details();
    void go_to(const ReviewEntry& entry);
    void rule(const std::function<void(findings::Finding&)>& edit);
    void export_entries();
    [[nodiscard]] const ReviewEntry* current() const;
    [[nodiscard]] figure::Artwork plot(QSizeF size) const;

    ViewState* state_;
    Workbench* workbench_;
    Exports* exports_;
    Reviewer reviewer_;
    SharedDrawing drawing_;
    SharedReview reviewed_;
    /// A click on the earlier build's finding shows that build, which mustn't change the list.
    std::optional<study::Filter> looking_back_;
    findings::Topic topic_ = findings::Topic::findings;
    std::vector<ReviewEntry> entries_;
    Picker* topics_;
    QLabel* status_;
    CardList* list_;
    QLabel* plot_;
    QWidget* ruling_;
    Picker* decision_;
    QLineEdit* comment_;
};

}  // namespace footfall::desktop
