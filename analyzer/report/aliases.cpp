#include "analyzer/report/aliases.hpp"

#include <fmt/core.h>

#include "schema/session/vocabulary.hpp"

namespace footfall::report {
namespace {

/// Whether its script lets other words run on from it.
bool is_unspaced(const QString& word) {
    static const QRegularExpression letters(R"([\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}\p{Thai}])");
    return word.contains(letters);
}

}  // namespace

Aliases::Aliases(const study::Study& study) {
    std::map<std::string, std::string> others;
    for (const study::Entry& entry : study.entries()) {
        for (const study::Seat& seat : entry.seats) {
            if (seat.actor->role == session::role::enemy || seat.actor->role == session::role::bot) continue;
            const std::string& alias =
                aliases_.try_emplace(seat.name(), fmt::format("Tester {}", aliases_.size() + 1)).first->second;
            others.insert({{seat.logged_name(), alias}, {seat.actor->name, alias}});
        }
    }
    aliases_.merge(others);
    const auto add_word = [&](const QString& word, const std::string& alias) {
        static const QRegularExpression accents(R"(\p{Mn})");
        // A tester called 7 doesn't own the number.
        if (word.size() < 4 && (std::ranges::none_of(word, [](QChar letter) { return letter.isLetter(); }) ||
                                (word.size() < 2 && !is_unspaced(word))))
            return;
        for (const QString& spelling : {word, word.normalized(QString::NormalizationForm_D).remove(accents)})
            by_word_.emplace(spelling.toCaseFolded(), QString::fromStdString(alias));
    };
    for (const auto& [name, alias] : aliases_) add_word(QString::fromStdString(name), alias);
    // Ana Lee is also "Ana".
    static const QRegularExpression between_words(R"(\P{L}+)");
    for (const auto& [name, alias] : aliases_) {
        for (const QString& part : QString::fromStdString(name).split(between_words)) {
            if (!QStringList{"tester", "player", "the", "user"}.contains(part, Qt::CaseInsensitive))
                add_word(part, alias);
        }
    }
    std::array<QStringList, 2> longest_first{QStringList("(?!)"), QStringList("(?!)")};
    for (const auto& [word, alias] : by_word_)
        longest_first[is_unspaced(word) ? 1 : 0].prepend(QRegularExpression::escape(word));
    words_ = QRegularExpression(
        QString(R"((?<![\p{Latin}\p{Cyrillic}\p{Greek}\p{N}])(?:%1)(?=s?(?![\p{Latin}\p{Cyrillic}\p{Greek}\p{N}]))|%2)")
            .arg(longest_first[0].join('|'), longest_first[1].join('|')),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    if (!words_.isValid()) throw study::ViewError("there are too many testers to hide all their names");
}

std::string Aliases::hide(const std::string& text) const {
    if (by_word_.empty()) return text;
    const QString plain = QString::fromStdString(text);
    QString hidden;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : words_.globalMatch(plain)) {
        const auto alias = by_word_.find(match.captured().toCaseFolded());
        hidden +=
            plain.mid(done, match.capturedStart() - done) + (alias == by_word_.end() ? "a tester" : alias->second);
        done = match.capturedEnd();
    }
    return (hidden + plain.mid(done)).toStdString();
}

study::Study Aliases::hide(const study::Study& study) const {
    return study.edited([&](study::Entry& entry) {
        if (const std::string name = entry.name(); hide(name) != name) entry.remarks.name = hide(name);
        for (study::Seat& seat : entry.seats) {
            if (const auto alias = aliases_.find(seat.name()); alias != aliases_.end()) seat.alias = alias->second;
        }
    });
}

void Aliases::hide_in(study::Filter& filter) const {
    for (auto& [key, values] : filter) {
        const bool of_testers = key == "tester" || key == "tester!";
        if (!of_testers && key != "session" && key != "session!") continue;
        for (const std::string& value : std::exchange(values, {})) {
            const auto alias = aliases_.find(value);
            values.insert(of_testers && alias != aliases_.end() ? alias->second : hide(value));
        }
    }
}

study::View Aliases::hide(study::View view) const {
    hide_in(view.where);
    if (view.sides) {
        for (study::Filter& side : *view.sides) hide_in(side);
    }
    view.title = hide(view.title);
    for (study::Annotation annotation : std::exchange(view.annotations, {})) {
        annotation.text = hide(annotation.text);
        view.annotations.insert(annotation);
    }
    return view;
}

}  // namespace footfall::report
