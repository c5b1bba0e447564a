#include "analyzer/compare/pictures.hpp"

#include <fmt/core.h>

#include "analyzer/compare/geometry_diff.hpp"
#include "analyzer/study/summary.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::compare {
namespace {

using maps::Panel;
using maps::Scene;
using maps::Shape;
using maps::Tone;
using study::Pairing;

constexpr std::size_t most_small_maps = 24;
constexpr std::size_t most_sentences = 3;

Tone category(std::size_t index) { return {Tone::Palette::categories, index}; }

void scale_by(maps::Heat& heat, double times) {
    for (auto* values : {&heat.values, &heat.typical}) {
        for (float& value : *values) value *= static_cast<float>(times);
    }
    for (auto& [cell, amount] : heat.strays) amount *= times;
    heat.total *= times;
}

class Arranger {
public:
    Arranger(Scene& scene, const study::View& view, const Groups& groups)
        : scene_(scene), view_(view), groups_(groups), slices_(scene.panels.size() / 2) {}

    void arrange(const Verdict& verdict) {
        for (Panel& panel : scene_.panels) normalise(panel.heat, groups_.sides[panel.side]);
        if (maps::is_amount(scene_.layer))
            scene_.unit += view_.per == study::Per::minute ? " per minute" : " per tester";
        if (groups_.cut_side)
            scene_.sides[*groups_.cut_side].cautions.push_back(
                fmt::format("cut to {} a tester, to match {}",
                            study::duration_text(groups_.played_s[1 - *groups_.cut_side]), "BA"[*groups_.cut_side]));
        if (view_.pairing == Pairing::sessions) {
            show_sessions();
        } else {
            if (view_.pairing == Pairing::paths) overlay_paths();
            mark_geometry();
            mark_regions(verdict);
        }
        if (view_.pairing == Pairing::difference) subtract();
        choose_scale();
        if (view_.pairing == Pairing::swipe) stack_for_swipe();
        if (view_.pairing != Pairing::side_by_side) keep_one_side();
        state(verdict);
    }

private:
    void normalise(maps::Heat& heat, const study::Selection& of) const {
        if (!maps::is_amount(scene_.layer)) return;
        const double divisor = view_.per == study::Per::minute ? minutes_of(of) : static_cast<double>(of.testers);
        if (divisor <= 0)
            throw study::ViewError("some of these sessions have no times, so they can't be shown per minute");
        scale_by(heat, 1 / divisor);
    }

    void choose_scale() {
        std::vector<const maps::Heat*> heats;
        const bool all = view_.pairing == Pairing::side_by_side || view_.pairing == Pairing::swipe;
        for (const Panel& panel : scene_.panels) {
            if (all || panel.side == 1) heats.push_back(&panel.heat);
        }
        scene_.scale = maps::choose_scale(scene_.layer, heats, view_.scale_top, view_.pairing == Pairing::difference);
    }

    void add_outlines(std::size_t first_side, std::size_t slice, const maps::Outlines& outlines, const maps::Key& key,
                      std::string label = "") {
        if (outlines.empty()) return;
        if (std::ranges::count(scene_.keys, key) == 0) scene_.keys.push_back(key);
        for (const maps::Polyline& line : outlines) {
            for (std::size_t side = first_side; side < 2; ++side)
                scene_.panels[side * slices_ + slice].marks.push_back(
                    {.shape = key.shape, .tone = key.tone, .points = line, .text = label});
            label.clear();
        }
    }

    void mark_geometry() {
        for (std::size_t slice = 0; slice < slices_; ++slice) {
            const GeometryDiff diff = diff_geometry(*scene_.panels[slice].sheet, *scene_.panels[slices_ + slice].sheet,
                                                    scene_.canvas.from_above());
            const std::string what = scene_.canvas.from_above() ? "ground " : "space ";
            add_outlines(1, slice, diff.added, {Shape::patch, category(2), what + "added in B"});
            add_outlines(1, slice, diff.removed, {Shape::patch, category(3), what + "removed in B"});
            add_outlines(1, slice, diff.raised, {Shape::patch, category(4), "raised in B"});
            add_outlines(1, slice, diff.lowered, {Shape::patch, category(5), "lowered in B"});
        }
    }

    void mark_regions(const Verdict& verdict) {
        const bool proven = !verdict.regions.empty();
        const maps::Key key{
            proven ? Shape::outline : Shape::dashed_outline, {}, proven ? "changed" : "seen, not proven"};
        for (int number = 1; const Region& region : verdict.listed())
            add_outlines(0, region.slice, region.outline, key, std::to_string(number++));
    }

    void subtract() {
        for (std::size_t slice = 0; slice < slices_; ++slice) {
            const maps::Heat& a = scene_.panels[slice].heat;
            maps::Heat& b = scene_.panels[slices_ + slice].heat;
            for (std::size_t cell = 0; cell < b.values.size(); ++cell) b.values[cell] -= a.values[cell];
            // Too few visits on either side leave a risk's difference in doubt. Ground that B never reached is no
            // doubt.
            for (std::size_t cell = 0; cell < std::min(a.marked.size(), b.marked.size()); ++cell)
                b.marked[cell] = scene_.layer == maps::LayerKind::risk ? a.marked[cell] || b.marked[cell]
                                                                       : a.marked[cell] && b.marked[cell];
            b.total -= a.total;
            b.typical.clear();
            scene_.panels[slices_ + slice].caption.clear();
        }
        scene_.title += ", B less A";
    }

