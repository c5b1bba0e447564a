#include "analyzer/desktop/notice.hpp"

#include <QAction>
#include <QLabel>
#include <QPushButton>
#include <QVBoxLayout>

#include "analyzer/desktop/theme.hpp"

namespace footfall::desktop {

Notice::Notice(QWidget* parent)
    : QWidget(parent),
      heading_(make_label({}, Voice::title)),
      detail_(make_label({}, Voice::quiet)),
      buttons_(new QHBoxLayout) {
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    auto* emblem = new QLabel;
    emblem->setPixmap(windowIcon().pixmap(64));
    detail_->setObjectName("notice");
    detail_->setWordWrap(true);
    detail_->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(40, 20, 40, 20);
    layout->setSpacing(12);
    layout->addStretch(2);
    for (QLabel* label : {emblem, heading_, detail_}) {
        label->setAlignment(Qt::AlignCenter);
        layout->addWidget(label);
    }
    layout->addSpacing(8);
    buttons_->setAlignment(Qt::AlignCenter);
    layout->addLayout(buttons_);
    layout->addStretch(3);
}

void Notice::say(const QString& heading, const QString& detail, const QList<QAction*>& actions) {
    heading_->setText(heading);
    detail_->setText(detail);
    QList<QAction*> enabled = actions;
    enabled.removeIf([](const QAction* action) { return !action->isEnabled(); });
    if (std::exchange(offered_, enabled) == enabled) return;
    while (const QLayoutItem* item = buttons_->takeAt(0)) {
        item->widget()->hide();
        item->widget()->deleteLater();
        delete item;
    }
    for (QAction* action : enabled) {
        auto* button = new QPushButton(action->iconText());
        button->setProperty("suggested", buttons_->isEmpty());
        button->setMinimumHeight(32);
        connect(button, &QPushButton::clicked, action, &QAction::trigger);
        buttons_->addWidget(button);
    }
}

}  // namespace footfall::desktop
