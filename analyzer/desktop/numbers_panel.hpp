#pragma once

#include <QSplitter>

#include "analyzer/desktop/drawing.hpp"

class QTreeWidget;

namespace footfall::charts {
class PointChart;
}

namespace footfall::desktop {

class Exports;

/// The table of A against B, and a chart of each tester's point in the chosen row.
class NumbersPanel : public QSplitter {
    Q_OBJECT

public:
    explicit NumbersPanel(Exports& exports, QWidget* parent = nullptr);

    void show_inspection(const SharedInspection& inspection);

private:
    void show_row();

    SharedInspection inspection_;
    QTreeWidget* table_;
    charts::PointChart* chart_;
};

}  // namespace footfall::desktop
