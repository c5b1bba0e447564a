#pragma once

#include <QToolBar>

#include "analyzer/study/view.hpp"

namespace footfall::desktop {

class ViewState;

/// The strip above the map. After its tools come the filters in force, each of which a click takes away.
class MapBar : public QToolBar {
    Q_OBJECT

public:
    explicit MapBar(ViewState& state, QWidget* parent = nullptr);

private:
    void show_filters();

    ViewState* state_;
    study::Filter shown_;
    QList<QAction*> chips_;
};

}  // namespace footfall::desktop
