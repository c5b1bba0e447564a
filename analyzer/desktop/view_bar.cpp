#include "analyzer/desktop/view_bar.hpp"

#include <QLabel>

#include "analyzer/desktop/picker.hpp"
#include "analyzer/desktop/theme.hpp"
#include "analyzer/desktop/view_edits.hpp"
#include "analyzer/desktop/view_state.hpp"
#include "analyzer/maps/captions.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::desktop {
namespace {

using Options = std::vector<Picker::Option>;
using study::View;
namespace key = study::key;

// A build's own option is its name after an equals sign.
constexpr const char* latest = "latest";
constexpr const char* pooled = "pooled";
constexpr const char* compared = "compared";

}  // namespace

ViewBar::ViewBar(ViewState& state, QWidget* parent)
    : QToolBar(tr("View"), parent),
      state_(&state),
      level_(new Picker("level", tr("A picture shows one level"),
                        [this](const std::string& level) {
                            state_->change(tr("level"), [&](View& view) { choose_level(view, level); });
                        })),
      build_(new Picker("build", tr("Which version of the level to show"),
                        [this](const std::string& choice) { pick_build(choice); })),
      layer_(
          new Picker("layer", tr("What the colours show"), [this](const std::string& layer) { pick_layer(layer); })) {
    add_picker(tr("Le&vel"), level_, 10);
    add_picker(tr("&Build"), build_, 17);
    add_picker(tr("&Layer"), layer_, 14);
    connect(&state, &ViewState::changed, this, &ViewBar::show_view);
}

void ViewBar::add_picker(const QString& label, Picker* picker, int letters) {
    QLabel* name = make_label(label, Voice::quiet);
    name->setBuddy(picker);
    name->setIndent(6);
    picker->setMinimumContentsLength(letters);
    addWidget(name);
    addWidget(picker);
}

void ViewBar::show_study(const study::Study& study) {
    first_played_.clear();
    for (const study::Entry& entry : study.entries()) {
        const session::Session& session = *entry.session;
        std::string& first = first_played_[study::or_unnamed(session.level)]
                                 .try_emplace(session.build, session.started_at)
                                 .first->second;
        first = std::min(first, session.started_at);
    }
    show_view();
}

void ViewBar::pick_build(const std::string& choice) {
    const study::Facets& facets = state_->facets();
    state_->change(tr("build"), [&](View& view) {
        view.sides.reset();
        if (choice == compared && put_side_by_side(view, facets)) return;
        view.where.erase(key::build);
        view.where.erase(key::session);
        if (choice.starts_with('=')) view.where[key::build] = {choice.substr(1)};
        if (choice != pooled) return;
        for (const std::string& build : facets.builds) view.where[key::build].insert(study::or_unnamed(build));
    });
}

void ViewBar::pick_layer(const std::string& layer) {
    state_->change(tr("layer"), [&](View& view) { choose_layer(view, layer, state_->facets()); });
}

void ViewBar::show_view() {
    Options levels;
    levels.reserve(first_played_.size());
    for (const auto& [level, builds] : first_played_) levels.push_back({level, level});
    level_->offer(levels, {level_of(state_->view()), {}});
    show_builds();
    show_layers();
    for (Picker* picker : {level_, build_, layer_}) picker->setEnabled(!levels.empty());
}

void ViewBar::show_builds() {
    const View& view = state_->view();
    const std::vector<std::string>& builds = state_->facets().builds;
    const auto level = first_played_.find(level_of(view));
    if (builds.empty() || level == first_played_.end()) return build_->offer({}, {});
    Options options{{latest, builds.size() == 1 ? study::or_unnamed(builds.back())
                                                : "Latest: " + study::or_unnamed(builds.back())}};
    if (builds.size() > 1) {
        options.insert(options.end(), {{compared, "Side by side"}, {pooled, "All builds, pooled"}, {}});
        for (std::size_t age = 1; age <= builds.size(); ++age) {
            const std::string& build = builds[builds.size() - age];
            const std::string date = level->second.contains(build) ? study::date_text(level->second.at(build)) : "";
            options.push_back({'=' + study::or_unnamed(build),
                               study::or_unnamed(build) + (date.empty() ? "" : maps::between_facts + date)});
        }
    }
    const study::Values chosen = view.where.contains(key::build) ? view.where.at(key::build) : study::Values();
    Picker::Option current{latest, {}};
    if (chosen.size() == 1) current = {'=' + *chosen.begin(), *chosen.begin()};
    if (chosen.size() > 1) current = {chosen.size() == builds.size() ? pooled : "some", "Some builds, pooled"};
    if (view.sides) current = {compared, "Side by side"};
    build_->offer(options, current);
}

void ViewBar::show_layers() {
    const study::Facets& facets = state_->facets();
    const std::string& current = state_->view().layer;
    Options options;
    const auto add = [&](const std::string& layer) { options.push_back({layer, maps::layer_title(layer)}); };
    add(study::layer::presence);
    const std::array<std::string, 4> first{session::kind::death, session::kind::kill, session::kind::jump,
                                           session::kind::shot};
    for (const std::string& kind : first) {
        if (facets.kinds.contains(kind)) add(kind);
    }
    options.insert(options.end(), {{}, {study::layer::risk, "Risk of death"}, {study::layer::balance, "Kill balance"}});
    add(study::layer::reach);
    options.emplace_back();
    // The statistic is chosen elsewhere, so the option for the present number stands for whichever it is.
    const auto statistic = maps::parse_statistic(current);
    for (const std::string& number : facets.numbers) {
        if (statistic && statistic->number == number) {
            add(current);
        } else if (number.find('.') == std::string::npos || number == "kill.distance" || number == "hit.value") {
            add("mean:" + number);
        }
    }
    options.emplace_back();
    for (const std::string& kind : facets.kinds) {
        if (std::ranges::find(first, kind) == first.end()) add(maps::layer_of_events(kind));
    }
    options.push_back({study::layer::none, "Plan only"});
    layer_->offer(options, {current, maps::layer_title(current)});
}

}  // namespace footfall::desktop
