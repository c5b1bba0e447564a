#include "analyzer/desktop/map_bar.hpp"

#include <QStyle>
#include <QToolButton>

#include "analyzer/desktop/icons.hpp"
#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/desktop/view_edits.hpp"
#include "analyzer/desktop/view_state.hpp"
#include "analyzer/study/rules.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::desktop {

MapBar::MapBar(ViewState& state, QWidget* parent) : QToolBar(parent), state_(&state) {
    setIconSize({16, 16});
    connect(&state, &ViewState::changed, this, &MapBar::show_filters);
}

void MapBar::show_filters() {
    constexpr int widest_chip = 220;
    if (std::exchange(shown_, state_->view().where) == state_->view().where) return;
    for (QAction* chip : std::exchange(chips_, {})) {
        removeAction(chip);
        chip->deleteLater();
    }
    for (const auto& [key, values] : shown_) {
        if (key == study::key::level || key == study::key::build) continue;
        const QString text = to_qt(key == study::key::session ? study::counted(std::ssize(values), "chosen session")
                                                              : study::filter_text(key, values));
        const QString caption = plain_caption(fontMetrics().elidedText(text, Qt::ElideRight, widest_chip));
        QAction* chip = addAction(icon_of(Icon::close), caption, this, [this, key = key] {
            state_->change(tr("removing a filter"),
                           [&](study::View& view) { set_filter(view, key, {}, state_->facets()); });
        });
        chip->setIconText(caption);
        chip->setObjectName("chip " + to_qt(key));
        chip->setToolTip(plain_tip(tr("%1\nClick to take this filter away").arg(text)));
        auto* button = static_cast<QToolButton*>(widgetForAction(chip));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setProperty("chip", true);
        button->style()->polish(button);
        chips_.append(chip);
    }
}

}  // namespace footfall::desktop
