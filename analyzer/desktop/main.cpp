#include <QApplication>
#include <QCommandLineParser>
#include <QIcon>
#include <iostream>

#include "analyzer/desktop/main_window.hpp"
#include "schema/session/many_readers.hpp"

int main(int argc, char** argv) {
    // Read before there is an application, which would need a display even for --help.
    QStringList arguments;
    for (const char* argument : std::span(argv, static_cast<std::size_t>(argc)))
        arguments.append(QString::fromLocal8Bit(argument));
    const char* const usage =
        "Usage: footfall-analyzer [PATH...]\n\nOpens session files, and folders of them, in a window.\n\nExample:\n  "
        "footfall-analyzer playtests\n";
    QCommandLineParser parser;
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version")});
    if (!parser.parse(arguments)) {
        std::cerr << parser.errorText().toStdString() << '\n' << usage;
        return 2;
    }
    if (!parser.optionNames().empty()) {
        std::cout << (parser.isSet("help") ? usage : "footfall-analyzer " FOOTFALL_VERSION "\n");
        return 0;
    }
#ifdef Q_OS_LINUX
    // Qt would abort.
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM")) {
        std::cerr << "footfall-analyzer: there is no display; 'footfall heatmap' draws pictures without one\n";
        return 1;
    }
#endif

    footfall::session::prepare_for_many_readers();
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("Footfall");
    QApplication::setApplicationName("analyzer");
    QApplication::setDesktopFileName("footfall");
    QApplication::setWindowIcon(QIcon(":/footfall.png"));
    footfall::desktop::MainWindow window;
    window.show();
    window.open(parser.positionalArguments());
    return QApplication::exec();
}
