#pragma once

#include <map>
#include <memory>

#include "analyzer/import/options.hpp"
#include "schema/session/level.hpp"
#include "schema/session/records.hpp"

namespace footfall::import {

/// A few thousand places, spread evenly through all that were added.
class Scatter {
public:
    struct Dot {
        session::Point place;
        bool is_event;
    };

    void add(const session::Point& place, bool is_event) {
        if (--countdown_ == 0) keep({place, is_event});
    }

    [[nodiscard]] const std::vector<Dot>& dots() const { return dots_; }

private:
    void keep(const Dot& dot);

    std::vector<Dot> dots_;
    std::size_t stride_ = 1;
    std::size_t countdown_ = 1;
};

/// By build and level.
using Scatters = std::map<std::pair<std::string, std::string>, Scatter>;

/// How a log, or several alike, was read.
struct Reading {
    std::vector<std::filesystem::path> logs;
    std::string form;
    ByRole roles;
    std::vector<std::string> details;  ///< Such as "time in ms".
};

/// An adjustment of a level, and the share of the points that would land on it then.
struct Refit {
    Adjustment adjustment;
    double share = 0;
};

struct LevelFit {
    std::filesystem::path file;
    std::string contents;  ///< Such as "10,133 triangles".
    std::shared_ptr<const session::Level> level;
    double share = 0;             ///< Of the points, that land on it.
    std::optional<Refit> better;  ///< If one would fit far better.
};

/// How logs were read, for their owner to check.
struct Report {
    session::Frame frame;
    std::string frame_reason;  ///< Empty if the user gave it.
    std::vector<Reading> readings;
    bool partial = false;  ///< Whether a rehearsal stopped short of the end.
    std::size_t logs_seen_before = 0;
    std::size_t sessions = 0;
    std::size_t testers = 0;
    std::int64_t positions = 0;
    std::map<std::string, std::int64_t> events;
    std::int64_t skipped = 0;
    std::int64_t spread = 0;
    std::int64_t gaps = 0;
    std::int64_t respawns = 0;
    session::Point min = session::nowhere;
    session::Point max = session::nowhere;
    Scatter scatter;
    std::vector<LevelFit> levels;
    std::vector<std::string> warnings;
    /// For each broken log in a folder, why it was left out.
    std::vector<std::string> left_out;

    /// Adds a row's place to the extent and the scatter.
    void include(const session::Point& place, bool is_event) {
        scatter.add(place, is_event);
        for (std::size_t axis = 0; axis < 3; ++axis) {
            if (!(min[axis] <= place[axis])) min[axis] = std::fmin(min[axis], place[axis]);
            if (!(max[axis] >= place[axis])) max[axis] = std::fmax(max[axis], place[axis]);
        }
    }
};

/// "x = Position_X, ..." for each reading.
std::vector<std::string> describe_readings(const Report& report);

/// The frame, the extent, the counts and the levels, a line each.
std::vector<std::string> describe_result(const Report& report);

}  // namespace footfall::import
