#pragma once

#include <glm/vec2.hpp>

#include "game/client/view_mode.hpp"
#include "game/sim/runner.hpp"

namespace footfall::client {

/// What the player's hands did since the last step.
struct Hands {
    glm::vec2 keys{};   ///< Right and up: the stick, or D less A and W less S.
    glm::vec2 mouse{};  ///< Right and up, in pixels at the usual sensitivity.
    sim::Command buttons;
    std::optional<std::size_t> card;  ///< Which of those in the hand to hold.
};

/// One rule serves every view: the keys move, and the mouse aims, as the main picture shows. So from the eyes W is
/// ahead, and from the side D is to the right of the screen, W is away from it, and the mouse swings the aim round
/// the figure.
class Controls {
public:
    sim::Command command(const Hands& hands, ViewMode view, const sim::Runner& runner);

    /// The turn that mouse motion makes in first person.
    static sim::Aim turn_for(glm::vec2 mouse);

private:
    /// Where the side view aims, from the figure. It starts where the figure was looking.
    std::optional<glm::vec2> pointer_;
};

}  // namespace footfall::client
