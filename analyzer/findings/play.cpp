#include "analyzer/findings/play.hpp"

#include "analyzer/findings/clusters.hpp"
#include "analyzer/study/events.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::findings {
namespace {

namespace kind = session::kind;

/// What a kind of event is to the detectors, and the fields that they read of it.
struct Meaning {
    Deed::Kind kind = Deed::Kind::other;
    const char* name_field = nullptr;
    const char* detail_field = nullptr;
};

Meaning meaning_of(std::string_view name) {
    using enum Deed::Kind;
    static const std::map<std::string_view, Meaning> meanings{{kind::spawn, {spawn}},
                                                              {"respawn", {spawn}},
                                                              {kind::jump, {jump, "jump_kind", "outcome"}},
                                                              {kind::death, {death, "cause"}},
                                                              {kind::kill, {kill}},
                                                              {kind::pickup, {pickup, "item"}},
                                                              {kind::draw, {draw}},
                                                              {kind::swap, {draw}},
                                                              {kind::checkpoint, {checkpoint, "name"}},
                                                              {kind::goal, {goal}},
                                                              {kind::note, {note, "category", "text"}},
                                                              {"gave_up", {quit}},
                                                              {"give_up", {quit}},
                                                              {"dash", {move}},
                                                              {"slide", {move}},
                                                              {"vault", {move}},
                                                              {"wall_run", {move}},
                                                              {"pad", {move}},
                                                              {"gravity", {move}},
                                                              {"knockback", {move}},
                                                              {"land", {move}},
                                                              {"crouch", {move}}};
    const auto found = meanings.find(name);
    return found == meanings.end() ? Meaning() : found->second;
}

bool is_harm(std::string_view name) {
    return name == "damage" || name == "receive_damage" || name == "hurt" || name == kind::death;
}

void put_in_order(Story& story) {
    std::ranges::stable_sort(story.deeds, {},
                             [](const Deed& deed) { return std::isnan(deed.t) ? study::endless : deed.t; });
    for (std::vector<double>* times : {&story.shots_t, &story.hurt_t}) {
        std::erase_if(*times, [](double t) { return std::isnan(t); });
        std::ranges::sort(*times);
    }
    // Some games log a death again while the body settles.
    constexpr double settling_s = 2.5;
    std::optional<Deed> last_death;
    std::erase_if(story.deeds, [&](const Deed& deed) {
        if (deed.kind == Deed::Kind::spawn) last_death.reset();
        if (deed.kind != Deed::Kind::death) return false;
        const std::optional<Deed> before = std::exchange(last_death, deed);
        return before && deed.t - before->t <= settling_s && study::distance(deed.spot, before->spot) < 1;
    });
}

}  // namespace

bool Story::fired_within(const study::Range& time) const {
    const auto next = std::ranges::lower_bound(shots_t, time.min);
    return next != shots_t.end() && *next <= time.max;
}

Play::Play(const study::Selection& selection, const study::Selection& picked, std::shared_ptr<const maps::Plan> plan)
    : selection_(&selection), picked_(&picked), plan_(std::move(plan)), solids_(*plan_->level, plan_->frame) {
    stories_.reserve(selection.members.size());
    for (const Member& member : selection.members) {
        stories_.push_back({.member = &member});
        for (const std::size_t run : member.seat->runs)
            has_timed_tracks_ = has_timed_tracks_ || member.catalog().runs[run].timed;
    }
    read_events();
    read_numbers();
}

void Play::read_events() {
    const study::Selection::Part* part = nullptr;
    study::for_each_logged_event(*selection_, {}, [&](const session::Event& event, std::size_t index) {
        Story& story = stories_[index];
        const study::Happening happening{&event, story.member};
        if (part == nullptr || part->source != &story.member->source())
            part = &*std::ranges::find(selection_->parts, &story.member->source(), &study::Selection::Part::source);
        const auto other = part->members.find(event.other_actor);
        const bool of_another = other != part->members.end() && other->second != index;
        const std::string& name = happening.kind();
        if (name == kind::shot) {
            story.shots_t.push_back(event.t);
            if (event.weapon != 0) ++story.shots[happening.weapon()];
            return;
        }
        if (name == kind::hit && of_another) stories_[other->second].hurt_t.push_back(event.t);
        if (is_harm(name)) story.hurt_t.push_back(event.t);
        const auto spot = happening.place(study::End::actor);
        if (!spot || name == kind::hit || name == "impact" || name == "blast") return;
        const Meaning meaning = meaning_of(name);
        const auto field = [&](const char* key) {
            return key == nullptr ? std::string_view() : keep(happening.field(key));
        };
        const auto other_end = happening.place(study::End::other);
        const bool had_killer =
            event.other_actor != event.actor &&
            (event.other_actor != 0 || other_end || (event.weapon != 0 && !is_pit(happening.weapon())));
        story.deeds.push_back({meaning.kind, meaning.kind == Deed::Kind::death ? had_killer : of_another, event.t,
                               *spot, other_end, event.value, happening.weapon(), field(meaning.name_field),
                               field(meaning.detail_field)});
        kinds_.insert(meaning.kind);
    });
    std::ranges::for_each(stories_, put_in_order);
}

void Play::read_numbers() {
    for (const study::Selection::Part& part : selection_->parts) {
        const session::NameId push = part.source->catalog().names.find("push");
        const session::NameId frames = part.source->catalog().names.find("frame_ms");
        if (push == 0 && frames == 0) continue;
        part.source->for_each_series([&](const session::SeriesRun& run) {
            const auto member = part.members.find(run.actor);
            if (member == part.members.end() || (run.name != push && run.name != frames)) return;
            Story& story = stories_[member->second];
            std::ranges::copy(run.readings(), std::back_inserter(run.name == push ? story.push : story.frame_ms));
        });
    }
    for (Story& story : stories_) {
        for (auto* readings : {&story.push, &story.frame_ms})
            std::ranges::stable_sort(*readings, {}, &session::Reading::t);
    }
}

bool Play::is_match() const {
    const std::string* mode = selection_->entries.front()->tag("mode");
    if (mode != nullptr && (*mode == "deathmatch" || *mode == "waves")) return true;
    const auto killed_a_tester = [](const Deed& deed) { return deed.kind == Deed::Kind::kill && deed.by_another; };
    return !logs(Deed::Kind::goal) && std::ranges::any_of(stories_, [&](const Story& story) {
        return std::ranges::any_of(story.deeds, killed_a_tester);
    });
}

bool Play::counts(const Incident& incident) const {
    const auto& times =
        picked_->members[static_cast<std::size_t>(incident.member - selection_->members.data())].event_times;
    return counts(incident.spot) && (!times || times->contains(incident.t));
}

void Play::for_each(Deed::Kind kind, const std::function<void(const Story&, const Deed&)>& visit) const {
    for (const Story& story : stories_) {
        for (const Deed& deed : story.deeds) {
            if (deed.kind == kind && counts({story.member, deed.spot, deed.t})) visit(story, deed);
        }
    }
}

Finding Play::finding(Kind kind, std::vector<Incident> moments) const {
    Finding found = finding(kind, middle_of(moments), testers_in(moments));
    found.moments = std::move(moments);
    return found;
}

Finding Play::finding(Kind kind, const Spot& spot, std::int64_t testers) const {
    return {.kind = kind,
            .spot = spot,
            .place = maps::name_place(*plan_, spot),
            .testers = testers,
            .of_testers = this->testers()};
}

}  // namespace footfall::findings
