#include "analyzer/cli/import.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>
#include <chrono>
#include <csignal>

#include "analyzer/cli/console.hpp"
#include "analyzer/import/settings.hpp"
#include "analyzer/import/tables/tables.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::cli {
namespace {

using namespace std::chrono_literals;
using session::path_from_utf8;
using study::counted;
using Words = std::vector<std::string>;

volatile std::sig_atomic_t interrupted = 0;

/// Reports every two seconds. On Ctrl+C it throws, which lets the unfinished output be removed.
import::Progress console_progress(const std::filesystem::path& out) {
    for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, [](int /*signal*/) { interrupted = 1; });
    return
        [out, next = std::chrono::steady_clock::now() + 2s](const std::filesystem::path& file, double share) mutable {
            if (interrupted != 0)
                throw std::runtime_error(session::to_utf8(out) + ": cancelled, and nothing was written");
            if (std::chrono::steady_clock::now() < next) return;
            next = std::chrono::steady_clock::now() + 2s;
            complain(fmt::format("{:.0f}%, at {}", 100 * share, session::to_utf8(file)));
        };
}

struct ImportArguments {
    Words logs;
    std::string out;
    std::string mapping;
    std::string save_mapping;
    bool add = false;
    std::map<std::string, Words> settings;
};

import::Options options_of(const ImportArguments& given) {
    import::Options options{paths_of(given.logs), path_from_utf8(given.out), given.add, {}};
    if (!given.mapping.empty()) options.mapping = import::load_mapping(path_from_utf8(given.mapping));
    for (const auto& [name, values] : given.settings) {
        try {
            for (const std::string& value : values) import::apply_setting(options.mapping, name, value);
        } catch (const std::invalid_argument& fault) {
            throw CLI::ValidationError("--" + name, fault.what());
        }
    }
    if (options.logs.empty() && (!options.add || options.mapping.levels.empty()))
        throw CLI::ValidationError("import needs a FILE, or --level and --add to give a session file a level");
    return options;
}

int run_import(const ImportArguments& given) {
    const import::Options options = options_of(given);
    const import::Report report = import::import_logs(options, console_progress(options.out));
    for (const std::string& line : import::describe_readings(report)) say(line);
    for (const std::string& line : import::describe_result(report)) say(line);
    const bool changed = report.sessions > 0 || !report.levels.empty();
    say((changed ? "Wrote " : "Nothing new for ") + given.out);
    for (const std::string& warning : report.warnings) complain(warning);
    for (const std::string& fault : report.left_out) complain("left out " + fault);
    if (!given.save_mapping.empty()) import::save_mapping(options.mapping, path_from_utf8(given.save_mapping));
    return report.left_out.empty() ? 0 : 1;
}

void add_import(CLI::App& app, int& status) {
    const auto given = std::make_shared<ImportArguments>();
    CLI::App& command = *app.add_subcommand("import", "Turn another game's logs and level into a session file");
    command.add_option("files", given->logs, "Delimited text or JSON, folders of them, or a pattern")
        ->type_name("FILE");
    command.add_option("-o,--out", given->out, "The session file to create")->required()->type_name("OUT.db");
    command.add_flag("--add", given->add, "If the session file exists, add what it lacks");
    for (const import::Setting& setting : import::settings()) {
        CLI::Option* const option =
            command.add_option(std::string("--") + setting.name, given->settings[setting.name], setting.help);
        option->type_name(setting.form)->allow_extra_args(false);
        if (!setting.repeats) option->expected(1);
    }
    command.add_option("--mapping", given->mapping, "Start from options saved here or by the analyzer")
        ->type_name("FILE.json");
    command.add_option("--save-mapping", given->save_mapping, "Save the options for the next time")
        ->type_name("FILE.json");
    command.get_option("--time-unit")->excludes("--tick-rate");
    command.footer(
        "Examples:\n"
        "  footfall import log.csv --frame unity --level level.obj -o log.db\n"
        "  footfall import log.csv --column x=East --column y=North --rename DIED=death -o log.db\n"
        "  footfall import kills.csv --kind death --position victim --level de_nuke.txt -o kills.db\n"
        "  footfall import 'logs/{build}/{tester}_*.csv' --level 'levels/{build}.glb' --add -o study.db\n"
        "  footfall import --level plan.png --bounds=-50,-20,50,80 --add -o study.db");
    command.callback([given, &status] { status = run_import(*given); });
}

struct ExportArguments {
    Words paths;
    std::string folder;
};

int run_export(const ExportArguments& given) {
    const std::filesystem::path folder = path_from_utf8(given.folder);
    return with_study(paths_of(given.paths), [&](const study::Study& study) {
        std::vector<import::ExportSource> sources;
        for (const study::Entry& entry : study.entries()) {
            auto source = std::ranges::find(sources, entry.source->file(), &import::ExportSource::file);
            if (source == sources.end()) source = sources.insert(source, {entry.source->file(), {}});
            source->sessions.insert(entry.session->uuid);
        }
        const auto counts = import::export_tables(sources, folder, console_progress(folder));
        say(fmt::format("Wrote {}: {}, {}, {}", given.folder, counted(counts.sessions, "session"),
                        counted(counts.positions, "position"), counted(counts.events, "event")));
    });
}

void add_export(CLI::App& app, int& status) {
    const auto given = std::make_shared<ExportArguments>();
    CLI::App& command = *app.add_subcommand("export", "Write sessions as CSV tables, which import reads back");
    command.add_option("paths", given->paths, "Session files, or folders of them")->required()->type_name("PATH");
    command.add_option("-o,--out", given->folder, "The folder to write")->required()->type_name("FOLDER");
    command.footer("Examples:\n  footfall export playtests -o tables");
    command.callback([given, &status] { status = run_export(*given); });
}

}  // namespace

void add_import_and_export(CLI::App& app, int& status) {
    add_import(app, status);
    add_export(app, status);
}

}  // namespace footfall::cli
