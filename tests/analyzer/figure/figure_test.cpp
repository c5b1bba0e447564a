#include <QBuffer>
#include <QPainter>

#include "analyzer/charts/bars.hpp"
#include "analyzer/figure/export.hpp"
#include "analyzer/figure/style.hpp"
#include "schema/map/stored_level.hpp"
#include "tests/analyzer/sketch.hpp"
#include "tests/support/maps.hpp"

namespace footfall::test {
namespace {

/// The box around every pixel in `area` that passes the test.
QRectF find_pixels(const QImage& image, const QRect& area, const std::function<bool(QRgb)>& wanted) {
    QRect found;
    for (int y = area.top(); y <= area.bottom(); ++y) {
        for (int x = area.left(); x <= area.right(); ++x) {
            if (wanted(image.pixel(x, y))) found |= QRect(x, y, 1, 1);
        }
    }
    return found;
}

/// Everything above the legend, whose colours repeat the map's.
QRect above_legend(const QImage& image, const figure::Figure& figure) {
    const QSizeF page = figure.natural_size();
    return {0, 0, image.width(),
            qRound(figure.lay_out(page).maps.back().box().bottom() * image.height() / page.height())};
}

struct Orientation {
    const char* frame;
    bool y_is_up;
    bool grows_down;
    float units_per_metre;
};

class Picture : public testing::TestWithParam<Orientation> {};

// Nothing here uses the painter's own mapping: the floor's edges in the pixels are the ruler.
TEST_P(Picture, IsNeitherMirroredNorShifted) {
    // An L, 40 by 24 m and far from the origin. The pool and the death each lie in a place of their own.
    session::Level level = map::stored_level(
        blockout_of(entity("worldspawn", box({100, -60, -1}, {140, -52, 0}) + box({100, -52, -1}, {110, -36, 0}) +
                                             box({132, -58, 0}, {138, -56, 0.5}, "*water"))));
    const Orientation& way = GetParam();
    for (session::Vertex& vertex : level.vertices) {
        for (float& value : vertex) value *= way.units_per_metre / 32;
        if (way.y_is_up) std::swap(vertex[1], vertex[2]);
    }
    for (session::Triangle& triangle : level.triangles) std::swap(triangle[1], triangle[way.y_is_up ? 2 : 1]);
    Sketch sketch;
    sketch.add_session("ell", "v1", session::find_frame(way.frame).value());
    sketch.set_level(level);
    session::Point death{103.05 * way.units_per_metre, 0, 0};
    death[way.y_is_up ? 2 : 1] = -41.05 * way.units_per_metre;
    sketch.event("death", death);

    const Folder folder;
    const figure::Figure figure(sketch.scene({.layer = "death", .radius_m = 0.5, .cell_m = 0.1}));
    figure::export_picture(figure, {.size_px = 1200}, folder / "ell.png");
    const QImage image((folder / "ell.png").c_str());
    ASSERT_EQ(std::max(image.width(), image.height()), 1200);
    const QRect area = above_legend(image, figure);
    const QRectF water = find_pixels(image, area, [](QRgb pixel) { return pixel == figure::ink_of({}).water; });
    const QRectF heat = find_pixels(image, area, [](QRgb pixel) { return qRed(pixel) - qGreen(pixel) > 60; });
    // Only the floor makes long stretches of one mid grey.
    QRect floor;
    for (int y = 0; y < area.bottom(); ++y) {
        for (int x = 0, length = 0; x + 1 < area.right(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            length = pixel == image.pixel(x + 1, y) && pixel == image.pixel(x, y + 1) && qGray(pixel) > 224 &&
                             qGray(pixel) < 234
                         ? length + 1
                         : 0;
            if (length > 20) floor |= QRect(x - length + 1, y, length + 1, 2);
        }
    }
    const QRectF ruler = QRectF(floor).adjusted(-1.5, -1.5, 1.5, 1.5);  // Half of the outline covers floor.
    ASSERT_NEAR(ruler.width() / ruler.height(), 40.0 / 24, 0.01);
    const auto expect_at = [&](const QRectF& found, double x_m, double y_m) {
        const double down_m = (found.center().y() - ruler.top()) / ruler.height() * 24;
        EXPECT_NEAR(100 + (found.center().x() - ruler.left()) / ruler.width() * 40, x_m, 0.06);
        EXPECT_NEAR(way.grows_down ? -60 + down_m : -36 - down_m, y_m, 0.06);
    };
    expect_at(water, 135, -57);
    expect_at(heat, 103.05, -41.05);

    figure::export_csv(sketch.scene({.layer = "death", .radius_m = 0, .cell_m = 2}), folder / "ell.csv");
    EXPECT_EQ(read_file(folder / "ell.csv"),
              fmt::format("x,y,value\n{:.7g},{:.7g},1\n", 103.0 * way.units_per_metre, -41.0 * way.units_per_metre));
}

INSTANTIATE_TEST_SUITE_P(Frames, Picture,
                         testing::Values(Orientation{"zup", false, false, 1}, Orientation{"quake", false, false, 32},
                                         Orientation{"unity", true, false, 1}, Orientation{"godot", true, true, 1},
                                         Orientation{"unreal", false, true, 100}, Orientation{"2d", false, true, 1}),
                         [](const auto& tried) { return std::string(tried.param.frame); });

TEST(Figure, AStoredPictureLiesUnderTheHeatTheRightWayUp) {
    QImage radar(20, 10, QImage::Format_RGB32);
    radar.fill(Qt::white);
    QPainter(&radar).fillRect(0, 0, 4, 2, Qt::green);
    QBuffer png;
    radar.save(&png, "PNG");
    Sketch sketch;
    sketch.add_session();
    sketch.set_level({.pictures = {{{png.data().begin(), png.data().end()}, {0, 0, 0}, {20, 10, 0}}}});
    const figure::Figure figure(sketch.scene({}));
    const QSizeF page = figure.natural_size();
    const QImage image = figure::render(figure, {.size_px = qRound(page.width())});
    const QRectF green = find_pixels(image, image.rect(), [](QRgb pixel) { return qGreen(pixel) - qRed(pixel) > 76; });
    const maps::Spot middle = figure.lay_out(page).maps[0].on_canvas(green.center());
    EXPECT_NEAR(middle.x, 2, 0.1);
    EXPECT_NEAR(middle.y, 9, 0.1);
}

TEST(Figure, EveryRampChangesSteadilyInLightnessAndZeroIsClear) {
    for (const study::Theme theme : {study::Theme::light, study::Theme::dark}) {
        const figure::Ink& ink = figure::ink_of(theme);
        const auto contrast = [&](QRgb colour) {
            return std::abs(qGray(colour) - qAlpha(colour) * qGray(ink.paper) / 255);
        };
        EXPECT_EQ(qAlpha(ink.heat.front()) + qAlpha(ink.diverging[511]) + qAlpha(ink.diverging[512]), 0);
        for (std::size_t i = 32; i < 512; i += 32) {
            EXPECT_GT(contrast(ink.heat[2 * i]), contrast(ink.heat[2 * i - 64])) << i;
            EXPECT_GT(contrast(ink.values[2 * i]), contrast(ink.values[2 * i - 64])) << i;
            EXPECT_GT(contrast(ink.diverging[512 + i]), contrast(ink.diverging[480 + i])) << i;
            EXPECT_GT(contrast(ink.diverging[511 - i]), contrast(ink.diverging[543 - i])) << i;
        }
    }
}

TEST(Figure, TheLegendSaysWhenItClips) {
    Sketch sketch;
    sketch.add_session();
    for (int i = 0; i < 8; ++i) sketch.event("death", {});
    EXPECT_EQ(figure::clipping_note(sketch.scene({.layer = "death", .radius_m = 0, .cell_m = 1}).scale), "");
    EXPECT_EQ(figure::clipping_note(sketch.scene({.layer = "death", .radius_m = 0, .cell_m = 1, .scale_top = 2}).scale),
              "clipped: peak 8");
}

TEST(Figure, AWindowShowsThatPartOfTheLevel) {
    Sketch sketch;
    sketch.add_session("pit", "v1", session::quake_frame);
    for (const double x : {16.0, 3216.0}) sketch.event("death", {x, 16, 0});
    const study::View view{
        .layer = "death", .radius_m = 0, .cell_m = 1, .window = maps::Rect{3136, -64, 3296, 96}, .size_px = 800};
    const figure::Figure figure(sketch.scene(view));
    const QImage image = figure::render(figure, view);
    const QRect maps(0, 0, image.width(), image.height() * 88 / 100);
    const QRectF heat =
        find_pixels(image, maps, [](QRgb pixel) { return qBlue(pixel) - qGreen(pixel) > 40 && qGreen(pixel) < 50; });
    const QSizeF page = figure.natural_size(figure.region_of(view.window));
    const double map_pixels =
        figure.lay_out(page, figure.region_of(view.window)).maps[0].box().height() * image.height() / page.height();
    EXPECT_NEAR(heat.width() / map_pixels, 1.0 / 5, 0.01) << "one cell of a metre, in a window of five";
}

TEST(Figure, AnExportNeverReplacesASessionFile) {
    Sketch sketch;
    sketch.add_session();
    const figure::Figure figure(sketch.scene({}));
    const std::string before = read_file(sketch.file());
    const fs::path misnamed = sketch.folder().write("sessions.png", before);
    EXPECT_THAT(error_of([&] { figure::export_picture(figure, {}, misnamed); }), HasSubstr("never replaced"));
    EXPECT_TRUE(read_file(misnamed) == before);
}

TEST(Bars, GiveEachTimeTheUnitThatSuitsIt) {
    const charts::Bars times{.unit = charts::Bars::seconds};
    for (const auto& [seconds, text] : {std::pair(0.66, "0.66 s"), {240.4, "240 s"}, {450, "7.5 min"}, {36000, "10 h"}})
        EXPECT_EQ(times.text_of(seconds), text);
    EXPECT_EQ(charts::Bars{.unit = " m"}.text_of(1234.4), "1,234 m");
}

}  // namespace
}  // namespace footfall::test
