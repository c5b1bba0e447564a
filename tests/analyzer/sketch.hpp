#pragma once

#include "analyzer/maps/scene.hpp"
#include "schema/session/batch_builder.hpp"
#include "schema/session/bulk_writer.hpp"
#include "tests/support/files.hpp"

namespace footfall::test {

/// What an event may have besides its kind, time and place.
struct Extras {
    std::string weapon;
    session::Point other_place = session::nowhere;
    double value = session::unlogged;
    std::map<std::string, std::variant<double, std::string>> fields;
    session::ActorId other_actor = 0;
};

/// NaN outside the heat's lattice.
inline double value_at(const maps::Heat& heat, double x, double y) {
    const auto cell = heat.lattice.cell_at({x, y});
    return cell ? heat.values[*cell] : session::unlogged;
}

/// Builds a session file call by call. Positions and events go to the newest actor.
class Sketch {
public:
    session::Session& add_session(const std::string& level = "pit", const std::string& build = "v1",
                                  const session::Frame& frame = {}, bool with_actor = true) {
        session_ = builder_.add_session(frame);
        session::Session& row = builder_.edit_session(session_);
        row.level = level;
        row.build = build;
        row.finished = true;
        if (with_actor) add_actor("p" + std::to_string(session_));
        return row;
    }

    void add_actor(const std::string& tester, const std::string& role = "human") {
        actor_ = builder_.add_actor(session_, tester);
        builder_.edit_actor(actor_).tester = tester;
        builder_.edit_actor(actor_).role = role;
    }

    void set_level(const session::Level& level) {
        builder_.set_level(session_, std::make_shared<session::Level>(level));
    }

    void position(double t, const session::Point& place, const std::string& state = "",
                  double yaw = session::unlogged) {
        builder_.add_sample(actor_, {.t = t, .place = place, .yaw = yaw, .state = builder_.state(state)});
    }

    /// A sample every tenth of a second, from one end to the other, and then a break.
    void walk(double from_s, double to_s, const session::Point& from, const session::Point& to,
              const std::string& state = "") {
        const auto steps = static_cast<int>(std::lround((to_s - from_s) * 10));
        for (int step = 0; step <= steps; ++step) {
            const auto along = [&](std::size_t axis) { return from[axis] + (to[axis] - from[axis]) * step / steps; };
            position(from_s + step / 10.0, {along(0), along(1), along(2)}, state);
        }
        builder_.add_break(actor_);
    }

    void break_track() { builder_.add_break(actor_); }

    void reading(double t, const std::string& name, double value) {
        builder_.add_reading(actor_, builder_.name(name), {t, value});
    }

    void event(double t, const std::string& kind, const session::Point& place, const Extras& extras = {}) {
        session::Event event{.actor = actor_,
                             .kind = builder_.name(kind),
                             .weapon = builder_.name(extras.weapon),
                             .other_actor = extras.other_actor,
                             .t = t,
                             .place = place,
                             .other_place = extras.other_place,
                             .value = extras.value};
        event.fields.reserve(extras.fields.size());
        for (const auto& [name, value] : extras.fields) event.fields.push_back({builder_.name(name), value});
        builder_.add_event(event);
    }

    void event(const std::string& kind, const session::Point& place, const std::string& weapon = "",
               const std::string& cause = "") {
        Extras extras{.weapon = weapon};
        if (!cause.empty()) extras.fields["cause"] = cause;
        event(session::unlogged, kind, place, extras);
    }

    [[nodiscard]] const Folder& folder() const { return folder_; }

    /// Ends the sketch.
    const fs::path& file() {
        if (!fs::exists(file_)) {
            session::BulkWriter writer(file_);
            writer.write(builder_.take_all());
            writer.finish();
        }
        return file_;
    }

    study::Study study(study::Caching caching = study::Caching::stream) {
        study::Study opened;
        EXPECT_THAT(opened.open(std::array{file()}, caching), testing::IsEmpty());
        return opened;
    }

    maps::Scene scene(const study::View& view, study::Caching caching = study::Caching::stream) {
        maps::Atlas atlas;
        return maps::make_scene(study(caching), view, atlas);
    }

    /// Of the first panel.
    double total(const study::View& view) { return scene(view).panels[0].heat.total; }

private:
    Folder folder_;
    fs::path file_ = folder_ / "sketch.db";
    session::BatchBuilder builder_{{}};
    session::SessionId session_ = 0;
    session::ActorId actor_ = 0;
};

}  // namespace footfall::test
