#include "analyzer/import/levels/overview.hpp"

#include <fmt/core.h>

#include <QDir>
#include <QRegularExpression>
#include <algorithm>
#include <map>

#include "analyzer/import/levels/picture.hpp"
#include "analyzer/import/records/number_reader.hpp"
#include "analyzer/import/records/text_file.hpp"
#include "schema/session/error.hpp"

namespace footfall::import {
namespace {

namespace fs = std::filesystem;
using session::FileError;

/// An overview's scale is for a picture of this side, whatever size the picture is.
constexpr double radar_pixels = 1024;
constexpr std::size_t most_floors = 16;
constexpr double any_altitude = 1e6;

/// Values by their lower-case keys, with those of the blocks around them but the outermost: "verticalsections/lower/".
using Keys = std::map<QString, QString>;

Keys read_keys(const std::string& text, const fs::path& file) {
    static const QRegularExpression token(R"re(//[^\r\n]*|"([^"\r\n]*)"|([{}])|([^\s"{}]+))re");
    Keys keys;
    QStringList blocks;
    std::optional<QString> key;
    for (const auto& match : token.globalMatch(QString::fromStdString(text))) {
        if (match.lastCapturedIndex() == 0) continue;
        const QString word = match.captured(match.lastCapturedIndex());
        if (match.captured(2) == "{") {
            blocks.append(key.value_or(QString()).left(64) + '/');
            if (blocks.size() > 8) throw FileError(file, "an overview's blocks may be nested at most 8 deep");
        } else if (match.captured(2) == "}") {
            blocks = blocks.mid(0, blocks.size() - 1);
        } else if (key) {
            keys.emplace(blocks.mid(1).join(QString()) + *key, word);
        } else {
            key = word.toLower();
            continue;
        }
        key.reset();
    }
    return keys;
}

fs::path find_picture(const fs::path& file, const Overview& overview, const OverviewFloor& floor) {
    const QString section = floor.name.empty() ? "" : '_' + QString::fromStdString(floor.name);
    const QString material =
        QString::fromStdString(overview.material).replace('\\', '/').section('/', -1).section('.', 0, 0);
    const QStringList beside = QDir(qt_path(fs::absolute(file).parent_path())).entryList(QDir::Files, QDir::Name);
    QString unreadable;
    for (const QString& name : {qt_path(file.stem()), material}) {
        const QRegularExpression form('^' + QRegularExpression::escape(name + section) +
                                          R"((_radar(_psd|_tga)?)?\.(png|jpe?g|bmp|(dds|vtf|tga))$)",
                                      QRegularExpression::CaseInsensitiveOption);
        for (const QString& candidate : beside) {
            const QRegularExpressionMatch match = form.match(candidate);
            if (match.hasCaptured(4)) unreadable = candidate;
            if (match.hasMatch() && !match.hasCaptured(4))
                return file.parent_path() / session::path_from_utf8(candidate.toStdString());
        }
    }
    throw FileError(file, fmt::format("its picture {}{}.png isn't beside it{}", session::to_utf8(file.stem()),
                                      section.toStdString(),
                                      unreadable.isEmpty() ? "" : "; save " + unreadable.toStdString() + " as PNG"));
}

}  // namespace

Overview parse_overview(const std::string& text, const fs::path& file) {
    const Keys keys = read_keys(text, file);
    const auto number = [&](const QString& key, std::optional<double> otherwise = {}) {
        const auto found = keys.find(key);
        if (found == keys.end() && otherwise) return *otherwise;
        if (found == keys.end())
            throw FileError(file,
                            "a Source overview needs pos_x, pos_y and scale, and this has no " + key.toStdString());
        const auto value = plain_number(found->second.trimmed().toStdString());
        if (!value || std::abs(*value) > 1e8)
            throw FileError(file, fmt::format("{} is '{:.40}', which is not a number under 100 million",
                                              key.toStdString(), found->second.toStdString()));
        return *value;
    };
    const double left = number("pos_x");
    const double top = number("pos_y");
    const double side = radar_pixels * number("scale");
    if (side <= 0) throw FileError(file, "its scale must be above 0");

    Overview overview{.material = keys.contains("material") ? keys.at("material").toStdString() : ""};
    QStringList sections;
    for (const auto& [key, value] : keys) {
        if (key.startsWith("verticalsections/") && key.count('/') == 2) sections.append(key.section('/', 1, 1));
    }
    sections.removeDuplicates();
    if (std::cmp_greater(sections.size(), most_floors)) throw FileError(file, "an overview may have at most 16 floors");
    if (sections.isEmpty()) sections.append("default");
    overview.floors.reserve(static_cast<std::size_t>(sections.size()));
    for (const QString& name : sections) {
        const QString block = "verticalsections/" + name;
        const auto [low, high] =
            std::minmax({number(block + "/altitudemin", -any_altitude), number(block + "/altitudemax", any_altitude)});
        overview.floors.push_back(
            {name == "default" ? "" : name.toStdString(), {left, top - side, low}, {left + side, top, high}});
    }
    std::ranges::sort(overview.floors, {}, [](const OverviewFloor& floor) { return floor.min[2]; });
    return overview;
}

std::vector<session::Picture> read_overview(const fs::path& file) {
    const Overview overview = parse_overview(read_small_text(file), file);
    std::vector<session::Picture> pictures;
    pictures.reserve(overview.floors.size());
    for (const OverviewFloor& floor : overview.floors)
        pictures.push_back({read_picture(find_picture(file, overview, floor)), floor.min, floor.max});
    return pictures;
}

}  // namespace footfall::import
