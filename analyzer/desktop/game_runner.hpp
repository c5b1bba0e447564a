#pragma once

#include <QObject>
#include <QStringList>

#include "analyzer/desktop/drawing.hpp"

class QProcess;

namespace footfall::desktop {

/// What to play. With no bots, a person does.
struct Playtest {
    QString level;
    QString folder;
    QString tester;
    int bots = 0;
    int sessions = 1;
    int seconds = 120;
    int seed = 1;
};

QStringList arguments_for(const Playtest& playtest);
QStringList arguments_for(const Moment& moment);

/// Runs `footfall-game`, which lies beside this program.
class GameRunner : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;
    ~GameRunner() override;

    void play(const Playtest& playtest);
    void watch(const Moment& moment);

    /// Whether a person or bots are playing.
    [[nodiscard]] bool recording() const { return !recording_.empty(); }
    /// The game finishes its session first.
    void stop_recording();

signals:
    void started();
    /// Empty when the last playtest has ended.
    void progressed(const QString& text);
    void failed(const QString& heading, const QStringList& problems);

private:
    QProcess* start(const QStringList& arguments, const QString& doing);

    QList<QProcess*> recording_;
};

}  // namespace footfall::desktop
