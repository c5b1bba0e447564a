// Reads the command line. Wrong usage ends here with status 2; the commands do the rest.
#include <fmt/format.h>

#include "analyzer/cli/commands.hpp"
#include "analyzer/cli/console.hpp"
#include "analyzer/cli/import.hpp"
#include "analyzer/cli/view_arguments.hpp"
#include "analyzer/figure/export.hpp"
#include "analyzer/findings/forms.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/many_readers.hpp"

namespace footfall::cli {
namespace {

using session::path_from_utf8;
using Sides = ViewArguments::Sides;

/// What most commands take. The command's callback keeps it alive.
struct Arguments {
    Words words;
    std::string out_word;
    std::unique_ptr<ViewArguments> view;
    bool flag = false;

    [[nodiscard]] Paths paths() const { return paths_of(words); }
    [[nodiscard]] std::filesystem::path out() const { return path_from_utf8(out_word); }
    [[nodiscard]] ViewOf view_of() const {
        view->check();
        return [this](const study::Study& study) { return view->view_for(study); };
    }
};

std::pair<CLI::App*, std::shared_ptr<Arguments>> add_command(CLI::App& app, const char* name, const char* help,
                                                             const char* examples) {
    const auto given = std::make_shared<Arguments>();
    CLI::App* command = app.add_subcommand(name, help)->footer(std::string("Examples:\n") + examples);
    command->add_option("paths", given->words, "Session files, or folders of them")->required()->type_name("PATH");
    return {command, given};
}

CLI::Option* add_out(CLI::App& command, Arguments& given, const Words& endings) {
    const auto check = [endings](const std::string& name) {
        const bool known = std::ranges::any_of(
            endings, [&](const std::string& ending) { return figure::is_named(path_from_utf8(name), ending); });
        return known ? std::string() : fmt::format("the file must end in {}", fmt::join(endings, " or "));
    };
    return command.add_option("-o,--out", given.out_word, "The file to write")
        ->type_name(fmt::format("OUT{}", fmt::join(endings, "|")))
        ->check(check);
}

bool is_for_one_side(std::string_view option) {
    return option != "--pairing" && option != "--per" && option != "--swipe";
}

void add_info(CLI::App& app, int& status) {
    const auto [command, given] =
        add_command(app, "info", "List sessions and count what they hold", "  footfall info playtests");
    command->add_flag("--json", given->flag, "Print JSON");
    command->callback([given = given, &status] { status = run_info(given->paths(), given->flag); });
}

void add_heatmap(CLI::App& app, int& status) {
    const auto [command, given] =
        add_command(app, "heatmap", "Draw a heatmap over the level, or write its grid",
                    "  footfall heatmap playtests --layer death --where cause=lava -o lava.png\n"
                    "  footfall heatmap playtests --preset slide --pin \"512,64,0: Too dark\" -o slide.svg\n"
                    "  footfall heatmap new_playtests --view lava.png -o lava_again.png");
    add_out(*command, *given, {".png", ".svg", ".pdf", ".csv"})->required();
    given->view = std::make_unique<ViewArguments>(*command, Sides::none);
    given->view->add_options(*command, is_for_one_side);
    command->callback(
        [given = given, &status] { status = run_picture(given->paths(), given->view_of(), given->out(), false); });
}

void add_compare(CLI::App& app, int& status) {
    const auto [command, given] =
        add_command(app, "compare", "Say whether two builds or groups differ, and where",
                    "  footfall compare playtests --layer death -o deaths.png\n"
                    "  footfall compare playtests --a build=v1 --b build=v3 --pairing difference -o change.png\n"
                    "  footfall compare playtests --a skill=novice --b skill=expert --layer jump");
    add_out(*command, *given, {".png", ".svg", ".pdf"});
    command->add_flag("--json", given->flag, "Print the verdict as JSON");
    given->view = std::make_unique<ViewArguments>(*command, Sides::optional);
    given->view->add_options(*command, [](std::string_view) { return true; });
    command->callback([given = given, &status] {
        status = run_compare(given->paths(), given->view_of(), given->out(), given->flag);
    });
}

void add_pictures(CLI::App& app, int& status) {
    const auto [command, given] =
        add_command(app, "pictures", "Draw every layer and floor of a level, with fixed scales",
                    "  footfall pictures playtests --where build=v1 --where build=v2 --preset slide -o slides");
    const auto format = std::make_shared<std::string>("png");
    command->add_option("-o,--out", given->out_word, "The folder to write")->required()->type_name("FOLDER");
    command->add_option("--format", *format, "The default is png")
        ->check(CLI::IsMember({"png", "svg", "pdf"}, CLI::ignore_case));
    given->view = std::make_unique<ViewArguments>(*command, Sides::none);
    given->view->add_options(*command, [](std::string_view option) {
        return is_for_one_side(option) &&
               !std::set<std::string_view>{"--layer", "--end", "--floor", "--scale-top", "--title"}.contains(option);
    });
    command->callback([given = given, format, &status] {
        status = run_pictures(given->paths(), given->view_of(), given->out(), '.' + *format);
    });
}

std::size_t index_in(std::span<const char* const> names, const std::string& word) {
    return static_cast<std::size_t>(std::ranges::find(names, word) - names.begin());
}

CLI::Validator one_of(std::span<const char* const> names) {
    const auto check = [known = Words(names.begin(), names.end())](const std::string& word) {
        if (std::ranges::count(known, word) > 0) return std::string();
        return fmt::format("it must be one of {}{}", study::listed(known), study::did_you_mean(word, known));
    };
    return {check, fmt::format("{{{}}}", fmt::join(names, ","))};
}

void add_findings(CLI::App& app, int& status) {
    struct Own {
        std::string table = "findings";
        std::string mark;
        FindingsRequest request;
    };
    const auto [command, given] =
        add_command(app, "findings", "Rank what went wrong in the latest build, and say what was mended",
                    "  footfall findings playtests\n"
                    "  footfall findings playtests --table jumps -o jumps.csv\n"
                    "  footfall findings playtests --finding 2 --mark intended --comment \"It is a secret\"");
    const auto own = std::make_shared<Own>();
    add_out(*command, *given, {".csv", ".json", ".pts"})
        ->description("A file to write too; .pts is a point file for TrenchBroom");
    command->add_flag("--json", own->request.as_json, "Print JSON");
    command->add_option("--table", own->table, "What to list")->check(one_of(findings::topic_names));
    CLI::Option* rank =
        command->add_option("--finding", own->request.rank, "The one to mark, by its number in the list")
            ->check(CLI::Range(1, 1'000'000).description(""))
            ->type_name("N");
    command->add_option("--mark", own->mark, "What to do about it")->check(one_of(study::decision_names))->needs(rank);
    command->add_option("--comment", own->request.comment, "What to say of it")->type_name("TEXT")->needs(rank);
    given->view = std::make_unique<ViewArguments>(*command, Sides::none);
    command->callback([given = given, own, command = command, &status] {
        FindingsRequest& request = own->request;
        request.topic = static_cast<findings::Topic>(index_in(findings::topic_names, own->table));
        request.out = given->out();
        if (!own->mark.empty())
            request.decision = static_cast<study::Decision>(index_in(study::decision_names, own->mark));
        if (command->count("--comment") > 0) request.comment = request.comment.value_or("");
        if (request.rank > 0 && !request.decision && !request.comment)
            throw CLI::ValidationError("--finding needs --mark or --comment");
        status = run_findings(given->paths(), given->view_of(), request);
    });
}

void add_report(CLI::App& app, int& status) {
    const auto [command, given] =
        add_command(app, "report", "Write a design review, as a PDF or one HTML page",
                    "  footfall report playtests -o review.pdf\n"
                    "  footfall report playtests --a build=v1 --b build=v2 --anonymous -o review.html");
    add_out(*command, *given, {".pdf", ".html"})->required();
    command->add_flag("--anonymous", given->flag, "Replace testers' names");
    given->view = std::make_unique<ViewArguments>(*command, Sides::optional);
    given->view->add_options(*command, [](std::string_view option) {
        return option == "--title" || option == "--layer" || option == "--pairing";
    });
    command->get_option("--layer")->description(
        "What A and B are compared on (default: death, or presence if nobody died)");
    command->callback([given = given, &status] {
        status = run_report(given->paths(), given->view_of(), given->view->chooses_layer(), given->flag, given->out());
    });
}

void add_merge(CLI::App& app, int& status) {
    const auto [command, given] = add_command(app, "merge", "Gather sessions into one file, each once",
                                              "  footfall merge laptop_1 laptop_2 -o friday.db");
    command->add_option("-o,--out", given->out_word, "The session file to create")->required()->type_name("OUT.db");
    command->add_flag("--add", given->flag, "If the session file exists, add what it lacks");
    command->callback([given = given, &status] { status = run_merge(given->paths(), given->out(), given->flag); });
}

/// CLI11 would blame a missing option, or list every word that it didn't expect.
std::string slip_in(CLI::App& app) {
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    const CLI::App& command = chosen.empty() ? app : *chosen.front();
    Words known;
    for (const CLI::App* each : command.get_subcommands({})) known.push_back(each->get_name());
    for (const CLI::Option* option : command.get_options()) known.push_back(option->get_name());
    const Words unknown = command.remaining();
    if (unknown.empty()) return {};
    const std::string word = unknown.front().substr(0, unknown.front().find('='));
    return fmt::format("there is no {} {}{}", word.starts_with('-') ? "option" : "command", word,
                       study::did_you_mean(word, known));
}

/// Someone who left out what a command needs is shown its examples.
void explain(const CLI::ParseError& error, CLI::App& app) {
    const std::string slip = slip_in(app);
    complain(slip.empty() ? error.what() : slip);
    if (slip.empty() && error.get_name() == "RequiredError") {
        for (const CLI::App* command : app.get_subcommands()) {
            if (!command->get_footer().empty()) std::cerr << command->get_footer() << '\n';
        }
    }
    std::cerr << "Run with --help for more information.\n";
}

}  // namespace
}  // namespace footfall::cli

int main(int argc, char** argv) try {
    using namespace footfall::cli;
    footfall::session::prepare_for_many_readers();
    CLI::App app("Heatmaps, findings and reviews from playtest sessions.", "footfall");
    app.set_version_flag("--version", "footfall " FOOTFALL_VERSION);
    app.require_subcommand(0, 1);
    app.footer(
        "Examples:\n  footfall findings playtests\n  footfall heatmap playtests --layer death -o deaths.png\n  "
        "footfall heatmap --help");
    int status = 2;
    for (const auto add :
         {add_info, add_heatmap, add_compare, add_findings, add_report, add_pictures, add_import_and_export, add_merge})
        add(app, status);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) return app.exit(error);
        explain(error, app);
        return 2;
    }
    if (app.get_subcommands().empty()) std::cerr << app.help();
    return status;
} catch (const std::exception& error) {
    footfall::cli::complain(error.what());
    return 1;
}
