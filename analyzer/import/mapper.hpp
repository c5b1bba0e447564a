#pragma once

#include "analyzer/import/report.hpp"
#include "analyzer/import/roster.hpp"
#include "analyzer/import/row_faults.hpp"
#include "analyzer/import/tracks.hpp"
#include "analyzer/import/value_reader.hpp"

namespace footfall::import {

/// Where the rows of all the logs go.
struct Destination {
    session::BatchBuilder& builder;
    Roster& roster;
    Tracks& tracks;
    Report& report;
    Scatters& scatters;
};

/// Turns one log's rows into samples and events. It throws `Refusal`.
class Mapper {
public:
    Mapper(const Log& log, const Mapping& mapping, const Destination& to);

    /// Looks ahead at rows for how this log writes numbers and dates.
    void learn(const Rows& rows);

    void add(const Row& row);

    /// Adds to the report, and returns what the log showed.
    Lessons finish();

    /// Up to the last that was used.
    [[nodiscard]] std::int64_t records() const { return last_used_record_; }

private:
    struct Kind {
        std::string name;
        session::NameId id = 0;
        std::optional<LifeChange> life;
        std::int64_t count = 0;
    };
    /// For one shape.
    struct Plan {
        Columns columns;
        bool usable = false;
        std::vector<session::NameId> field_names;
        session::TextMap<Kind*> kinds;  ///< By spelling.
        std::pair<const std::string, Kind*>* latest_kind = nullptr;
    };

    Plan& plan_for(const Shape& shape);
    void pass_over(const Row& row, const Plan& plan);
    Kind& kind_for(const Row& row, Plan& plan);
    void skip(const Row& row, auto cause);
    void enter(Roster::Match& match, const Row& row, const Columns& columns);
    void add_sample(const Row& row, const Columns& columns, const Roster::Seat& seat, const session::Point& place);
    void add_event(const Row& row, Plan& plan, const Roster::Seat& seat, const session::Point& place, const Kind& kind);
    void add_fields(const Row& row, Plan& plan, session::Event& event);
    session::NameId name(std::string_view text);
    void warn(const std::string& warning);

    const Log& log_;
    const Mapping& mapping_;
    Destination to_;
    ValueReader values_;

    std::vector<std::unique_ptr<Plan>> plans_;  ///< By the shape's number.
    std::map<std::string, Kind> kinds_;
    /// For rows with no such column: from the file's name, or from a record that announced it.
    std::array<std::string, identity_roles.size()> usual_identity_;
    const Roster::Match* match_ = nullptr;
    Scatter* scatter_ = nullptr;
    std::vector<std::uint64_t> recent_events_;

    std::int64_t records_ = 0;
    std::int64_t last_used_record_ = 0;
    bool skipped_first_for_time_ = false;
    RowFaults skipped_;
    RowFaults angleless_;
    RowFaults repeats_;
};

}  // namespace footfall::import
