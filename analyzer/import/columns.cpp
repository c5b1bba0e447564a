#include "analyzer/import/columns.hpp"

#include <fmt/core.h>

#include <QRegularExpression>
#include <algorithm>
#include <set>

#include "analyzer/study/wording.hpp"

namespace footfall::import {
namespace {

using Axes = std::array<std::size_t, 3>;

/// The names that give each role after x, y and z, the surest first, in the form that `plain` gives.
constexpr std::array<const char*, role_names.size() - 3> synonyms{
    "t time gametime seconds elapsed elapsedtime times timesec timeseconds tms timems timestamp timestampms clock "
    "datetime date",
    "kind eventname event eventkind eventtype action type",
    "session sessionid sessionname matchid match runid",
    "tester testerid testername playerid playername player userid username user",
    "build buildid buildlabel buildversion version",
    "level levelname levelid map mapname scene scenename sceneid",
    "yaw",
    "pitch",
    "state movementstate movestate",
    "weapon weaponname",
    "role",
    "team teamname teamid",
};

/// Lower-case words, without a unit in brackets: "posX (m)" gives pos, x.
QStringList words_of(const std::string& name) {
    static const QRegularExpression unit(R"(\s*[(\[](?![xyzXYZ][)\]])[^)\]]*[)\]]\s*$)");
    static const QRegularExpression between(R"([^\p{L}\p{N}]+|(?<=\p{Ll})(?=\p{Lu}))");
    QStringList words = QString::fromStdString(name).remove(unit).split(between, Qt::SkipEmptyParts);
    for (QString& word : words) word = word.toLower();
    return words;
}

QString plain(const std::string& name) { return words_of(name).join(QString()); }

/// "Position_X", "posx" and "xPos" are each an axis of a place. The place's name leaves out words like
/// "position", so it is empty for all three.
std::optional<std::pair<QString, std::size_t>> axis_of(const std::string& name) {
    static const QRegularExpression last(R"(^(?|(?:(.*) )?([xyz])|(.*(?:pos|position|loc|location|coord))([xyz]))$)");
    static const QRegularExpression first(R"(^([xyz])(?| (.*)|(pos|position|coord))$)");
    static const QRegularExpression filler(
        R"(world|global|position|location|coordinates?|coords?|\bpos\b|pos$|\bloc\b| )");
    static const QRegularExpression no_place(
        R"(\b(rot|vel|dir|ang|euler|quat|scale|forward|look|normal|size|acc|speed|input|mouse))");
    const QString text = words_of(name).join(' ');
    const QRegularExpressionMatch behind = last.match(text);
    const QRegularExpressionMatch match = behind.hasMatch() ? behind : first.match(text);
    if (!match.hasMatch()) return {};
    QString place = match.captured(behind.hasMatch() ? 1 : 2);
    if (place.contains(no_place)) return {};
    return std::pair(place.remove(filler),
                     static_cast<std::size_t>(match.captured(behind.hasMatch() ? 2 : 1)[0].unicode() - 'x'));
}

[[noreturn]] void refuse_twins(const Columns& columns, std::size_t one, std::size_t other, Role role) {
    const std::string_view name = role_names[static_cast<std::size_t>(role)];
    throw Refusal(fmt::format("columns '{}' and '{}' could both be {}; rename one, or choose with --column {}=NAME",
                              columns.names[one], columns.names[other], name, name));
}

std::size_t& slot(Columns& columns, Role role) { return columns.by_role[static_cast<std::size_t>(role)]; }

bool taken(const Columns& columns, std::size_t column) {
    return std::ranges::count(columns.by_role, column) + std::ranges::count(columns.other_place, column) > 0;
}

/// Returns the first name that the header lacks, if any.
std::optional<std::string> assign_chosen(Columns& columns, const Options& options) {
    std::optional<std::string> missing;
    for (const auto& [role, name] : options.columns) {
        auto found = std::ranges::find(columns.names, name);
        if (found == columns.names.end()) found = std::ranges::find(columns.names, plain(name), plain);
        if (found != columns.names.end()) {
            slot(columns, role) = static_cast<std::size_t>(found - columns.names.begin());
        } else if (!missing) {
            missing = name;
        }
    }
    return missing;
}

std::map<QString, Axes> find_places(const Columns& columns) {
    std::map<QString, Axes> places;
    for (std::size_t column = 0; column < columns.names.size(); ++column) {
        const auto axis = axis_of(columns.names[column]);
        if (!axis || taken(columns, column)) continue;
        std::size_t& own =
            places.try_emplace(axis->first, Axes{no_column, no_column, no_column}).first->second[axis->second];
        if (own != no_column && !columns.has(static_cast<Role>(axis->second)))
            refuse_twins(columns, own, column, static_cast<Role>(axis->second));
        own = column;
    }
    return places;
}

void assign_places(Columns& columns, const Options& options) {
    std::map<QString, Axes> places = find_places(columns);
    const bool some_chosen = columns.has(Role::x) || columns.has(Role::y) || columns.has(Role::z);
    if (!some_chosen)
        std::erase_if(places, [](const auto& place) { return std::ranges::count(place.second, no_column) > 1; });
    if (places.empty()) return;

    // With axes named by hand, only the rest of their own place will do.
    const auto chosen_axis = axis_of(options.position_prefix + " x");
    QString wanted = chosen_axis ? chosen_axis->first : QString();
    for (const Role role : {Role::z, Role::y, Role::x}) {
        if (const auto axis = columns.has(role) ? axis_of(columns.names[columns[role]]) : std::nullopt)
            wanted = axis->first;
    }
    auto position = places.find(wanted);
    if (position == places.end() && !some_chosen) {
        std::vector<std::string> choices;
        choices.reserve(places.size());
        for (const auto& [name, axes] : places) choices.push_back(name.isEmpty() ? "position" : name.toStdString());
        if (places.size() > 1 || !options.position_prefix.empty()) {
            throw Refusal("each row has these places: " + study::listed(choices) +
                          "; say which is the position with --position " + choices.back());
        }
        position = places.begin();
    }
    if (position == places.end()) return;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        if (columns.by_role[axis] == no_column) columns.by_role[axis] = position->second[axis];
    }
    places.erase(position);
    if (places.size() == 1) columns.other_place = places.begin()->second;
}

void assign_by_name(Columns& columns, const Options& options) {
    QStringList names;
    for (const std::string& name : columns.names) names.append(plain(name));
    // In "victim_x, victim_id", the victim is the one whose row it is.
    const QString owner = plain(options.position_prefix);
    for (std::size_t index = 3; index < role_names.size(); ++index) {
        const auto role = static_cast<Role>(index);
        QStringList wanted = QString(synonyms[index - 3]).split(' ');
        if (role == Role::tester && !owner.isEmpty())
            wanted = QStringList{owner + "id", owner + "steamid", owner + "name", owner} + wanted;
        for (const QString& name : wanted) {
            const qsizetype column = names.indexOf(name);
            if (columns.has(role) || column < 0 || taken(columns, static_cast<std::size_t>(column))) continue;
            if (const qsizetype twin = names.lastIndexOf(name); twin != column) {
                refuse_twins(columns, static_cast<std::size_t>(column), static_cast<std::size_t>(twin), role);
            }
            slot(columns, role) = static_cast<std::size_t>(column);
        }
    }
}

void assign_fields(Columns& columns) {
    std::set<std::string> used;
    for (const Role role : {Role::yaw, Role::pitch, Role::state}) {
        if (!columns.has(role)) continue;
        used.insert(columns.fields.emplace_back(columns[role], role_names[static_cast<std::size_t>(role)]).second);
    }
    for (std::size_t column = 0; column < columns.names.size(); ++column) {
        if (taken(columns, column)) continue;
        std::string name = columns.names[column];
        while (name.empty() || !used.insert(name).second)
            name += fmt::format("{}column {}", name.empty() ? "" : ", ", column + 1);
        columns.fields.emplace_back(column, name);
    }
}

}  // namespace

