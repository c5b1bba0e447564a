#pragma once

#include "analyzer/import/columns.hpp"
#include "analyzer/import/report.hpp"
#include "analyzer/import/roster.hpp"

namespace footfall::import {

/// Turns one log's rows into samples and events. It throws `Refusal`.
class Mapper {
public:
    Mapper(Columns columns, char separator, const Options& options, session::BatchBuilder& builder, Roster& roster,
           Report& report);

    /// Looks ahead at a row for how this log writes numbers and dates.
    void learn(const Row& row);

    void add(const Row& row);

    /// Returns what the log's owner should know, each naming a line.
    std::vector<std::string> finish();

private:
    /// Rows with one kind of fault.
    struct Faults {
        std::int64_t count = 0;
        std::vector<std::string> first_lines;
        std::string first_cause;

        void add(const Row& row, const std::string& cause);
    };

    [[nodiscard]] bool last_field_runs_on(const Row& row) const;
    void check_shape(const Row& row) const;
    /// Returns the column that holds no number, or `no_column`.
    std::size_t read_place(const Row& row, const std::array<std::size_t, 3>& axes, session::Point& place);
    [[nodiscard]] Identity identity(const Row& row) const;
    /// 0 for a position.
    session::NameId kind_of(const Row& row);
    [[nodiscard]] std::string complaint(const Row& row, std::size_t column, const char* wanted) const;
    void skip(const Row& row, std::size_t column, const char* wanted);
    void add_sample(const Row& row, const Roster::Seat& seat, const session::Point& place);
    void add_event(const Row& row, const Roster::Seat& seat, const session::Point& place, session::NameId kind);
    session::NameId name(std::string_view text);

    Columns columns_;
    char separator_;
    const Options& options_;
    session::BatchBuilder& builder_;
    Roster& roster_;
    Report& report_;
    NumberReader numbers_;
    TimeReader times_;

    std::vector<session::NameId> field_names_;

    struct Kind {
        std::string name;
        session::NameId id = 0;
        std::int64_t count = 0;
    };
    session::TextMap<Kind> kinds_;  ///< By spelling.
    std::pair<const std::string, Kind>* latest_kind_ = nullptr;

    std::vector<double> latest_sample_t_;  ///< By actor.
    std::int64_t rows_used_ = 0;
    std::int64_t samples_ = 0;
    Faults skipped_;
    Faults backwards_;
    Faults angleless_;
    Faults after_gaps_;
};

}  // namespace footfall::import
