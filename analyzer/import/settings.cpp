#include "analyzer/import/settings.hpp"

#include <fmt/format.h>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSaveFile>

#include "analyzer/import/columns.hpp"
#include "analyzer/import/records/names.hpp"
#include "analyzer/import/records/number_reader.hpp"
#include "analyzer/import/records/text_file.hpp"
#include "analyzer/import/refusal.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/error.hpp"
#include "schema/session/records.hpp"

namespace footfall::import {
namespace {

namespace fs = std::filesystem;
using Text = const std::string&;
using Words = std::vector<std::string>;
using session::FileError;

[[noreturn]] void reject(Text value, Text wanted) {
    throw std::invalid_argument(fmt::format("'{}' is not {}", value, wanted));
}

double number_within(Text value, double least, double greatest) {
    const auto number = plain_number(trimmed(value));
    if (!number || *number < least || *number > greatest)
        reject(value, fmt::format("a number from {:g} to {:g}", least, greatest));
    return *number;
}

std::pair<std::string, std::string> halves(Text value, const char* form) {
    const std::size_t equals = value.find('=');
    if (equals == 0 || equals == std::string::npos) reject(value, std::string("of the form ") + form);
    return {value.substr(0, equals), value.substr(equals + 1)};
}

template <class Choice>
Choice either(Text value, const char* first, const char* second) {
    if (value != first && value != second) reject(value, fmt::format("{} or {}", first, second));
    return static_cast<Choice>(value == second);
}

Words unless_empty(Text value) { return value.empty() ? Words() : Words{value}; }
Words if_given(std::optional<double> value) { return value ? Words{fmt::to_string(*value)} : Words(); }

template <class Choice>
Words if_chosen(std::optional<Choice> choice, const char* first, const char* second) {
    if (!choice) return {};
    return {*choice == Choice{} ? first : second};
}

void read_frame(Mapping& mapping, Text value) {
    mapping.frame = session::find_frame(lower_cased(value));
    if (mapping.frame) return;
    const Words names = session::frame_names();
    reject(value, "one of " + study::listed(names, names.size()) + study::did_you_mean(value, names));
}

/// For ROLE=NAME the wrong way round, a column's usual name in place of its role, or a slip.
std::string role_meant(Text word, Text column) {
    if (find_role(column) && !role_named(word)) return fmt::format(". Did you mean {}={}?", column, word);
    if (const auto role = role_named(word))
        return fmt::format(". Did you mean {}={}?", name_of(*role), find_role(column) == role ? word : column);
    return study::did_you_mean(word, {role_names.begin(), role_names.end()});
}

void read_column(Mapping& mapping, Text value) {
    const auto [name, column] = halves(value, "ROLE=NAME");
    const auto role = find_role(lower_cased(name));
    if (!role)
        reject(name, fmt::format("one of the roles {}{}", fmt::join(role_names, ", "), role_meant(name, column)));
    mapping.columns[*role] = column;
}

void read_rename(Mapping& mapping, Text value) {
    const auto [theirs, ours] = halves(value, "THEIRS=OURS");
    if (trimmed(theirs).empty() || trimmed(ours).empty()) reject(value, "of the form THEIRS=OURS");
    mapping.renames[lower_cased(trimmed(theirs))] = lower_cased(trimmed(ours));
}

void read_time_unit(Mapping& mapping, Text value) {
    static const std::map<std::string, double> units{{"s", 1}, {"ms", 1e3}, {"us", 1e6}, {"ns", 1e9}};
    if (!units.contains(value)) reject(value, "s, ms, us or ns");
    mapping.ticks_per_second = units.at(value);
}

void read_level(Mapping& mapping, Text value) {
    std::error_code unreadable;
    const bool owned = value.find('=') != std::string::npos && !fs::exists(session::path_from_utf8(value), unreadable);
    const auto [owner, file] = owned ? halves(value, "[NAME=]FILE") : std::pair(std::string(), value);
    if (file.empty()) reject(value, "of the form [NAME=]FILE");
    std::erase_if(mapping.levels, [name = owner](const LevelChoice& level) { return level.owner == name; });
    mapping.levels.push_back({session::path_from_utf8(file), owner});
}

void read_bounds(Mapping& mapping, Text value) {
    const QStringList parts = QString::fromStdString(value).split(',');
    if (parts.size() != 4) reject(value, "four numbers with commas between");
    Bounds bounds{};
    std::ranges::transform(parts, bounds.begin(), [](const QString& part) {
        return number_within(part.toStdString(), -session::max_magnitude, session::max_magnitude);
    });
    if (bounds[0] == bounds[2] || bounds[1] == bounds[3]) reject(value, "two opposite corners");
    mapping.bounds = bounds;
}

void read_axes(Mapping& mapping, Text value) {
    static const QRegularExpression form(R"(^([+-]?)([xyz]),([+-]?)(?!\2)([xyz]),([+-]?)(?!\2|\4)([xyz])$)");
    const QRegularExpressionMatch match = form.match(QString::fromStdString(value).toLower());
    if (!match.hasMatch()) reject(value, "x, y and z in some order, as in -x,z,y");
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const auto group = static_cast<int>(2 * axis + 1);
        mapping.adjustment.flipped[axis] = match.captured(group) == "-";
        mapping.adjustment.from[axis] = static_cast<std::size_t>(match.captured(group + 1)[0].unicode() - 'x');
    }
}

Words each(const auto& items, auto text_of) {
    Words words(items.size());
    std::ranges::transform(items, words.begin(), text_of);
    return words;
}

Words write_levels(const Mapping& mapping) {
    return each(mapping.levels, [](const LevelChoice& level) {
        return (level.owner.empty() ? "" : level.owner + '=') + session::to_utf8(level.file);
    });
}

constexpr std::array all_settings{
    Setting{"frame", "FRAME", "Which way is up: zup, unity, godot, unreal, source, quake, 2d or 2d-up", false,
            read_frame, [](const Mapping& m) { return unless_empty(std::string(m.frame ? m.frame->name : "")); }},
    Setting{"metres-per-unit", "M", "Replace the frame's scale", false,
            [](Mapping& m, Text value) {
                m.metres_per_unit = number_within(value, session::min_metres_per_unit, session::max_metres_per_unit);
            },
            [](const Mapping& m) { return if_given(m.metres_per_unit); }},
    Setting{"kind", "KIND", "The kind of rows that have none", false, [](Mapping& m, Text value) { m.kind = value; },
            [](const Mapping& m) { return unless_empty(m.kind); }},
    Setting{"position", "PREFIX", "Which of several places in a row is the position", false,
            [](Mapping& m, Text value) { m.position = value; },
            [](const Mapping& m) { return unless_empty(m.position); }},
    Setting{"column", "ROLE=NAME",
            "Give a column, by name or number, a role: x y z t kind session tester build level yaw pitch state weapon "
            "role team actor started",
            true, read_column,
            [](const Mapping& m) {
                return each(m.columns, [](const auto& c) { return fmt::format("{}={}", name_of(c.first), c.second); });
            }},
    Setting{"rename", "THEIRS=OURS", "Say what a kind means, as in PLAYER_DIED=death or Move=position", true,
            read_rename,
            [](const Mapping& m) { return each(m.renames, [](const auto& r) { return r.first + '=' + r.second; }); }},
    Setting{"build", "LABEL", "The build of rows that have none", false,
            [](Mapping& m, Text value) { m.build = value; }, [](const Mapping& m) { return unless_empty(m.build); }},
    Setting{"pattern", "PATTERN", "What folder and file names say, as in {build}/{tester}_*.csv", false,
            [](Mapping& m, Text value) { m.pattern = value; },
            [](const Mapping& m) { return unless_empty(m.pattern); }},
    Setting{"time-unit", "s|ms|us|ns", "What a number in the time column counts", false, read_time_unit,
            [](const Mapping& /*said as a tick rate*/) { return Words(); }},
    Setting{"tick-rate", "HZ", "Ticks or frames a second, where the log counts those", false,
            [](Mapping& m, Text value) { m.ticks_per_second = number_within(value, 1e-6, 1e9); },
            [](const Mapping& m) { return if_given(m.ticks_per_second); }},
    Setting{"decimal", "point|comma", "The decimal mark, if the log doesn't show it", false,
            [](Mapping& m, Text value) { m.decimal_mark = either<DecimalMark>(value, "point", "comma"); },
            [](const Mapping& m) { return if_chosen(m.decimal_mark, "point", "comma"); }},
    Setting{"dates", "dmy|mdy", "Day or month first, if the log doesn't show it", false,
            [](Mapping& m, Text value) { m.date_order = either<DateOrder>(value, "dmy", "mdy"); },
            [](const Mapping& m) { return if_chosen(m.date_order, "dmy", "mdy"); }},
    Setting{"level", "[NAME=]FILE",
            "A .map, a mesh (glTF, GLB, OBJ, FBX), a Source overview or a picture. NAME, or {build} or {level} in "
            "FILE, gives each build or level its own",
            true, read_level, write_levels},
    Setting{"bounds", "X,Y,X,Y", "Two opposite corners of the level's picture, along the game's ground axes", false,
            read_bounds,
            [](const Mapping& m) { return m.bounds ? Words{fmt::format("{}", fmt::join(*m.bounds, ","))} : Words(); }},
    Setting{"level-axes", "AXES", "Mirror or turn the level, as in --level-axes=-x,y,z", false, read_axes,
            [](const Mapping& m) { return unless_empty(m.adjustment.axes() == "x,y,z" ? "" : m.adjustment.axes()); }},
    Setting{"level-scale", "TIMES", "Scale the level", false,
            [](Mapping& m, Text value) { m.adjustment.scale = number_within(value, 1e-6, 1e6); },
            [](const Mapping& m) { return m.adjustment.scale == 1 ? Words() : if_given(m.adjustment.scale); }},
};

std::string for_shell(Text word) {
    static const QRegularExpression harmless(R"(^[\w./=,:+-]+$)");
    QString text = QString::fromStdString(word);
    return text.contains(harmless) ? word : '\'' + text.replace('\'', R"('\'')").toStdString() + '\'';
}

}  // namespace

