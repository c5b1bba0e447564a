#include <QPainterPath>
#include <QXmlStreamReader>
#include <nlohmann/json.hpp>

#include "analyzer/figure/batch.hpp"
#include "analyzer/figure/export.hpp"
#include "analyzer/study/view_json.hpp"
#include "tests/analyzer/findings/playtest.hpp"
#include "tests/support/process.hpp"

namespace footfall::test {
namespace {

using study::View;

constexpr const char* markup = "<script>&\"=1+1\"</text> 地図";

/// Two rooms with a wall between them at x = 10, and a balcony over the second.
class Export : public testing::Test {
protected:
    Export() {
        play_.level = Playtest::level_of(
            room({-1, -1, 0}, {21, 9, 9}) + box({10, -1, 0}, {11, 7, 9}) + box({14, -1, 4}, {21, 9, 4.5}),
            standing("item_health", {18, 4, 4.5}));
        play_.each(2, [&](int tester) {
            play_.go({5, 2, 0});
            play_.log("../../up", {});
            play_.die();
            play_.spawn({16, 2, 4.5});
            play_.wait(1 + 9 * tester);
        });
    }

    fs::path write(const View& view, const std::string& name) {
        figure::export_picture(figure::Figure(play_.scene(view), view.theme), view, out_ / name);
        return out_ / name;
    }

    static View view_of(const std::string& json) { return study::parse_view(json); }

