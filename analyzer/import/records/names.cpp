#include "analyzer/import/records/names.hpp"

#include <QRegularExpression>

#include "schema/session/dictionary.hpp"

namespace footfall::import {
namespace {

constexpr std::size_t longest_name = 255;

QString qt_text(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(std::min(text.size(), longest_name)));
}

/// Lower-case words, without a unit in brackets: "posX (m)" gives pos, x.
QStringList words_of(QString name) {
    static const QRegularExpression unit(R"((?<=\S)\s*[(\[](?![xyzXYZ012][)\]])[^)\]]*[)\]]\s*$)");
    static const QRegularExpression between(
        R"([^\p{L}\p{N}]+|(?<=[\p{Ll}\p{N}])(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}))");
    QStringList words = name.remove(unit).split(between, Qt::SkipEmptyParts);
    for (QString& word : words) word = word.toLower();
    return words;
}

std::string plain(const QString& name) { return words_of(name).join(QString()).toStdString(); }

QString without_wrappers(QString name) {
    static const QRegularExpression wrapper(
        R"(^(?:(?:event|custom|user|extra)?[_ ]?(?:data|payload|params|parameters|properties|props|details|info|extras?|)"
        R"(json|meta|metadata|attributes|args|context|body|fields|values?|header|message)\.)+(?=.))",
        QRegularExpression::CaseInsensitiveOption);
    return name.remove(wrapper);
}

void find_place(const QStringList& words, Meaning& meaning) {
    static const QRegularExpression last(
        R"(^(?|(?:(.*) )?([xyz])(?: (?:m|cm|px|units?))?|(.*(?:pos|position|loc|location|coord|origin|world|player))([xyz])|(p)([xyz]))$)");
    static const QRegularExpression first(R"(^([xyz])(?| (.*)|(pos|position|loc|location|coord))$)");
    static const QRegularExpression whole(
        R"((?:^| )(?:pos|position|loc|location|coords?|coordinates|origin|translation|xyz|point)$)");
    static const QRegularExpression filler(
        R"(world|global|position|location|translation|transform|coordinates?|coords?|pos$|)"
        R"(\b(?:pos|loc|origin|abs|vec|vector|xyz|point|axis|p|m|f|fl|v|current|event|serialized|value)\b| )");
    static const QRegularExpression no_place(
        R"(\b(?:rot|vel|dir|ang|euler|quat|orient|scale|forward|fwd|facing|heading|look|view|normal|size|extent|acc|)"
        R"(speed|force|impulse|delta|offset|input|mouse|cursor|screen|stick|colou?r|basis|gravity|resolution|bounds)|)"
        R"((?:velocity|rotation|direction|angles?)\b|^(?:r|q|v|d|up|right)$)");
    // "pos[0]" is "pos x".
    static const QRegularExpression indexed(R"((?:pos|position|location|origin|coords) ([012])$)");
    QString text = words.join(' ');
    if (text.contains(indexed)) text.back() = QChar(text.back().unicode() - '0' + 'x');
    const QRegularExpressionMatch behind = last.match(text);
    const QRegularExpressionMatch match = behind.hasMatch() ? behind : first.match(text);
    QString owner = match.hasMatch() ? match.captured(behind.hasMatch() ? 1 : 2) : text;
    if (owner.contains(no_place)) return;
    if (match.hasMatch()) {
        meaning.axis = static_cast<std::size_t>(match.captured(behind.hasMatch() ? 2 : 1)[0].unicode() - 'x');
    } else {
        meaning.whole_place = text.contains(whole);
    }
    meaning.owner = owner.remove(filler).toStdString();
}

bool has_kind_word(const QStringList& words) {
    static const QRegularExpression word(
        R"(\b(?:pos|position|move|moved|movement|jump|jumped|death|dead|die|died|kill|killed|shot|shoot|fire|fired|hit|)"
        R"(damage|attack|spawn|respawn|pickup|collect|checkpoint|goal|fall|dash|land|interact)s?\b)");
    return words.join(' ').contains(word);
}

std::string singular(std::string word) {
    if (word.ends_with("ies")) return word.replace(word.size() - 3, 3, "y");
    if (word.ends_with("shes") || word.ends_with("ches") || word.ends_with("xes") || word.ends_with("sses"))
        return word.erase(word.size() - 2);
    if (word.size() > 3 && word.ends_with('s') && !word.ends_with("ss") && !word.ends_with("us")) word.pop_back();
    return word;
}

std::optional<Role> role_of_one(std::string_view noun) {
    if (among(noun, "player tester user client device character pawn")) return Role::tester;
    if (among(noun, "session match run playthrough game")) return Role::session;
    if (among(noun, "level map scene")) return Role::level;
    if (among(noun, "build version")) return Role::build;
    if (among(noun, "actor entity agent bot unit object npc")) return Role::actor;
    return {};
}

}  // namespace