std::span<const Setting> settings() { return all_settings; }

void apply_setting(Mapping& mapping, std::string_view name, Text value) {
    const auto* const setting = std::ranges::find(all_settings, name, &Setting::name);
    if (setting == all_settings.end()) {
        throw std::invalid_argument(
            no_such("option", std::string(name), each(all_settings, [](const Setting& known) { return known.name; })));
    }
    setting->read(mapping, value);
}

Mapping load_mapping(const fs::path& file) {
    QJsonParseError error{};
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(read_small_text(file)), &error);
    if (!document.isObject()) {
        throw FileError(file, "a mapping is a JSON object of options, and this is not" +
                                  (document.isNull() ? " (" + error.errorString().toStdString() + ")" : ""));
    }
    Mapping mapping;
    const QJsonObject object = document.object();
    for (const QString& name : object.keys()) {
        try {
            for (const auto& value : object[name].isArray() ? object[name].toArray() : QJsonArray{object[name]})
                apply_setting(mapping, name.toStdString(), value.toVariant().toString().toStdString());
        } catch (const std::invalid_argument& fault) {
            throw FileError(file, name.toStdString() + ": " + fault.what());
        }
    }
    for (LevelChoice& level : mapping.levels) level.file = (file.parent_path() / level.file).lexically_normal();
    return mapping;
}

