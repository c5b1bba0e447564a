#include "analyzer/findings/clues.hpp"

#include <unordered_set>

#include "analyzer/findings/habits.hpp"
#include "analyzer/study/workers.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::findings {
namespace {

void append(auto& to, const auto& from) { to.insert(to.end(), from.begin(), from.end()); }

/// Someone who gives up just after a death gave up on that. Otherwise it is where they last stood.
std::optional<Incident> quit_of(const Story& story, const Track& track, std::span<const Death> deaths) {
    constexpr double just_after_s = 10;
    const auto said = std::ranges::find(story.deeds, Deed::Kind::quit, &Deed::kind);
    const std::string* ended = story.member->entry->tag("ended");
    Incident quit{story.member};
    if (said != story.deeds.end()) {
        quit = {story.member, said->spot, said->t};
    } else if (ended != nullptr && *ended == "gave_up" && track.size() > 0 &&
               story.member->seat->actor->role != session::role::bot &&
               std::ranges::count(story.deeds, Deed::Kind::goal, &Deed::kind) == 0) {
        std::size_t k = track.size() - 1;
        while (k > 0 && track[k - 1].joined && !track.stands(k)) --k;
        quit = {story.member, track[k].spot, track[track.size() - 1].t};
    } else {
        return {};
    }
    if (!deaths.empty() && std::abs(quit.t - deaths.back().incident.t) < just_after_s)
        quit.spot = deaths.back().incident.spot;
    quit.lead_s = just_after_s + 2;
    return quit;
}

class Gatherer {
public:
    explicit Gatherer(const Play& play)
        : play_(&play), reader_(play.selection(), {.states = true, .motion = true}), is_match_(play.is_match()) {
        for (const session::Zone& zone : play.plan().level->zones)
            zones_.emplace_back(&clues_.zone_testers[zone.name], study::box_of(zone, play.plan().frame));
    }

    void add(const Story& story) {
        track_.load(reader_, *story.member);
        const Flights flights = follow_flights(story, track_, play_->solids());
        append(clues_.attempts, flights.attempts);
        append(clues_.deaths, flights.deaths);
        if (const auto quit = quit_of(story, track_, flights.deaths)) clues_.quits.push_back(*quit);
        if (!zones_.empty() || play_->plan().has_geometry())
            reader_.read(*story.member, [&](const study::Stretch& stretch) { add_footprints(stretch); });
        if (track_.size() == 0) return;
        for (std::size_t k = 0; k < track_.size(); ++k) {
            if (track_[k].joined)
                clues_.walked_m += std::sqrt(std::pow(track_[k + 1].spot.x - track_[k].spot.x, 2) +
                                             std::pow(track_[k + 1].spot.y - track_[k].spot.y, 2));
        }
        append(clues_.stuck, times_stuck(story, track_));
        append(clues_.camps, kills_from_camp(story, track_));
        append(clues_.slow, slow_frames(story, track_));
        if (!is_match_) append(clues_.lost, times_lost(story, track_));
        if (play_->plan().has_geometry()) append(clues_.astray, times_astray(story, track_, *play_));
    }

    Clues take() {
        clues_.footprints.insert(footprints_.begin(), footprints_.end());
        return std::move(clues_);
    }

private:
    /// Tracks with no times leave footprints too.
    void add_footprints(const study::Stretch& stretch) {
        study::Box bounds;
        CellId last = ~CellId{0};
        for (std::size_t k = 0; k < stretch.count; ++k) {
            bounds.include(stretch.spot(k));
            if (const CellId cell = cell_of(stretch.spot(k), Clues::footprint_m); cell != std::exchange(last, cell))
                footprints_.insert(cell);
        }
        for (const auto& [testers, box] : zones_) {
            const bool apart = box.max.x < bounds.min.x || box.min.x > bounds.max.x || box.max.y < bounds.min.y ||
                               box.min.y > bounds.max.y;
            for (std::size_t k = 0; k < stretch.count && !apart && !testers->contains(stretch.member->tester); ++k) {
                if (box.contains(stretch.spot(k))) testers->insert(stretch.member->tester);
            }
        }
    }

    const Play* play_;
    study::TrackReader reader_;
    bool is_match_;
    Track track_;
    Clues clues_;
    std::unordered_set<CellId> footprints_;
    std::vector<std::pair<std::set<std::size_t>*, study::Box>> zones_;
};

}  // namespace

Clues gather_clues(const Play& play) {
    const std::vector<Story>& stories = play.stories();
    std::vector<Clues> shares(study::track_workers(play.selection()));
    study::in_parallel(shares.size(), [&](std::size_t share) {
        Gatherer gatherer(play);
        for (std::size_t index = stories.size() * share / shares.size();
             index < stories.size() * (share + 1) / shares.size(); ++index)
            gatherer.add(stories[index]);
        shares[share] = gatherer.take();
    });
    Clues all;
    for (Clues& share : shares) {
        std::ranges::copy_if(share.attempts, std::back_inserter(all.attempts), [&](const Attempt& attempt) {
            return play.counts({attempt.member, attempt.from, attempt.time.min});
        });
        std::ranges::copy_if(share.deaths, std::back_inserter(all.deaths),
                             [&](const Death& death) { return play.counts(death.incident); });
        for (const auto list :
             {&Clues::stuck, &Clues::lost, &Clues::camps, &Clues::astray, &Clues::slow, &Clues::quits})
            std::ranges::copy_if(share.*list, std::back_inserter(all.*list),
                                 [&](const Incident& one) { return play.counts(one); });
        all.footprints.merge(share.footprints);
        for (auto& [zone, testers] : share.zone_testers) all.zone_testers[zone].merge(testers);
        all.walked_m += share.walked_m;
    }
    return all;
}

}  // namespace footfall::findings
