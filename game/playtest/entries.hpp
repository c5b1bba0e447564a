#pragma once

#include <string>
#include <variant>

#include "game/sim/event.hpp"

/// What a match adds to its session, as plain values that can wait for the file.
namespace footfall::playtest::entry {

/// From here on, the seat is a new actor.
struct Join {
    sim::Seat seat = 0;
    std::string name;
    std::string tester;
    const char* role = "";
    const char* team = nullptr;
};

struct Pose {
    sim::Seat seat = 0;
    double t = 0;
    glm::vec3 feet{};
    sim::Aim aim;
    const char* state = "";
    bool ends_track = false;
};

struct Happening {
    double t = 0;
    sim::Event event;
};

struct Number {
    sim::Seat seat = 0;
    double t = 0;
    const char* name = "";
    double value = 0;
};

struct Note {
    sim::Seat seat = 0;
    double t = 0;
    glm::vec3 feet{};
    std::string category;
    std::string text;
};

struct Tag {
    std::string key;
    std::string value;
};

using Any = std::variant<Join, Pose, Happening, Number, Note, Tag>;

}  // namespace footfall::playtest::entry
