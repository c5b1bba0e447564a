#include "analyzer/import/survey.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "analyzer/import/guesses.hpp"
#include "analyzer/import/records/names.hpp"
#include "analyzer/import/refusal.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::import {
namespace {

constexpr std::size_t rows_surveyed = 1000;

class Surveyor {
public:
    Surveyor(const LogFile& log, const Mapping& mapping)
        : log_(log),
          mapping_(mapping),
          reader_(open_log(log.path, mapping.columns)),
          rows_(first_rows(*reader_)),
          samples_(samples_of(rows_)) {}

    Survey survey() {
        survey_.form = reader_->form();
        survey_.frame = reader_->engine_frame();
        for (const auto& [name, cells] : samples_) survey_.names.push_back(name);
        habits_.position = owner_named(mapping_.position);
        habits_.ticks_per_second = mapping_.ticks_per_second;
        for (const auto& [role, name] : mapping_.columns) fix(role, name);
        if (mapping_.frame && mapping_.frame->name.starts_with("2d") && cells_of(find_name("z")).empty())
            habits_.fixed.emplace(Role::z, "");
        assign();
        habits_.preferred = guess_roles(samples_, survey_.roles);
        assign();
        if (placed_.empty()) refuse_placeless();
        settle_places();
        settle_kind();
        settle_time();
        read_engine_column();
        survey_.habits = habits_;
        return survey_;
    }

private:
    [[nodiscard]] std::span<const std::string_view> cells_of(const std::string& name) const {
        const auto found = std::ranges::find(samples_, name, &Samples::value_type::first);
        return found == samples_.end() ? std::span<const std::string_view>() : found->second;
    }

    /// A column by its name in any style, or "".
    [[nodiscard]] std::string find_name(const std::string& wanted) const {
        if (std::ranges::count(samples_, wanted, &Samples::value_type::first) > 0) return wanted;
        const std::string plain = meaning_of(wanted).plain;
        const auto found = std::ranges::find_if(samples_, [&](const auto& column) {
            const Meaning meaning = meaning_of(column.first);
            return !plain.empty() && (meaning.plain == plain || meaning.unwrapped == plain);
        });
        return found == samples_.end() ? "" : found->first;
    }

    /// A column that this log lacks may be in another, so it is no fault here.
    void fix(Role role, const std::string& wanted) {
        std::string name;
        for (const std::string& form : {wanted, "column " + wanted}) {
            if (name.empty()) name = find_name(form);
            if (name.empty() && role <= Role::z) name = find_name(fmt::format("{}.{}", form, name_of(role)));
        }
        const double number = plain_number(wanted).value_or(0);
        if (name.empty() && number >= 1 && number <= static_cast<double>(samples_.size()))
            name = samples_[static_cast<std::size_t>(number) - 1].first;
        if (wanted.empty() || !name.empty()) habits_.fixed[role] = wanted.empty() ? "" : name;
    }

    /// Gives every shape its roles under the habits so far.
    void assign() {
        columns_.clear();
        placed_.clear();
        survey_.roles.clear();
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            const Row row = rows_[i];
            if (row.shape == nullptr) continue;
            if (!columns_.contains(row.shape)) add_shape(row);
            if (columns_[row.shape].has_position()) placed_.push_back(row);
        }
        // Where nothing has a position yet, the other roles still tell the guesser what is left.
        for (std::size_t i = 0; placed_.empty() && i < rows_.size(); ++i) {
            if (rows_[i].shape != nullptr) return note_roles(*rows_[i].shape);
        }
    }

    void add_shape(const Row& row) {
        try {
            columns_[row.shape] = find_columns(*row.shape, habits_);
        } catch (const Refusal& refusal) {
            throw Refusal(refusal.what(), row.shape->number == 0 ? 0 : row.line);
        }
        for (const std::string& owner : place_owners(*row.shape)) survey_.owners.insert(owner_named(owner));
        if (columns_[row.shape].has_position()) note_roles(*row.shape);
    }

    void note_roles(const Shape& shape) {
        const Columns& columns = columns_[&shape];
        for (std::size_t role = 0; role < role_names.size(); ++role) {
            if (columns.by_role[role] != no_column)
                survey_.roles.emplace(static_cast<Role>(role), shape.names[columns.by_role[role]]);
        }
    }

