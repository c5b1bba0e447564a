#include "analyzer/cli/view_arguments.hpp"

#include <fmt/core.h>

#include "analyzer/figure/export.hpp"
#include "analyzer/study/view_json.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::cli {
namespace {

using session::path_from_utf8;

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

/// A filter that lacks its option would be taken for a path.
std::string check_path(const std::string& word) {
    std::error_code unreadable;
    const bool is_filter = word.find('=') < word.find_first_of("/\\.") && !exists(path_from_utf8(word), unreadable);
    return is_filter ? fmt::format("there is no file {0}. Did you mean --where {0}?", word) : "";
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
    {"--title", "title", "TEXT", "In place of the one that is made"},
    {"--pin", "pins", "\"X,Y,Z: TEXT\"", "A pin, at the game's coordinates; this and the next two may be repeated"},
    {"--arrow", "arrows", "\"X,Y,Z X,Y,Z: TEXT\"", "An arrow from one place to another"},
    {"--caption", "captions", "\"X,Y,Z: TEXT\"", "Words over a place"},
    {"--sight-from", "sight_from", "X,Y,Z", "Show the ground that can be seen from here"},
    {"--preset", "preset", "slide|print", "1920x1080, or A4 on its side at 300 dpi"},
    {"--size", "size_px", "PIXELS|WxH", "The picture's longer side, or both, from 200 to 8192 (default: 1600)"},
});

/// A file, or else the name of a view in the study files.
study::View saved_view(const study::Study& study, const std::string& name) {
    if (name.empty()) return {};
    const auto& views = study.study_file().views;
    const std::filesystem::path file = path_from_utf8(name);
    if (std::filesystem::is_regular_file(file)) return figure::read_view_file(file);
    if (views.contains(name)) return views.at(name);
    Words names;
    for (const auto& [other, view] : views) names.push_back(other);
    throw session::FileError(file, names.empty() ? "no such file"
                                                 : "no such file or saved view; the saved views are " +
                                                       study::listed(names) + study::did_you_mean(name, names));
}

}  // namespace

ViewArguments::ViewArguments(CLI::App& command, Sides sides) {
    command.get_option("paths")->check(check_path);
    if (sides != Sides::none) {
        add_repeated(command, "--a", sides_[0],
                     "The sessions before, or the first group (default: the build before the latest)");
        add_repeated(command, "--b", sides_[1], "The sessions after, or the second group (default: the latest build)");
    }
    add_repeated(
        command, "--where", where_,
        "Keep only this level, build, session, date, tester, role, team, weapon, state, zone, tag or field; or "
        "time=10..60, after_spawn=0..5, before=death:5, idle=no, z=64.., \"region=0,0 512,256\"");
    command
        .add_option("--view", saved_,
                    "Start from a view's file, a picture that was exported, or a view saved in the analyzer")
        ->type_name("FILE.json|FILE.png|NAME");
}

void ViewArguments::add_options(CLI::App& command, const std::function<bool(std::string_view)>& wanted) {
    for (const ViewOption& option : view_options) {
        if (wanted(option.name))
            add_repeated(command, option.name, options_[option.name], option.help, option.form)
                ->expected(1)
                ->take_all();
    }
    if (wanted("--heat-only"))
        command.add_flag("--heat-only", heat_only_,
                         "A clear PNG of the heat alone, with its bounds in NAME.bounds.json");
}

bool ViewArguments::chooses_layer() const {
    return !saved_.empty() || (options_.contains("--layer") && !options_.at("--layer").empty());
}

void ViewArguments::check() const { static_cast<void>(applied_to({}, saved_.empty())); }

study::View ViewArguments::view_for(const study::Study& study) const {
    return applied_to(saved_view(study, saved_), true);
}

study::View ViewArguments::applied_to(study::View view, bool whole) const {
    apply_filter(view.where, "--where", where_);
    for (const ViewOption& option : view_options) {
        const auto given = options_.find(option.name);
        if (given == options_.end() || given->second.empty()) continue;
        try {
            for (const std::string& word : given->second) study::set_key(view, option.key, word);
        } catch (const study::ViewError& error) {
            throw CLI::ValidationError(option.name, error.what());
        }
        if (option.key == std::string("floor")) view.heights.reset();
    }
    view.heat_only = view.heat_only || heat_only_;
    if (sides_[0].empty() && sides_[1].empty()) return view;
    auto sides = view.sides.value_or(std::array<study::Filter, 2>());
    apply_filter(sides[0], "--a", sides_[0]);
    apply_filter(sides[1], "--b", sides_[1]);
    if (whole && (sides[0].empty() || sides[1].empty()))
        throw CLI::ValidationError("give both --a and --b, or neither to compare the latest build with the one before");
    view.sides = sides;
    return view;
}

}  // namespace footfall::cli
