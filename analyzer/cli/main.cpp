// Reads the command line. Wrong usage ends here with status 2; the commands do the rest.
#include <CLI/CLI.hpp>

#include "analyzer/cli/commands.hpp"
#include "analyzer/cli/console.hpp"
#include "analyzer/cli/import.hpp"
#include "schema/session/error.hpp"

namespace footfall::cli {
namespace {

using session::path_from_utf8;
using Words = std::vector<std::string>;

Paths to_paths(const Words& words) {
    Paths paths;
    for (const std::string& word : words) paths.push_back(path_from_utf8(word));
    return paths;
}

std::pair<std::string, std::string> split_pair(const std::string& option, const std::string& word) {
    const std::size_t equals = word.find('=');
    if (equals == 0 || equals == std::string::npos)
        throw CLI::ValidationError(option, "'" + word + "' needs the form KEY=VALUE");
    return {word.substr(0, equals), word.substr(equals + 1)};
}

/// Keys given here replace the same keys from a view file.
void apply_filter(study::Filter& filter, const std::string& option, const Words& words) {
    for (const std::string& word : words) filter.erase(split_pair(option, word).first);
    for (const std::string& word : words) {
        const auto [key, value] = split_pair(option, word);
        filter[key].insert(value);
    }
}

CLI::Option* add_repeated(CLI::App& command, const std::string& name, Words& words, const std::string& help,
                          const char* form = "KEY=VALUE") {
    return command.add_option(name, words, help)->allow_extra_args(false)->type_name(form);
}

void add_paths(CLI::App& command, Words& paths) {
    command.add_option("paths", paths, "Session files, or folders of them")->required()->type_name("PATH");
}

void add_info(CLI::App& app, int& status) {
    struct Arguments {
        Words paths;
        bool json = false;
    };
    const auto given = std::make_shared<Arguments>();
    CLI::App& command = *app.add_subcommand("info", "List sessions and count what they hold");
    add_paths(command, given->paths);
    command.add_flag("--json", given->json, "Print JSON");
    command.callback([given, &status] { status = run_info(to_paths(given->paths), given->json); });
}

struct PictureArguments {
    Words paths;
    Words where;
    std::array<Words, 2> sides;
    std::string view_file;
    std::string out;
    std::optional<std::string> layer;
    std::optional<double> radius_m;
    std::optional<double> cell_m;
    std::optional<int> size_px;
};

study::View view_of(const PictureArguments& given, bool comparing) {
    study::View view = given.view_file.empty() ? study::View() : study::read_view(path_from_utf8(given.view_file));
    apply_filter(view.where, "--where", given.where);
    view.layer = given.layer.value_or(view.layer);
    view.size_px = given.size_px.value_or(view.size_px);
    if (given.radius_m) view.radius_m = given.radius_m;
    if (given.cell_m) view.cell_m = given.cell_m;
    if (comparing) {
        auto sides = view.sides.value_or(std::array<study::Filter, 2>());
        apply_filter(sides[0], "--a", given.sides[0]);
        apply_filter(sides[1], "--b", given.sides[1]);
        if (sides[0].empty() || sides[1].empty())
            throw CLI::ValidationError("compare needs --a KEY=VALUE and --b KEY=VALUE");
        view.sides = sides;
    }
    const std::filesystem::path out = path_from_utf8(given.out);
    const bool writable = is_named(out, ".png") || (is_named(out, ".csv") && !view.sides) || (comparing && out.empty());
    if (!writable) {
        throw CLI::ValidationError(
            "-o", view.sides ? "two sides can only be written to a .png" : "the file must end in .png or .csv");
    }
    return view;
}

void add_picture(CLI::App& app, int& status, bool comparing) {
    const auto given = std::make_shared<PictureArguments>();
    CLI::App& command =
        *(comparing ? app.add_subcommand("compare", "Draw two sets of sessions side by side, on one colour scale")
                    : app.add_subcommand("heatmap", "Draw a heatmap over the level, or write its grid"));
    add_paths(command, given->paths);
    if (comparing) {
        add_repeated(command, "--a", given->sides[0], "What to draw on the left");
        add_repeated(command, "--b", given->sides[1], "What to draw on the right");
    }
    command.add_option("--layer", given->layer, "presence (the default), or a kind of event: jump, death, shot...")
        ->type_name("LAYER");
    add_repeated(command, "--where", given->where,
                 "Keep only this level, build, session, tester, role, team, weapon, state, tag or field");
    command.add_option("--radius", given->radius_m, "The smoothing's sigma in metres, or 0 for none")
        ->check(CLI::Range(0.0, 1e6).description(""))
        ->type_name("M");
    command.add_option("--cell", given->cell_m, "The side of a cell in metres")
        ->check(CLI::Range(1e-3, 1e6).description(""))
        ->type_name("M");
    command.add_option("--size", given->size_px, "The picture's longer side, 200 to 8192 (default: 1600)")
        ->check(CLI::Range(study::min_size_px, study::max_size_px).description(""))
        ->type_name("PIXELS");
    command.add_option("--view", given->view_file, "Start from a view saved by the analyzer")->type_name("FILE.json");
    command.add_option("-o,--out", given->out, "The file to write")
        ->required(!comparing)
        ->type_name(comparing ? "OUT.png" : "OUT.png|.csv");
    command.footer(comparing
                       ? "Example:\n  footfall compare playtests --a build=v1 --b build=v2 --layer death -o deaths.png"
                       : "Example:\n  footfall heatmap playtests --layer death --where cause=lava -o lava.png");
    command.callback([given, &status, comparing] {
        status = run_picture(to_paths(given->paths), view_of(*given, comparing), path_from_utf8(given->out));
    });
}

}  // namespace
}  // namespace footfall::cli

int main(int argc, char** argv) try {
    using namespace footfall::cli;
    CLI::App app("Heatmaps and numbers from playtest sessions.", "footfall");
    app.set_version_flag("--version", "footfall " FOOTFALL_VERSION);
    app.require_subcommand(0, 1);
    int status = 2;
    add_info(app, status);
    add_picture(app, status, false);
    add_picture(app, status, true);
    add_import_and_export(app, status);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    if (app.get_subcommands().empty()) std::cerr << app.help();
    return status;
} catch (const std::exception& error) {
    footfall::cli::complain(error.what());
    return 1;
}