    [[noreturn]] void refuse_placeless() const {
        if (rows_.size() == 0) throw Refusal("there are no rows of data");
        if (samples_.empty()) throw Refusal(fmt::format("no row is usable: {}", rows_[0][0]), rows_[0].line);
        for (const auto& [role, name] : mapping_.columns) {
            if (role <= Role::z && !habits_.fixed.contains(role)) throw Refusal(no_such("column", name, survey_.names));
        }
        for (const auto& [name, cells] : samples_) {
            const std::string_view cell = cells.empty() ? "" : cells[0];
            if (cell.starts_with('(') && std::ranges::count(cell, ',') > 3 &&
                cell.find_first_of(". ") == std::string_view::npos) {
                throw Refusal(
                    fmt::format("in '{:.40}', decimal commas can't be told from the commas between the axes; log with "
                                "decimal points",
                                cell));
            }
        }
        std::vector<std::string> columns;
        columns.reserve(samples_.size());
        const bool headless = samples_[0].first == "column 1";
        for (const auto& [name, cells] : samples_) {
            columns.push_back(headless ? fmt::format("{} '{:.30}'", columns.size() + 1, cells.empty() ? "" : cells[0])
                                       : fmt::format("'{:.40}'", name));
        }
        throw Refusal(fmt::format("found no position; {} {}. Say which hold it with --column x={} --column y={}",
                                  headless ? "there is no header, and the columns start" : "the columns are",
                                  study::listed(columns, 20), headless ? "NUMBER" : "NAME",
                                  headless ? "NUMBER" : "NAME"));
    }

    void settle_places() {
        std::array<std::size_t, 3> rows_with{};
        for (const Row& row : placed_) {
            for (std::size_t axis = 0; axis < 3; ++axis)
                rows_with[axis] += columns_[row.shape].by_role[axis] != no_column ? 1U : 0U;
        }
        for (std::size_t axis = 0; axis < 3; ++axis) habits_.axes[axis] = 2 * rows_with[axis] >= placed_.size();
        for (const auto& [shape, columns] : columns_) {
            if (columns.other_place[0] == no_column) continue;
            survey_.other_end = shape->names[columns.other_place[0]];
            if (const std::string owner = meaning_of(survey_.other_end).owner; !owner.empty())
                habits_.other_ends.insert(owner);
        }
        assign();
    }

    void settle_kind() {
        const auto kind = survey_.roles.find(Role::kind);
        if (kind != survey_.roles.end() && !habits_.fixed.contains(Role::kind) && is_vague_kind(kind->second)) {
            const std::string otherwise = kind_of("", *placed_[0].shape, log_, mapping_);
            const auto cells = cells_of(kind->second);
            habits_.vague_kinds_are_fields =
                !otherwise.empty() && otherwise != "event" &&
                (mapping_.kind.empty() ||
                 std::ranges::none_of(std::set(cells.begin(), cells.end()), sounds_like_a_kind));
            assign();
        }
        std::set<std::pair<const Shape*, std::string_view>> spellings;
        for (const Row& row : placed_) spellings.emplace(row.shape, row[columns_[row.shape][Role::kind]]);
        survey_.has_samples = std::ranges::any_of(
            spellings, [&](const auto& each) { return kind_of(each.second, *each.first, log_, mapping_).empty(); });
        // With no tracks to tell apart, an entity's id is more use as a field.
        const auto actor = survey_.roles.find(Role::actor);
        if (!survey_.has_samples && actor != survey_.roles.end() &&
            !meaning_of(actor->second).plain.starts_with("actor")) {
            habits_.fixed.emplace(Role::actor, "");
            assign();
        }
    }

    void settle_time() {
        if (!habits_.fixed.contains(Role::t)) {
            prefer_a_time_that_all_have();
            consider_ticks();
            assign();
        }
        const auto time = survey_.roles.find(Role::t);
        if (time == survey_.roles.end()) return;
        const auto cells = cells_of(time->second);
        const bool is_date = !cells.empty() && plain_number(cells[0]).value_or(0) >= 1e9;
        survey_.ticks_per_second = habits_.ticks_per_second ? habits_.ticks_per_second : time_unit_named(time->second);
        if (survey_.ticks_per_second || is_date) return;
        if (counts_ticks(time->second))
            throw Refusal(
                fmt::format("'{}' counts ticks or frames; say how many make a second with --tick-rate", time->second));
        // No game samples positions this seldom, but at a round quarter of a minute.
        const double step = usual_whole_step(cells).value_or(0);
        if (survey_.has_samples && step > 15 && step != 30 && step != 60) {
            survey_.ticks_per_second = habits_.ticks_per_second = 1000;
            survey_.notes.push_back(
                fmt::format("'{}' rises by about {} a row, so it was read as milliseconds; if it isn't, give "
                            "--time-unit or --tick-rate",
                            time->second, step));
        }
    }

