#pragma once

#include "analyzer/import/report.hpp"
#include "analyzer/import/roster.hpp"
#include "analyzer/import/survey.hpp"
#include "analyzer/import/tracks.hpp"

namespace footfall::import {

/// What only the whole of a log can show. When a reading learns one of these, the import starts again with it.
struct Lessons {
    std::optional<DecimalMark> decimal_mark;
    std::optional<DateOrder> date_order;
    bool sorted = false;   ///< Its positions must be put in time order.
    bool untimed = false;  ///< Its time never moves, so presence must count samples.
    bool operator==(const Lessons&) const = default;
};

/// A log, and all that is known of it before a reading.
struct Log {
    LogFile file;
    Survey survey;
    Lessons lessons;
    /// As it will be noted. If it was imported before, `records` and `sessions` are what that took.
    session::ImportedLog entry;
};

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
    /// Rows with one kind of fault.
    struct Faults {
        std::int64_t count = 0;
        std::vector<std::string> first_lines;
        std::string first_cause;

        /// `cause` is called only for the first.
        void add(const Row& row, auto cause);
        [[nodiscard]] std::string text(const char* what, const char* fate) const;
    };
    struct Kind {
        std::string name;
        session::NameId id = 0;
        std::optional<bool> arrives;  ///< Set for deaths and spawns.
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
    /// Returns the column that holds no number, or `no_column`.
    std::size_t read_place(const Row& row, const Axes& axes, session::Point& place);
    Time read_time(const Row& row, const Columns& columns);
    Kind& kind_for(const Row& row, Plan& plan);
    void skip(const Row& row, auto cause);
    void enter(Roster::Match& match, const Row& row, const Columns& columns);
    void add_sample(const Row& row, const Columns& columns, const Roster::Seat& seat, const session::Point& place);
    void add_event(const Row& row, Plan& plan, const Roster::Seat& seat, const session::Point& place, const Kind& kind);
    void add_fields(const Row& row, Plan& plan, session::Event& event);
    session::NameId name(std::string_view text);
    void settle_doubts(Lessons& lessons);
    void settle_order(const Tracks::Tally& tally, Lessons& lessons);
    void warn(const std::string& warning);

    const Log& log_;
    const Mapping& mapping_;
    Destination to_;
    NumberReader numbers_;
    TimeReader times_;
    TimeReader start_dates_;

    std::vector<std::unique_ptr<Plan>> plans_;  ///< By the shape's number.
    std::map<std::string, Kind> kinds_;
    /// For rows with no such column: from the file's name, or from a record that announced it.
    std::array<std::string, identity_roles.size()> usual_identity_;
    const Roster::Match* match_ = nullptr;
    Scatter* scatter_ = nullptr;
    std::vector<std::uint64_t> recent_events_;

    std::int64_t records_ = 0;
    std::int64_t last_used_record_ = 0;
    std::size_t doubted_number_line_ = 0;
    std::size_t doubted_date_line_ = 0;
    bool dated_ = false;
    Faults skipped_;
    Faults angleless_;
    Faults repeats_;
};

}  // namespace footfall::import