Meaning meaning_of(std::string_view name) {
    // Logs ask about the same few names over and over.
    thread_local session::TextMap<Meaning> known;
    if (const auto found = known.find(name); found != known.end()) return found->second;
    const QString whole = qt_text(name);
    const QString label = without_wrappers(whole);
    Meaning meaning{.plain = plain(whole),
                    .unwrapped = plain(label),
                    .leaf = plain(whole.section('.', -1)),
                    .label = label.toStdString()};
    const QStringList words = words_of(label);
    find_place(words, meaning);
    meaning.is_kind = has_kind_word(words);
    if (known.size() > 4096) known.clear();
    if (name.size() <= longest_name) known.emplace(name, meaning);
    return meaning;
}

std::string kind_named(std::string_view name) {
    std::string kind;
    bool events = false;
    for (const QString& each : words_of(qt_text(name))) {
        const std::string word = singular(each.toStdString());
        events = events || word == "event";
        const bool says_nothing =
            among(word,
                  "event data record row item sample point frame tick log entry path track trail trace route position "
                  "pos location coordinate coord movement result list array telemetry value snapshot history heatmap "
                  "heat analytic recording tracking tracked recorded all m vector wrapper content payload") ||
            role_of_one(word) || is_digit(word[0]);
        if (!says_nothing) kind.append(kind.empty() ? "" : "_").append(word);
    }
    static const QRegularExpression of_positions("pos|mov|track", QRegularExpression::CaseInsensitiveOption);
    return kind.empty() && events && !qt_text(name).contains(of_positions) ? "event" : kind;
}

std::optional<Role> role_of_items(std::string_view name) {
    static const QRegularExpression ending("(?:list|data|array)$");
    return role_of_one(singular(QString::fromStdString(meaning_of(name).plain).remove(ending).toStdString()));
}

std::optional<Role> role_of_numbered(std::string_view name) {
    const std::string word = meaning_of(name).plain;
    const std::size_t digit = word.find_first_of("0123456789");
    return digit == std::string::npos ? std::nullopt : role_of_one(word.substr(0, digit));
}

std::optional<double> time_unit_named(std::string_view name) {
    static const QRegularExpression unit(
        R"((?:^|[^a-z]|time|stamp|ticks|elapsed)(?:(s|secs?|seconds)|(ms|msecs?|millis|milliseconds)|(us|\x{b5}s|usecs?|micros|)"
        R"(microseconds)|(ns|nsecs?|nanos|nanoseconds)|(mins?|minutes))[^a-z]*$)");
    static const QRegularExpression hump(R"((?<=\p{Ll})(?=\p{Lu}))");
    const QRegularExpressionMatch match = unit.match(qt_text(name).replace(hump, " ").toLower());
    if (!match.hasMatch()) return {};
    return std::array{1.0, 1e3, 1e6, 1e9, 1.0 / 60}[static_cast<std::size_t>(match.lastCapturedIndex() - 1)];
}

std::string lower_cased(std::string_view text) {
    return QString::fromUtf8(text.data(), std::ssize(text)).toLower().toStdString();
}

bool among(std::string_view word, std::string_view list) {
    for (std::size_t start = 0; start < list.size();) {
        const std::size_t end = std::min(list.find(' ', start), list.size());
        if (list.substr(start, end - start) == word) return true;
        start = end + 1;
    }
    return false;
}

}  // namespace footfall::import
