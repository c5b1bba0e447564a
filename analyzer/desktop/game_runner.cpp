#include "analyzer/desktop/game_runner.hpp"

#include <QCoreApplication>
#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTimer>

#include "analyzer/desktop/qt_text.hpp"

namespace footfall::desktop {
namespace {

constexpr int most_lines_kept = 4;
constexpr int patience_ms = 3000;
constexpr const char* stopped = "stopped";

/// A game with no window has none to close, so on Windows it can only be killed. Its session is kept all the same.
void ask_to_stop(QProcess& process) {
    process.setProperty(stopped, true);
    process.terminate();
    QTimer::singleShot(patience_ms, &process, &QProcess::kill);
}

}  // namespace

QStringList arguments_for(const Playtest& playtest) {
    QStringList arguments{playtest.level, "--out", playtest.folder};
    if (playtest.bots == 0) return playtest.tester.isEmpty() ? arguments : arguments << "--tester" << playtest.tester;
    return arguments << "--headless" << "--bots" << QString::number(playtest.bots) << "--sessions"
                     << QString::number(playtest.sessions) << "--seconds" << QString::number(playtest.seconds)
                     << "--seed" << QString::number(playtest.seed);
}

QStringList arguments_for(const Moment& moment) {
    // A name from a file is joined to its option, so that it can't be taken for another.
    QStringList arguments{"--replay", name_of(std::filesystem::absolute(moment.file)), "--at",
                          QString::number(moment.start_s + moment.time_s, 'f', 3),
                          "--session=" + to_qt(moment.session_uuid)};
    return moment.actor_name.empty() ? arguments : arguments << "--actor=" + to_qt(moment.actor_name);
}

GameRunner::~GameRunner() {
    for (QProcess* process : findChildren<QProcess*>()) {
        process->disconnect(this);
        ask_to_stop(*process);
        if (!process->waitForFinished(patience_ms)) process->kill();
    }
}

void GameRunner::play(const Playtest& playtest) {
    if (!QDir().mkpath(playtest.folder))
        return emit failed(tr("The game can't be started."), {tr("%1: the folder can't be made").arg(playtest.folder)});
    const QString doing = playtest.bots > 0 ? tr("Bots are playing") : tr("The game is running");
    emit started();
    emit progressed(doing);
    QProcess* process = start(arguments_for(playtest), doing);
    recording_.append(process);
    connect(process, &QObject::destroyed, this, [this, process] {
        recording_.removeAll(process);
        if (recording_.empty()) emit progressed({});
    });
}

void GameRunner::watch(const Moment& moment) { start(arguments_for(moment), {}); }

void GameRunner::stop_recording() {
    for (QProcess* process : recording_) ask_to_stop(*process);
}

QProcess* GameRunner::start(const QStringList& arguments, const QString& doing) {
    auto* process = new QProcess(this);
    const QString program = QDir(QCoreApplication::applicationDirPath()).filePath("footfall-game");
    const auto said = std::make_shared<QStringList>();
    process->setStandardOutputFile(QProcess::nullDevice());
    process->setReadChannel(QProcess::StandardError);
    connect(process, &QProcess::readyRead, this, [this, process, said, doing] {
        static const QRegularExpression progress(R"(\d+ of \d+ sessions?)");
        while (process->canReadLine()) {
            const QString line = QString::fromUtf8(process->readLine()).trimmed();
            const QRegularExpressionMatch match = progress.match(line);
            if (match.hasMatch()) emit progressed(doing + ": " + match.captured());
            if (!match.hasMatch()) *said = said->mid(said->size() - most_lines_kept + 1) << line;
        }
    });
    connect(process, &QProcess::errorOccurred, this, [this, process, program](QProcess::ProcessError error) {
        if (error != QProcess::FailedToStart) return;
        emit failed(tr("The game can't be started."), {program + ": " + process->errorString()});
        process->deleteLater();
    });
    connect(process, &QProcess::finished, this, [this, process, said](int code, QProcess::ExitStatus status) {
        if ((code != 0 || status != QProcess::NormalExit) && !process->property(stopped).toBool())
            emit failed(tr("The game stopped with an error."), *said);
        process->deleteLater();
    });
    process->start(program, arguments);
    return process;
}

}  // namespace footfall::desktop