    void overlay_paths() {
        scene_.keys = {{Shape::path, category(0), "paths in A"}, {Shape::path, category(1), "paths in B"}};
        for (Panel& panel : scene_.panels) {
            for (maps::Mark& mark : panel.marks) mark.tone = category(panel.side);
        }
        for (std::size_t slice = 0; slice < slices_; ++slice) {
            Panel& both = scene_.panels[slices_ + slice];
            both.marks.insert(both.marks.begin(), scene_.panels[slice].marks.begin(), scene_.panels[slice].marks.end());
            std::ranges::fill(both.heat.values, 0.0F);
            both.heat.marked.clear();
            both.caption.clear();
        }
        scene_.layer = maps::LayerKind::none;
    }

    void stack_for_swipe() {
        for (std::size_t slice = 0; slice < slices_; ++slice) {
            scene_.panels[slices_ + slice].caption.clear();
            scene_.swiped.push_back(scene_.panels[slice]);
        }
        scene_.swipe_x = std::lerp(scene_.region.x_min, scene_.region.x_max, view_.swipe);
    }

    void show_sessions() {
        const std::vector<Panel> floors = std::exchange(scene_.panels, {});
        std::vector<maps::Stack::Slice> slices;
        for (const std::size_t side : {0U, 1U}) {
            const study::Selection& selection = groups_.sides[side];
            const std::size_t shown =
                std::min(selection.entries.size(), std::max<std::size_t>(most_small_maps / 2 / slices_, 1));
            for (const study::Entry* entry : std::span(selection.entries).first(shown)) {
                add_session(side, *entry, std::span(floors).subspan(side * slices_, slices_));
                std::ranges::copy(scene_.sides[side].stack.slices, std::back_inserter(slices));
            }
            if (shown < selection.entries.size())
                scene_.sides[side].cautions.push_back(
                    fmt::format("the first {} of {} sessions", shown, selection.entries.size()));
        }
        scene_.sides[1].stack.slices = slices;
    }

    void add_session(std::size_t side, const study::Entry& entry, std::span<const Panel> floors) {
        const study::Selection& selection = groups_.sides[side];
        std::vector<std::size_t> members;
        for (std::size_t index = 0; index < selection.members.size(); ++index) {
            if (selection.members[index].entry == &entry) members.push_back(index);
        }
        if (members.empty()) throw study::ViewError("session " + entry.label() + " has no players");
        const study::Selection own = part_of(selection, members);
        const maps::Stack& stack = scene_.sides[side].stack;
        maps::Measured measured = maps::Layer(own, view_).measure(stack, scene_.grid);
        maps::Overlays overlays = maps::make_overlays(own, view_, stack, scene_.region);
        for (const Panel& floor : floors) {
            normalise(measured.heats[floor.slice], own);
            scene_.panels.push_back({.side = 1,
                                     .slice = scene_.panels.size(),
                                     .heading = fmt::format("{}: session {}", "AB"[side], entry.label()),
                                     .caption = floors.size() > 1 ? floor.heading : study::who_played(entry),
                                     .sheet = floor.sheet,
                                     .heat = std::move(measured.heats[floor.slice]),
                                     .marks = std::move(overlays.slices[floor.slice])});
        }
        scene_.sessions.push_back(&entry);
    }

    /// B's panels stand for both.
    void keep_one_side() {
        const maps::Side a = scene_.sides.front();
        scene_.sides.erase(scene_.sides.begin());
        maps::Side& both = scene_.sides.front();
        both.caption = fmt::format("B:  {}{}{}", both.heading, maps::between_facts, both.caption);
        both.heading = fmt::format("A:  {}{}{}", a.heading, maps::between_facts, a.caption);
        for (std::string& caution : both.cautions) caution.insert(0, "B: ");
        both.cautions.reserve(both.cautions.size() + a.cautions.size());
        for (const std::string& caution : a.cautions) both.cautions.push_back("A: " + caution);
        std::erase_if(scene_.panels, [](const Panel& panel) { return panel.side == 0; });
        for (Panel& panel : scene_.panels) panel.side = 0;
    }

    void state(const Verdict& verdict) {
        scene_.title += ": ";
        scene_.title += static_cast<char>(std::tolower(verdict.headline.front())) + verdict.headline.substr(1);
        const std::vector<Region>& regions = verdict.listed();
        scene_.remarks.resize(std::min(regions.size(), most_sentences));
        for (std::size_t index = 0; index < scene_.remarks.size(); ++index)
            scene_.remarks[index] = fmt::format("{}.  {}", index + 1, regions[index].sentence);
    }

    Scene& scene_;
    const study::View& view_;
    const Groups& groups_;
    std::size_t slices_;
};

}  // namespace

study::View view_to_draw(study::View view) {
    if (view.pairing == Pairing::paths) view.overlays = {study::Overlay::paths};
    return view;
}

void arrange(Scene& scene, const study::View& view, const Groups& groups, const Verdict& verdict) {
    Arranger(scene, view, groups).arrange(verdict);
}

}  // namespace footfall::compare
