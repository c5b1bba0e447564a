// Random commands on whole levels. FOOTFALL_STEPS sets how many on each, 10,000 by default.
#include "game/playtest/stage.hpp"
#include "tests/game/scene.hpp"

namespace footfall::test {
namespace {

/// The level's still brushes as bare planes, so that the check doesn't lean on Bullet.
class Brushes {
public:
    explicit Brushes(const sim::Arena& arena) {
        for (const map::Block& block : arena.blockout.blocks) {
            const bool solid = block.contents == map::Contents::solid || block.contents == map::Contents::sky ||
                               block.contents == map::Contents::clip;
            const bool moves = std::ranges::count(arena.layout.routes, block.entity, &sim::Route::entity) > 0 ||
                               arena.blockout.map.entities[block.entity].classname() == "func_prop";
            if (!solid || moves) continue;
            if (block.convex) add(block.polygons);
            for (const map::Polygon& triangle : block.polygons) {
                if (!block.convex) add_sheet(triangle);
            }
        }
    }

    [[nodiscard]] bool crossed_by(vec3 from, vec3 to) const {
        const sim::Bounds path = sim::Bounds{from, from}.joined({to, to});
        return std::ranges::any_of(solids_, [&](const Solid& solid) {
            return solid.bounds.touches(path) && solid.crossed_by(from * 32.0F, to * 32.0F);
        });
    }

private:
    struct Solid {
        sim::Bounds bounds;
        std::vector<map::Plane> planes;

        [[nodiscard]] bool crossed_by(glm::dvec3 from, glm::dvec3 to) const {
            double enter = 0;
            double leave = 1;
            for (const auto& [normal, distance] : planes) {
                const double start = glm::dot(normal, from) - distance;
                const double end = glm::dot(normal, to) - distance;
                if (start > 0 && end > 0) return false;
                if (start > 0) enter = std::max(enter, start / (start - end));
                if (end > 0) leave = std::min(leave, start / (start - end));
            }
            return enter <= leave;
        }
    };

    void add(const std::vector<map::Polygon>& polygons) {
        const map::Box box = map::bounds(polygons);
        Solid& solid = solids_.emplace_back(Solid{{sim::metres(box.min), sim::metres(box.max)}, {}});
        for (const map::Polygon& polygon : polygons) solid.planes.push_back(polygon.plane);
    }

    void add_sheet(const map::Polygon& triangle) {
        add({triangle});
        std::vector<map::Plane>& planes = solids_.back().planes;
        planes.push_back({-triangle.plane.normal, 0.01 - triangle.plane.distance});
        for (std::size_t i = 0; i < 3; ++i) {
            const glm::dvec3 outwards =
                glm::normalize(glm::cross(triangle.corners[(i + 1) % 3] - triangle.corners[i], triangle.plane.normal));
            planes.push_back({outwards, glm::dot(outwards, triangle.corners[i])});
        }
    }

    std::vector<Solid> solids_;
};

class Monkey {
public:
    sim::Command next() {
        if (one_in(15)) {
            command_ = {.forward = between(-0.4F, 1.5F),
                        .right = between(-1, 1),
                        .lean = between(-1, 1),
                        .turn = {between(-4, 4), between(-3, 3)},
                        .sprint = !one_in(4),
                        .crouch = one_in(5),
                        .fire = one_in(20),
                        .draw = one_in(10)};
        }
        command_.jump = one_in(20);
        command_.dash = one_in(20);
        return command_;
    }

    /// Harmless blasts, from rocket strength up to the tuning's top speed.
    void now_and_then_blast(sim::Match& match) {
        if (!one_in(120)) return;
        const vec3 offset(between(-0.2F, 0.2F), between(-0.2F, 0.2F), between(-0.2F, 0.2F));
        blast_ = bomb(0, between(14, 70));
        match.explode(match.players()[0].runner.body.centre() + offset, blast_, 0);
    }

    bool one_in(unsigned odds) { return random_() % odds == 0; }

private:
    float between(float least, float most) { return std::uniform_real_distribution(least, most)(random_); }

    std::mt19937 random_{7};
    sim::Command command_;
    sim::Weapon blast_;
};

/// Deaths alone would keep a goal level's tests near its start, so each leg begins at another marker.
void soak(const sim::Arena& arena, const Brushes& brushes, vec3 start, Monkey& monkey, std::int64_t steps) {
    sim::Match match(arena, {}, 1, 7, sim::Spot{start, 0});
    const sim::Runner& runner = match.players()[0].runner;
    for (std::int64_t step = 0; step < steps; ++step) {
        const vec3 before = runner.body.centre();
        monkey.now_and_then_blast(match);
        match.step(std::vector(match.players().size(), monkey.next()));
        const sim::Body& body = runner.body;
        const auto where = [&] {
            return fmt::format("step {} from {} {} {} to {} {} {}, {}", step, before.x, before.y, before.z,
                               body.centre().x, body.centre().y, body.centre().z, sim::state_name(runner));
        };
        ASSERT_LT(glm::length(match.world().collision().way_out(body).value_or(vec3())), 0.005)
            << "inside a solid at " << where();
        const bool leapt = std::ranges::any_of(match.events(), [](const sim::Event& event) {
            return event.kind == Kind::spawn || event.kind == Kind::teleport;
        });
        ASSERT_FALSE(!leapt && brushes.crossed_by(before, body.centre())) << "through a solid at " << where();
        ASSERT_FALSE(brushes.crossed_by(body.centre(), runner.eye())) << "the eye is in a solid at " << where();
    }
}

class Soak : public testing::TestWithParam<std::tuple<const char*, const char*>> {};

TEST_P(Soak, NeverEndsInsideASolidOrPassesThroughOne) {
    const auto [level, tuning] = GetParam();
    const bool ours = fs::exists(source_file("game/content/levels/" + std::string(level) + ".map"));
    const fs::path real = real_file("levels/" + std::string(level) + ".map");
    if (!ours && !fs::exists(real)) GTEST_SKIP();
    const auto stage = playtest::load_stage({ours ? level : real.string(), tuning});
    const Brushes brushes(stage->arena);
    const char* const asked = std::getenv("FOOTFALL_STEPS");
    const std::int64_t steps = asked != nullptr ? std::stoll(asked) : 10'000;
    constexpr std::int64_t leg = 1000;
    Monkey monkey;
    const auto& markers = stage->stored.markers;
    for (std::int64_t done = 0; done < steps && !HasFailure(); done += leg) {
        const session::Point place = markers[static_cast<std::size_t>(done / leg) % markers.size()].place;
        soak(stage->arena, brushes, sim::metres({place[0], place[1], place[2]}), monkey, leg);
    }
}

INSTANTIATE_TEST_SUITE_P(
    Levels, Soak,
    testing::Combine(testing::Values("foundry", "course_v1", "course_v2", "sewer", "flip", "lqdm11", "lqdm12", "lqdm13",
                                     "dm4", "aggressor", "am_underworks"),
                     testing::Values("parkour", "classic")),
    [](const auto& tried) { return std::string(std::get<0>(tried.param)) + '_' + std::get<1>(tried.param); });

}  // namespace
}  // namespace footfall::test
