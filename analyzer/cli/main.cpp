// Reads the command line. Wrong usage ends here with status 2; the commands do the rest.
#include <CLI/CLI.hpp>

#include "analyzer/cli/commands.hpp"
#include "analyzer/cli/console.hpp"
#include "analyzer/cli/import.hpp"
#include "analyzer/study/view_json.hpp"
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

/// An option that sets one key of a view.
struct ViewOption {
    const char* name;
    const char* key;
    const char* form;
    const char* help;
};

constexpr auto view_options = std::to_array<ViewOption>({
    {"--layer", "layer", "LAYER",
     "presence (the default), a kind of event such as death, risk, balance, reach, none, or a statistic such as "
     "mean:speed or p95:frame_ms"},
    {"--end", "end", "actor|other",
     "Which place of an event counts: other is where killers stood, shots hit or jumps landed"},
    {"--floor", "floor", "N|each|merged",
     "One floor, counting up from 1; each beside the others (the default); or all as one"},
    {"--heights", "heights", "LOW..HIGH", "Only the ground within these heights, in the game's units"},
    {"--projection", "projection", "top|front|side", "From above, or an elevation"},
    {"--overlay", "overlays", "OVERLAY", "paths, flow, jumps, kills, events or notes; it may be repeated"},
    {"--path-colour", "path_colour", "tester|speed|state", "What colours the paths"},
    {"--radius", "radius_m", "M", "The smoothing's sigma in metres, or 0 for none"},
    {"--cell", "cell_m", "M", "The side of a cell in metres"},
    {"--scale-top", "scale_top", "VALUE", "The value that gets the strongest colour, in the legend's unit"},
    {"--pairing", "pairing", "PAIRING", "How A and B are drawn: side_by_side, swipe, difference, paths or sessions"},
    {"--per", "per", "tester|minute", "What A's and B's amounts are divided by"},
    {"--swipe", "swipe", "0..1", "How far across the level A gives way to B"},
    {"--window", "window", "\"X,Y X,Y\"", "Two opposite corners of the part to show, in the game's units"},
    {"--theme", "theme", "light|dark", "The picture's colours"},
    {"--size", "size_px", "PIXELS", "The picture's longer side, 200 to 8192 (default: 1600)"},
});

struct PictureArguments {
    Words paths;
    Words where;
    std::array<Words, 2> sides;
    std::string view;
    std::string out;
    bool json = false;
    std::array<Words, view_options.size()> options;
};

/// Throws for wrong usage.
study::View with_options(study::View view, const PictureArguments& given, bool comparing) {
    apply_filter(view.where, "--where", given.where);
    for (std::size_t index = 0; index < view_options.size(); ++index) {
        try {
            for (const std::string& word : given.options[index]) study::set_key(view, view_options[index].key, word);
        } catch (const study::ViewError& error) {
            throw CLI::ValidationError(view_options[index].name, error.what());
        }
        if (view_options[index].key == std::string("floor") && !given.options[index].empty()) view.heights.reset();
    }
    if (comparing) {
        auto sides = view.sides.value_or(std::array<study::Filter, 2>());
        apply_filter(sides[0], "--a", given.sides[0]);
        apply_filter(sides[1], "--b", given.sides[1]);
        view.sides = sides;
    }
    return view;
}

/// A file, or else the name of a view in the study files.
study::View saved_view(const study::Study& study, const std::string& name) {
    if (name.empty()) return {};
    const auto& views = study.study_file().views;
    const std::filesystem::path file = path_from_utf8(name);
    if (std::filesystem::is_regular_file(file)) return study::read_view(file);
    if (views.contains(name)) return views.at(name);
    Words names;
    for (const auto& [other, view] : views) names.push_back(other);
    throw session::FileError(
        file, names.empty() ? "no such file"
                            : "no such file or saved view; the saved views are " + CLI::detail::join(names, ", "));
}

int run_picture(const PictureArguments& given, bool comparing) {
    const std::filesystem::path out = path_from_utf8(given.out);
    if (!is_named(out, ".png") && (comparing ? !out.empty() : !is_named(out, ".csv")))
        throw CLI::ValidationError(
            "-o", comparing ? "two sides can only be written to a .png" : "the file must end in .png or .csv");
    const auto view_from = [&](study::View saved) {
        study::View view = with_options(std::move(saved), given, comparing);
        if (view.sides && ((*view.sides)[0].empty() || (*view.sides)[1].empty()) && comparing)
            throw CLI::ValidationError("compare needs --a KEY=VALUE and --b KEY=VALUE");
        return view;
    };
    // Wrong usage is told before any file is opened.
    static_cast<void>(given.view.empty() ? view_from({}) : with_options({}, given, comparing));
    return cli::run_picture(
        to_paths(given.paths), [&](const study::Study& study) { return view_from(saved_view(study, given.view)); }, out,
        given.json);
}

void add_picture(CLI::App& app, int& status, bool comparing) {
    const auto given = std::make_shared<PictureArguments>();
    CLI::App& command =
        *(comparing ? app.add_subcommand("compare", "Say whether two sets of sessions differ, and where")
                    : app.add_subcommand("heatmap", "Draw a heatmap over the level, or write its grid"));
    add_paths(command, given->paths);
    if (comparing) {
        add_repeated(command, "--a", given->sides[0], "The sessions before, or the first group");
        add_repeated(command, "--b", given->sides[1], "The sessions after, or the second group");
        command.add_flag("--json", given->json, "Print the verdict as JSON");
    }
    add_repeated(
        command, "--where", given->where,
        "Keep only this level, build, session, date, tester, role, team, weapon, state, zone, tag or field; or "
        "time=10..60, after_spawn=0..5, before=death:5, idle=no, z=64.., \"region=0,0 512,256\"");
    for (std::size_t index = 0; index < view_options.size(); ++index)
        add_repeated(command, view_options[index].name, given->options[index], view_options[index].help,
                     view_options[index].form)
            ->expected(1)
            ->take_all();
    command.add_option("--view", given->view, "Start from a view's file, or from a view saved in the analyzer")
        ->type_name("FILE.json|NAME");
    command.add_option("-o,--out", given->out, "The file to write")
        ->required(!comparing)
        ->type_name(comparing ? "OUT.png" : "OUT.png|.csv");
    command.footer(comparing
                       ? "Example:\n  footfall compare playtests --a build=v1 --b build=v2 --layer death -o deaths.png"
                       : "Example:\n  footfall heatmap playtests --layer death --where cause=lava -o lava.png");
    command.callback([given, &status, comparing] { status = run_picture(*given, comparing); });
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
