#pragma once

#include <QByteArray>
#include <QObject>

class QDockWidget;
class QMainWindow;
class QMenu;

namespace footfall::desktop {

/// The window's docks, which come back where they were left.
class Docks : public QObject {
    Q_OBJECT

public:
    /// `menu` gets an action to show or hide each dock.
    Docks(QMainWindow& window, QMenu& menu);

    /// Docks in one area are tabs, with the first in front.
    QDockWidget* add(const QString& title, QWidget* content, Qt::DockWidgetArea area);

    /// Call it once, after the last `add`.
    void restore();
    void save() const;

    /// An empty window puts them all away, without forgetting them.
    void put_away(bool away);

private:
    void show_titles();
    void share_out_width();

    QMainWindow* window_;
    QMenu* menu_;
    QList<QDockWidget*> docks_;
    QByteArray at_first_;
    QByteArray before_put_away_;
};

}  // namespace footfall::desktop
