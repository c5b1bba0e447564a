#pragma once

#include <QScrollArea>

#include "analyzer/desktop/drawing.hpp"

class QLabel;
class QVBoxLayout;

namespace footfall::charts {
class BarChart;
}

namespace footfall::desktop {

class Exports;
class Picker;
class ViewState;

/// Charts of what the filters keep. A click on a bar filters the map to it, and a second click takes that back.
class ChartPanel : public QScrollArea {
    Q_OBJECT

public:
    ChartPanel(ViewState& state, Exports& exports, QWidget* parent = nullptr);

    /// Null for none.
    void show_inspection(const SharedInspection& inspection);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Card {
        QWidget* widget = nullptr;
        QLabel* title = nullptr;
        charts::BarChart* chart = nullptr;
    };

    void add_card(QVBoxLayout& layout, const char* name, QWidget* beside_title = nullptr);
    void show_charts();
    void filter_by(const charts::Bars& bars, std::size_t category);

    ViewState* state_;
    SharedInspection inspection_;
    std::string measure_;  ///< The title of the weapons' chart that was picked.
    Picker* measures_;
    QLabel* nothing_;
    std::vector<Card> cards_;
};

}  // namespace footfall::desktop
