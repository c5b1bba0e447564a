#include "game/client/drawing/effects.hpp"

#include "game/client/drawing/models.hpp"

namespace footfall::client {
namespace {

using glm::vec3;

/// Fragments fly out along a spiral that covers a sphere evenly, turned by the effect's time.
void add_fragments(Mesh& mesh, const Effect& effect, float age_s, int count, float speed_m_s, float size_m,
                   Finish finish) {
    const auto turn_deg = static_cast<float>(std::fmod(effect.at_s * 7919, 360));
    for (int i = 0; i < count && size_m > 0; ++i) {
        const auto place = static_cast<float>(i);
        const vec3 way = sim::Aim{turn_deg + 137.5F * place,
                                  glm::degrees(std::asin(1 - 1.6F * (place + 0.5F) / static_cast<float>(count)))}
                             .direction();
        add_spark(mesh, effect.place + way * (speed_m_s * age_s) - vec3(0, 0, 6 * age_s * age_s), size_m,
                  500 * age_s + 40 * place, effect.colour, finish);
    }
}

}  // namespace

void add_effect(Cast& cast, const Effect& effect, double now_s) {
    const auto age_s = static_cast<float>(now_s - effect.at_s);
    const auto left = [&](double length_s) { return fading(now_s, effect.at_s, length_s); };
    switch (effect.kind) {
        case Effect::Kind::tracer:
            if (left(effect.size) > 0)
                add_beam(cast.moving, effect.from, effect.place, (0.008F + 0.04F * effect.size) * left(effect.size),
                         effect.colour);
            break;
        case Effect::Kind::impact:
            add_fragments(cast.moving, effect, age_s, 5, 3.5F, 0.04F * left(0.25), Finish::glow);
            break;
        case Effect::Kind::shatter:
            add_fragments(cast.moving, effect, age_s, 14, 3, 0.14F * left(0.8), Finish::plain);
            break;
        case Effect::Kind::blast: {
            const float fire = left(0.3);
            const float smoke = left(0.55);
            if (fire > 0)
                add_ball(cast.moving, effect.place, effect.size * 1.1F * fire * (1.1F - fire),
                         {1, 0.6F + 0.4F * fire, 0.15F + 0.6F * fire}, Finish::glow);
            if (smoke > 0)
                add_ball(cast.translucent, effect.place, effect.size * 0.55F * (1 - smoke * smoke * smoke),
                         glm::mix(vec3(0.35F), vec3(1, 0.5, 0.1), smoke), smoke > 0.4F ? Finish::water : Finish::veil);
            add_fragments(cast.moving, effect, age_s, 10, 11, 0.08F * smoke, Finish::glow);
            break;
        }
    }
}

}  // namespace footfall::client
