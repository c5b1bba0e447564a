#include "analyzer/study/rules.hpp"

#include <fmt/format.h>

#include "analyzer/study/wording.hpp"

namespace footfall::study {
namespace {

constexpr double zone_slack_m = 0.1;
/// So that a place at the very end of a range is in it, whatever rounding has done.
constexpr double range_slack_m = 1e-9;

bool is_axis(const std::string& key) { return key == "x" || key == "y" || key == "z"; }

Spans spans_of(const Choice& choice, double scale = 1, double slack = 0) {
    std::vector<Range> ranges;
    ranges.reserve(choice.values().size());
    for (const std::string& value : choice.values()) {
        const auto range = parse_range(value);
        if (!range || value.find("..") == std::string::npos)
            throw ViewError(fmt::format("{}={} must be a range such as 2..5, 2.. or ..5", choice.key(), value));
        ranges.push_back({range->min * scale - slack, range->max * scale + slack});
    }
    return Spans(std::move(ranges));
}

std::vector<Box> zones_of(const Choice& choice, const session::Level& level, const session::Frame& frame) {
    std::vector<Box> boxes;
    Values names;
    for (const session::Zone& zone : level.zones) {
        names.insert(zone.name);
        if (choice.names(zone.name)) boxes.push_back(box_of(zone, frame));
    }
    if (boxes.empty()) throw nothing_matches(choice, {names.begin(), names.end()});
    return boxes;
}

std::optional<bool> idle_of(const Choice& choice) {
    for (const std::string& value : choice.values()) {
        if (value != "yes" && value != "no") throw ViewError("idle=" + value + " must be idle=no or idle=yes");
    }
    return choice.values().size() == 1 ? std::optional(choice.names("yes")) : std::nullopt;
}

std::string range_in_words(const std::string& value, const std::function<std::string(double)>& number) {
    const auto range = parse_range(value);
    if (!range || value.find("..") == std::string::npos) return value;
    if (std::isinf(range->min) && std::isinf(range->max)) return "any";
    if (std::isinf(range->min)) return "up to " + number(range->max);
    if (std::isinf(range->max)) return "from " + number(range->min);
    return number(range->min) + " to " + number(range->max);
}

std::string value_in_words(const std::string& key, const std::string& value) {
    if (key == key::time || key == key::after_spawn) return range_in_words(value, duration_text);
    const std::size_t colon = value.rfind(':');
    if (key == key::before && colon != std::string::npos)
        return fmt::format("the {} s before each {}", value.substr(colon + 1), value.substr(0, colon));
    return range_in_words(value, [](double number) { return fmt::format("{:g}", number); });
}

}  // namespace

Choice::Choice(const std::string& key_as_given, Values values)
    : key_(key_as_given), values_(std::move(values)), negated_(key_as_given.ends_with('!')) {
    if (negated_) key_.pop_back();
    for (const std::string& value : values_) {
        if (const auto range = parse_range(value)) numbers_.push_back(*range);
    }
}

bool Choice::names(const std::string& text) const {
    if (values_.contains(text)) return true;
    // Long ids that differ in their last digits would be one number, so text is read as one only for a range.
    const auto number = numbers_.empty() ? std::nullopt : parse_number(text);
    return number && std::ranges::any_of(
                         numbers_, [&](const Range& range) { return range.length() > 0 && range.contains(*number); });
}

bool Choice::names(double number) const {
    return std::ranges::any_of(numbers_, [&](const Range& range) { return range.contains(number); });
}

Box box_of(const session::Zone& zone, const session::Frame& frame) {
    Box box{to_ground(frame, zone.min), to_ground(frame, zone.max)};
    box.min.height -= zone_slack_m;
    return box;
}

Lead parse_lead(const std::string& text) {
    const std::size_t colon = text.rfind(':');
    const double seconds = colon == std::string::npos ? 0 : parse_number(text.substr(colon + 1)).value_or(0);
    if (seconds <= 0 || colon == 0)
        throw ViewError("before=" + text + " must be a kind of event and some seconds, such as before=death:5");
    return {text.substr(0, colon), seconds};
}

void Rules::add(const Choice& choice, const session::Frame& frame,
                const std::function<std::shared_ptr<const session::Level>()>& level) {
    const std::string& key = choice.key();
    const auto zoned = key == key::zone ? level() : nullptr;
    if (key == key::state) return states.push_back(choice);
    if (key == key::time) {
        time_s = spans_of(choice);
    } else if (key == key::after_spawn) {
        after_spawn_s = spans_of(choice);
    } else if (key == key::before) {
        std::ranges::transform(choice.values(), std::back_inserter(leads), parse_lead);
    } else if (key == key::idle) {
        idle = idle_of(choice);
    } else if (is_axis(key)) {
        axes[swap_axis(frame, static_cast<std::size_t>(key[0] - 'x'))] =
            spans_of(choice, frame.metres_per_unit, range_slack_m);
    } else if (key == key::region) {
        for (const std::string& value : choice.values()) areas.push_back(parse_area(value, frame));
    } else if (zoned && !zoned->zones.empty()) {
        zones = zones_of(choice, *zoned, frame);
    } else {
        return fields.push_back(choice);
    }
    if (choice.negated()) throw ViewError(fmt::format("{0}!= can't be used; give {0}= what to keep", key));
}

bool Rules::within_shapes(const Spot& spot) const {
    const auto holds = [&](const auto& shape) { return shape.contains(spot); };
    return (areas.empty() || std::ranges::any_of(areas, holds)) && (!zones || std::ranges::any_of(*zones, holds)) &&
           (!place_test || place_test(spot));
}

bool Rules::allows(const Spot& spot) const {
    for (std::size_t axis = 0; axis < axes.size(); ++axis) {
        if (const auto& spans = axes[axis]; spans && !spans->contains(spot.along(axis))) return false;
    }
    return within_shapes(spot);
}

bool Rules::allows_state(const std::string& state) const {
    return std::ranges::all_of(states, [&](const Choice& choice) { return choice.allows(state); });
}

ViewError nothing_matches(const Choice& choice, const std::vector<std::string>& there_is) {
    return ViewError{fmt::format(
        "nothing matches {}{}={}; {}{}", choice.key(), choice.negated() ? "!" : "", fmt::join(choice.values(), " or "),
        there_is.empty() ? "these sessions have no " + choice.key() : "there is " + listed(there_is, 30),
        choice.values().empty() ? "" : did_you_mean(*choice.values().begin(), there_is))};
}

std::string filter_text(const std::string& key, const Values& values) {
    if (key == key::region) return "in the marked region";
    if (key == key::idle && values.size() == 1) return values.contains("no") ? "idle time left out" : "idle time only";
    const Choice choice(key, values);
    std::vector<std::string> words;
    words.reserve(values.size());
    for (const std::string& value : values) words.push_back(value_in_words(key, value));
    std::string text = words.size() == 2 ? words[0] + " or " + words[1] : listed(words, 4);
    if (key == key::before) return text;
    if (key == key::after_spawn) return text + " after a spawn";
    return choice.key() + (choice.negated() ? " not " : " ") + text;
}

}  // namespace footfall::study
