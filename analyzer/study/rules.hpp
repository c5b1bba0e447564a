#pragma once

#include <functional>
#include <memory>
#include <variant>

#include "analyzer/study/area.hpp"
#include "analyzer/study/view.hpp"
#include "schema/session/level.hpp"

namespace footfall::study {

/// What one key of a filter allows. A value such as "2..5" also stands for the numbers in that range.
class Choice {
public:
    Choice(const std::string& key_as_given, Values values);

    /// Without its `!`.
    [[nodiscard]] const std::string& key() const { return key_; }
    [[nodiscard]] const Values& values() const { return values_; }
    [[nodiscard]] bool negated() const { return negated_; }

    /// Both ignore negation.
    [[nodiscard]] bool names(const std::string& text) const;
    [[nodiscard]] bool names(double number) const;

    [[nodiscard]] bool allows(const auto& value) const { return names(value) != negated_; }

private:
    std::string key_;
    Values values_;
    bool negated_;
    std::vector<Range> numbers_;
};

/// A zone in ground space. It reaches a little below itself, so that it holds the feet of whoever stands in it.
Box box_of(const session::Zone& zone, const session::Frame& frame);

/// The seconds that lead up to each event of a kind.
struct Lead {
    std::string kind;
    double seconds = 0;
};

/// Reads "death:5". Throws `ViewError`.
Lead parse_lead(const std::string& text);

/// Slower than this, an actor is idle.
inline constexpr double idle_speed_m_s = 0.2;

/// The part of a filter that picks among an actor's samples and events.
struct Rules {
    std::vector<Choice> states;
    std::vector<Choice> fields;  ///< `weapon`, and events' own fields.

    std::optional<Spans> time_s;  ///< Since the session's start.
    std::optional<Spans> after_spawn_s;
    std::vector<Lead> leads;
    std::optional<bool> idle;

    std::array<std::optional<Spans>, 3> axes;  ///< In ground space.
    std::vector<Area> areas;
    std::optional<std::vector<Box>> zones;
    /// A test that takes more than a filter knows, such as being on a floor.
    std::function<bool(const Spot&)> place_test;

    /// Throws `ViewError` for a value that the key can't take. `level` is called only for zones, and may give null.
    void add(const Choice& choice, const session::Frame& frame,
             const std::function<std::shared_ptr<const session::Level>()>& level);

    /// Whether any but `axes` looks at places.
    [[nodiscard]] bool has_shapes() const { return !areas.empty() || zones || place_test; }
    [[nodiscard]] bool within_shapes(const Spot& spot) const;
    [[nodiscard]] bool allows(const Spot& spot) const;
    [[nodiscard]] bool allows_state(const std::string& state) const;
};

ViewError nothing_matches(const Choice& choice, const std::vector<std::string>& there_is);

/// One key of a filter in plain words: "tester sam or ana", "5 s before a death".
std::string filter_text(const std::string& key, const Values& values);

}  // namespace footfall::study
