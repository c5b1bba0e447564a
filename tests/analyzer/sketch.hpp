#pragma once

#include "analyzer/maps/scene.hpp"
#include "schema/session/batch_builder.hpp"
#include "schema/session/bulk_writer.hpp"
#include "tests/support/files.hpp"

namespace footfall::test {

/// Builds a session file call by call. Positions and events go to the newest actor.
class Sketch {
public:
    session::Session& add_session(const std::string& level = "pit", const std::string& build = "v1",
                                  const session::Frame& frame = {}) {
        session_ = builder_.add_session(frame);
        session::Session& row = builder_.edit_session(session_);
        row.level = level;
        row.build = build;
        row.finished = true;
        add_actor("p" + std::to_string(session_));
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

    void position(double t, const session::Point& place, const std::string& state = "") {
        builder_.add_sample(actor_, {.t = t, .place = place, .state = builder_.state(state)});
    }

    void event(const std::string& kind, const session::Point& place, const std::string& weapon = "",
               const std::string& cause = "") {
        session::Event event{
            .actor = actor_, .kind = builder_.name(kind), .weapon = builder_.name(weapon), .place = place};
        if (!cause.empty()) event.fields.push_back({builder_.name("cause"), cause});
        builder_.add_event(event);
    }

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
        maps::PlanCache plans;
        return maps::make_scene(study(caching), view, plans);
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
