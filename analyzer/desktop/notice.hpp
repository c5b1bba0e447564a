#pragma once

#include <QWidget>

class QLabel;
class QHBoxLayout;

namespace footfall::desktop {

/// What stands in place of the map: a welcome, or why there is nothing to draw, with buttons for what to do next.
class Notice : public QWidget {
    Q_OBJECT

public:
    explicit Notice(QWidget* parent = nullptr);

    /// The first action that is enabled is the suggested one.
    void say(const QString& heading, const QString& detail, const QList<QAction*>& actions);

private:
    QLabel* heading_;
    QLabel* detail_;
    QHBoxLayout* buttons_;
    QList<QAction*> offered_;
};

}  // namespace footfall::desktop