    Playtest play_;
    Folder out_;
};

/// The share of pixels that plainly differ, once both are small enough that text and hairlines blur.
double unlikeness(const fs::path& a, const fs::path& b) {
    const auto small = [](const fs::path& file) {
        return QImage(file.c_str()).scaled(200, 120, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    };
    const QImage one = small(a);
    const QImage other = small(b);
    double differing = 0;
    for (int pixel = 0; pixel < 200 * 120; ++pixel)
        differing +=
            std::abs(qGray(one.pixel(pixel % 200, pixel / 200)) - qGray(other.pixel(pixel % 200, pixel / 200))) > 30
                ? 1
                : 0;
    return differing / (200 * 120);
}

TEST_F(Export, SvgAndPdfLookLikeThePngAndKeepTextAsText) {
    View view = view_of(R"({"window": "100,0 560,200", "theme": "dark", "arrows": ["64,64 200,100: this way"]})");
    view.title = markup;
    const fs::path png = write(view, "a.png");
    ASSERT_EQ(run({"rsvg-convert", write(view, "a.svg"), "-o", out_ / "svg.png"}).status, 0);
    ASSERT_EQ(run({"pdftoppm", "-png", "-singlefile", write(view, "a.pdf"), out_ / "pdf"}).status, 0);
    EXPECT_LT(unlikeness(png, out_ / "svg.png"), 0.015) << "a zoomed map must be clipped to its box";
    EXPECT_LT(unlikeness(png, out_ / "pdf.png"), 0.015);
    EXPECT_THAT(run({"pdftotext", out_ / "a.pdf", "-"}).out, HasSubstr("<script>&\"=1+1\"</text>"));

    QString words;
    QXmlStreamReader xml(QByteArray::fromStdString(read_file(out_ / "a.svg")));
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text") words += xml.readElementText();
    }
    EXPECT_FALSE(xml.hasError());
    EXPECT_THAT(words.toStdString(),
                testing::AllOf(HasSubstr(markup), HasSubstr("this way"), HasSubstr("seconds per m²")));
}

TEST_F(Export, APngHoldsItsViewToTheLetterAndHasTheSizeAskedFor) {
    const View view =
        view_of(R"({"layer": "death", "preset": "slide", "title": "two  spaces, é", "sight_from": "64,64,0",
                                  "pins": ["1,2,3: a: b", "4,5"], "captions": ["0,0,0: c"], "arrows": ["0,0 5,5"]})");
    EXPECT_EQ(figure::read_view_file(write(view, "a.png")), view);
    EXPECT_EQ(QImage((out_ / "a.png").c_str()).size(), QSize(1920, 1080));
    QImage(8, 8, QImage::Format_RGB32).save((out_ / "other.png").c_str());
    EXPECT_THAT(error_of([&] { figure::read_view_file(out_ / "other.png"); }),
                HasSubstr("other.png: this picture holds no view"));
    EXPECT_THAT(error_of([] { view_of(R"({"captions": ["1,2"]})"); }), HasSubstr("a caption must be"));
}

TEST_F(Export, HeatAloneIsClearAndLiesWhereItsBoundsSay) {
    const QImage image(
        write(view_of(R"({"layer": "death", "floor": "merged", "heat_only": true, "size_px": 400})"), "heat.png")
            .c_str());
    const auto bounds = nlohmann::json::parse(read_file(out_ / "heat.bounds.json"));
    const auto alpha_at = [&](double x, double y) {
        const auto share = [&](double value, const char* from, const char* to) {
            return (32 * value - bounds[from].get<double>()) / (bounds[to].get<double>() - bounds[from].get<double>());
        };
        return image
            .pixelColor(static_cast<int>(share(x, "left", "right") * image.width()),
                        static_cast<int>(share(y, "top", "bottom") * image.height()))
            .alpha();
    };
    EXPECT_GT(alpha_at(5, 2), 200);
    EXPECT_EQ(alpha_at(5, 6), 0) << "it isn't upside down";
    EXPECT_EQ(alpha_at(10.5, 3), 0) << "there is no wall in it";
    EXPECT_THAT(error_of([&] { write(view_of(R"({"heat_only": true})"), "floors.png"); }),
                HasSubstr("choose one floor"));
}

TEST_F(Export, AnnotationsStayOnTheirFloorsAndSightStopsAtWalls) {
    const maps::Scene scene =
        play_.scene(view_of(R"({"pins": ["576,64,144: up", "64,64: both"], "sight_from": "64,64,0"})"));
    ASSERT_EQ(scene.panels.size(), 2U);
    const auto words = [](const maps::Panel& panel) {
        std::string all;
        for (const maps::Mark& mark : panel.marks) all += mark.text;
        return all;
    };
    EXPECT_EQ(std::pair(words(scene.panels[0]), words(scene.panels[1])),
              std::pair(std::string("both"), std::string("bothup")));
    QPainterPath seen;
    for (const maps::Polyline& line : scene.panels[0].seen) {
        QPolygonF polygon;
        for (const maps::Spot& spot : line) polygon << QPointF(spot.x, spot.y);
        seen.addPolygon(polygon);
    }
    EXPECT_TRUE(seen.contains(QPointF(9, 8)) && seen.contains(QPointF(11.2, 8.6)));
    EXPECT_FALSE(seen.contains(QPointF(15, 2)));
}

TEST_F(Export, EveryLayerAndFloorSharesAScaleAndStaysInItsFolder) {
    const auto files = figure::export_every_layer(play_.study(), {.size_px = 300}, out_ / "all", ".png");
    EXPECT_THAT(out_.names(), testing::ElementsAre("all"));
    EXPECT_THAT(files,
                testing::IsSupersetOf({out_ / "all/yard-v1-up-floor-1.png", out_ / "all/yard-v1-risk-floor-2.png"}));
    const View lower = figure::read_view_file(out_ / "all/yard-v1-presence-floor-1.png");
    const View upper = figure::read_view_file(out_ / "all/yard-v1-presence-floor-2.png");
    EXPECT_EQ(std::tuple(lower.scale_top.value(), lower.window, lower.floor),
              std::tuple(upper.scale_top.value(), upper.window, 1));
    EXPECT_NE(play_.scene({.floor = 1}).scale.shown.max, lower.scale_top) << "alone, it would have had another";
}

}  // namespace
}  // namespace footfall::test