std::optional<Columns> find_columns(const Row& header, const Options& options) {
    if (header.size() < 2) return {};
    if (header.size() > max_columns) throw Refusal("a log may have at most 1,000 columns");
    Columns columns;
    for (std::size_t cell = 0; cell < header.size(); ++cell) columns.names.emplace_back(header[cell].substr(0, 255));
    columns.by_role.fill(no_column);
    const auto missing = assign_chosen(columns, options);
    assign_places(columns, options);
    if (!columns.has(Role::x) || !(columns.has(Role::y) || columns.has(Role::z))) return {};
    if (missing)
        throw Refusal(fmt::format("there is no column '{}'; there is {}", *missing, study::listed(columns.names, 30)));
    assign_by_name(columns, options);
    assign_fields(columns);
    if (columns.has(Role::t)) {
        static const QRegularExpression milliseconds(
            R"((?i:(?<![a-z])(ms|msec|millis|milliseconds)(?![a-z])|timems$)|Ms$)");
        const QString name = QString::fromStdString(columns.names[columns[Role::t]]);
        if (name.startsWith("date", Qt::CaseInsensitive)) columns.time_unit = TimeUnit::spreadsheet_days;
        if (name.contains(milliseconds)) columns.time_unit = TimeUnit::milliseconds;
    }
    return columns;
}

void lower_case(std::string& text) {
    for (char& letter : text) {
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    }
}

}  // namespace footfall::import