void save_mapping(const Mapping& mapping, const fs::path& file) {
    Mapping portable = mapping;
    for (LevelChoice& level : portable.levels)
        level.file = fs::absolute(level.file).lexically_proximate(fs::absolute(file).parent_path());
    QJsonObject object;
    for (const Setting& setting : all_settings) {
        QJsonArray values;
        for (Text value : setting.write(portable)) values.append(QString::fromStdString(value));
        if (!values.isEmpty()) object[setting.name] = setting.repeats ? QJsonValue(values) : values.at(0);
    }
    QSaveFile out(qt_path(file));
    if (!out.open(QIODevice::WriteOnly) || out.write(QJsonDocument(object).toJson()) < 0 || !out.commit())
        throw FileError(file, out.errorString().toStdString());
}

std::string command_line(const Options& options) {
    std::string line = "footfall import";
    for (const fs::path& log : options.logs) line.append(" ").append(for_shell(session::to_utf8(log)));
    for (const Setting& setting : all_settings) {
        for (Text value : setting.write(options.mapping))
            line += fmt::format(" --{}{}{}", setting.name, value.starts_with('-') ? '=' : ' ', for_shell(value));
    }
    return line + (options.add ? " --add -o " : " -o ") + for_shell(session::to_utf8(options.out));
}

}  // namespace footfall::import