    /// Two kinds of record with different clocks wouldn't line up.
    void prefer_a_time_that_all_have() {
        for (const auto& [shape, columns] : columns_) {
            if (!columns.has_position() || !columns.has(Role::t)) continue;
            const std::string& name = shape->names[columns[Role::t]];
            const auto has_it = [&](const Row& row) {
                return std::count(row.shape->names.begin(),
                                  row.shape->names.begin() + static_cast<std::ptrdiff_t>(row.shape->own), name) > 0;
            };
            if (!habits_.preferred.contains(Role::t) && std::ranges::all_of(placed_, has_it))
                habits_.preferred[Role::t] = name;
        }
    }

    void consider_ticks() {
        const auto ticks = std::ranges::find_if(samples_, [](const auto& column) {
            return counts_ticks(column.first) && !column.second.empty() && plain_number(column.second[0]);
        });
        if (ticks == samples_.end()) return;
        const bool timed = survey_.roles.contains(Role::t);
        if (const auto rate = cells_of(find_name("tick rate")); !timed && !habits_.ticks_per_second && !rate.empty()) {
            if (const double hertz = plain_number(rate[0]).value_or(0); hertz > 0) habits_.ticks_per_second = hertz;
        }
        const double rate = habits_.ticks_per_second.value_or(0);
        const bool rate_is_for_ticks = rate > 0 && (!timed || (rate != 1 && rate < 1000));
        if (rate_is_for_ticks || (!timed && plain_number(ticks->second[0]).value_or(0) > 1e17)) {
            habits_.preferred[Role::t] = ticks->first;
        } else if (!timed) {
            survey_.notes.push_back(fmt::format(
                "'{}' isn't used as the time, so presence counts samples; say how many make a second with --tick-rate",
                ticks->first));
        }
    }

    void read_engine_column() {
        for (const char* name : {"frame", "engine"}) {
            if (const auto cells = cells_of(find_name(name)); !cells.empty()) {
                if (const auto frame = session::find_frame(lower_cased(cells[0]))) {
                    survey_.frame = frame;
                    habits_.unused.insert(find_name(name));
                }
            }
        }
    }

    const LogFile& log_;
    const Mapping& mapping_;
    std::unique_ptr<LogReader> reader_;
    Rows rows_;
    Samples samples_;
    Survey survey_;
    Habits habits_;

    struct ByNumber {
        bool operator()(const Shape* a, const Shape* b) const { return a->number < b->number; }
    };
    std::map<const Shape*, Columns, ByNumber> columns_;
    std::vector<Row> placed_;  ///< The rows whose shape has a position.
};

}  // namespace

Rows first_rows(LogReader& reader) {
    std::optional<Rows> rows = reader.read();
    while (rows && rows->size() == 0) rows = reader.read();
    if (!rows) return {};
    // Spread over the stretch in runs, so that a log that opens with other things still shows its positions.
    const std::size_t stride = rows->size() / rows_surveyed + 1;
    std::size_t index = 0;
    std::erase_if(rows->records, [&](const Rows::Record& /*record*/) { return index++ / 100 % stride != 0; });
    return std::move(*rows);
}

Survey survey_log(const LogFile& log, const Mapping& mapping) { return Surveyor(log, mapping).survey(); }

std::string kind_of(std::string_view spelling, const Shape& shape, const LogFile& log, const Mapping& mapping) {
    std::string kind = lower_cased(trimmed(spelling.empty() ? mapping.kind : spelling));
    const auto label = log.labels.find(Role::kind);
    if (kind.empty()) kind = kind_named(shape.array);
    if (spelling.empty() && mapping.kind.empty() && label != log.labels.end() && (kind.empty() || kind == "event"))
        kind = label->second;
    if (const auto renamed = mapping.renames.find(kind); renamed != mapping.renames.end()) kind = renamed->second;
    return kind == "position" ? "" : kind;
}

}  // namespace footfall::import
