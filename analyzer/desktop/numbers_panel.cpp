#include "analyzer/desktop/numbers_panel.hpp"

#include <QHeaderView>
#include <QTreeWidget>

#include "analyzer/charts/point_chart.hpp"
#include "analyzer/desktop/exports.hpp"
#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/report/tallies.hpp"

namespace footfall::desktop {

NumbersPanel::NumbersPanel(Exports& exports, QWidget* parent)
    : QSplitter(Qt::Vertical, parent), table_(new QTreeWidget), chart_(new charts::PointChart) {
    table_->setObjectName("numbers");
    table_->setHeaderLabels({tr("Per tester"), "A", "B"});
    for (const int side : {1, 2}) table_->headerItem()->setTextAlignment(side, Qt::AlignRight | Qt::AlignVCenter);
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->header()->setStretchLastSection(false);
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    table_->header()->setToolTip(tr("A row in bold has changed, allowing for the number of rows."));
    addWidget(table_);
    addWidget(chart_);
    setStretchFactor(0, 1);
    setChildrenCollapsible(false);
    connect(table_, &QTreeWidget::currentItemChanged, this, &NumbersPanel::show_row);
    exports.offer_as_chart(*chart_, [] { return tr("A against B"); });
    exports.offer_as_table(*table_, "A against B", [this] {
        return [shown = inspection_] {
            return shown && !shown->numbers.empty() ? report::numbers_table(shown->numbers) : study::Table();
        };
    });
    show_inspection({});
}

void NumbersPanel::show_inspection(const SharedInspection& inspection) {
    const QString chosen = table_->currentItem() != nullptr ? table_->currentItem()->text(0) : QString();
    table_->clear();
    inspection_ = inspection;
    if (!inspection || inspection->numbers.empty()) {
        (new QTreeWidgetItem(table_, {tr("Choose A and B under Compare.")}))->setFlags(Qt::NoItemFlags);
        return show_row();
    }
    QFont bold = table_->font();
    bold.setBold(true);
    for (const compare::Number& number : inspection->numbers) {
        auto* const item =
            new QTreeWidgetItem(table_, {to_qt(number.name), to_qt(number.mean_text(0)), to_qt(number.mean_text(1))});
        for (int column = 0; column < table_->columnCount(); ++column) {
            item->setToolTip(column, plain_tip(to_qt(number.name + "\nB less A: " + number.change_text())));
            if (column > 0) item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
            if (number.changed()) item->setFont(column, bold);
        }
        const bool first_change = number.changed() && chosen.isEmpty() && table_->currentItem() == nullptr;
        if (item->text(0) == chosen || first_change) table_->setCurrentItem(item);
    }
    if (table_->currentItem() == nullptr) table_->setCurrentItem(table_->topLevelItem(0));
}

void NumbersPanel::show_row() {
    const int row = table_->indexOfTopLevelItem(table_->currentItem());
    const bool shown = inspection_ && row >= 0 && row < std::ssize(inspection_->numbers);
    chart_->setVisible(shown);
    if (shown)
        chart_->show_number(inspection_->numbers, static_cast<std::size_t>(row), inspection_->drawing->view.theme);
}

}  // namespace footfall::desktop
