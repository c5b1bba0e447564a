#include "analyzer/report/strips.hpp"

#include <QPainter>
#include <numeric>

#include "analyzer/figure/paragraph.hpp"

namespace footfall::report {
namespace {

using figure::font;
using figure::Paragraph;

constexpr double gutter = 16;
constexpr double cell_padding = 5;
constexpr double bar_width = 140;

const figure::Ink& ink() { return figure::ink_of(study::Theme::light); }

void paint_row_of(QPainter& painter, const Pictures& pictures, QPointF at, double scale = 1) {
    for (const figure::Artwork& picture : pictures) {
        painter.save();
        painter.translate(at);
        painter.scale(scale, scale);
        picture.paint(painter);
        painter.restore();
        at.rx() += picture.size.width() * scale + gutter;
    }
}

/// Text that follows a number would seem to run on from it.
double indent_of(const study::Table& table, std::size_t column) {
    return column > 0 && !table.is_numeric(column) && table.is_numeric(column - 1) ? gutter : 0;
}

/// Numbers keep their width, and long texts share what is left.
std::vector<double> column_widths(const Grid& grid) {
    const study::Table& table = grid.table;
    std::vector<double> least;
    std::vector<double> wanted;
    for (std::size_t column = 0; column < table.headings.size(); ++column) {
        double word = 0;
        for (const QString& part : QString::fromStdString(table.headings[column]).split(' '))
            word = std::max(word, figure::text_width(part.toStdString(), font(11, QFont::Medium)));
        double cell = 0;
        for (const study::Table::Row& row : table.rows)
            cell = std::max(cell, figure::text_width(row[column].text, font(11)));
        const double extra = 2 * cell_padding + 1 + indent_of(table, column) + (grid.bars == column ? bar_width : 0);
        least.push_back(std::max(word, std::min(cell, 76.0)) + extra);
        wanted.push_back(
            std::max(
                {cell, word, std::min(figure::text_width(table.headings[column], font(11, QFont::Medium)), 64.0)}) +
            extra);
    }
    const double all_least = std::reduce(least.begin(), least.end());
    const double all_wanted = std::reduce(wanted.begin(), wanted.end());
    for (std::size_t column = 0; column < wanted.size(); ++column) {
        if (all_wanted <= text_width)
            wanted[column] *= text_width / all_wanted;
        else if (all_least >= text_width)
            wanted[column] = least[column] * text_width / all_least;
        else
            wanted[column] =
                std::lerp(least[column], wanted[column], (text_width - all_least) / (all_wanted - all_least));
    }
    return wanted;
}

Strip strip_of_row(const Grid& grid, const study::Table::Row& row, const std::vector<double>& widths, bool is_header) {
    struct Cell {
        Paragraph words;
        double left;
        std::optional<double> right_aligned_in;
    };
    std::vector<Cell> cells;
    cells.reserve(row.size());
    QRectF bar;
    double left = 0;
    double height = 0;
    for (std::size_t column = 0; column < row.size(); left += widths[column++]) {
        const bool numeric = grid.table.is_numeric(column);
        const double indent = indent_of(grid.table, column);
        const double width = widths[column] - indent - 2 * cell_padding - (grid.bars == column ? bar_width : 0);
        cells.push_back({{numeric && row[column].text.empty() ? "–" : row[column].text,
                          font(11, is_header ? QFont::Medium : QFont::Normal), width, 15},
                         left + indent + cell_padding,
                         numeric ? std::optional(width) : std::nullopt});
        height = std::max(height, cells.back().words.size().height() + 7);
        if (grid.bars == column)
            bar = {left + width + 3 * cell_padding, 6.5,
                   (bar_width - 2 * cell_padding) * row[column].number.value_or(0) / 100, 9};
    }
    return {.height = height, .paint = [=](QPainter& painter) {
                for (const Cell& cell : cells)
                    cell.words.paint(painter, {cell.left, is_header ? height - 3.5 - cell.words.size().height() : 3.5},
                                     is_header ? ink().quiet_text : ink().text, cell.right_aligned_in);
                if (!bar.isEmpty()) painter.fillRect(bar, QColor(ink().categories[0]));
                painter.fillRect(QRectF(0, height - 0.7, text_width, 0.7), QColor(is_header ? ink().wall : ink().rule));
            }};
}

class Flow {
public:
    std::vector<Strip> strips;

    void add(const Heading& heading) {
        const int size = std::array{28, 24, 17}[static_cast<std::size_t>(heading.rank)];
        add_lines({heading.text, font(size, QFont::DemiBold), text_width, 1.3 * size}, ink().text, 26, true);
        strips.back().starts_page = heading.rank == Heading::Rank::chapter;
    }

    void add(const Text& text) {
        const bool item = text.voice == Text::Voice::item;
        const bool quiet = text.voice == Text::Voice::quiet;
        const std::size_t first = strips.size();
        add_lines({text.text, font(quiet ? 12 : 13), text_width - (item ? gutter : 0), quiet ? 17.0 : 19.0},
                  quiet ? ink().quiet_text : ink().text, item ? 3 : 6, quiet, item ? gutter : 0);
        if (!item) return;
        // A list stays on one page.
        if (first > 0 && list_end_ == first) strips[first - 1].holds_next = true;
        for (Strip& line : std::span(strips).subspan(first, strips.size() - first - 1)) line.holds_next = true;
        list_end_ = strips.size();
        strips[first].paint = [words = strips[first].paint](QPainter& painter) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(QColor(ink().quiet_text));
            painter.drawEllipse(QPointF(5, 10), 2, 2);
            words(painter);
        };
    }

    void add(const Tiles& tiles) {
        constexpr double height = 56;
        strips.push_back({14, height, [tiles](QPainter& painter) {
                              const double pitch = (text_width + 8) / static_cast<double>(tiles.size());
                              for (QRectF box(0, 0, pitch - 8, height); const auto& [value, label] : tiles) {
                                  painter.setPen(Qt::NoPen);
                                  painter.setBrush(QColor(ink().grid));
                                  painter.drawRoundedRect(box, 6, 6);
                                  figure::draw_text(painter, box.adjusted(11, 7, -4, -24), Qt::AlignLeft, value,
                                                    font(17, QFont::DemiBold), ink().text);
                                  figure::draw_text(painter, box.adjusted(11, 31, -4, -8), Qt::AlignLeft, label,
                                                    font(11), ink().quiet_text);
                                  box.translate(pitch, 0);
                              }
                          }});
    }

    void add(const Grid& grid) {
        const std::vector<double> widths = column_widths(grid);
        study::Table::Row headings(widths.size());
        for (std::size_t column = 0; column < widths.size(); ++column)
            headings[column].text = grid.table.headings[column];
        const auto header = std::make_shared<const Strip>(strip_of_row(grid, headings, widths, true));
        strips.push_back({8, header->height, header->paint, true});
        for (std::size_t row = 0; row < grid.table.rows.size(); ++row) {
            Strip& strip = strips.emplace_back(strip_of_row(grid, grid.table.rows[row], widths, false));
            strip.header = header;
            // No page gets a stub of the table.
            strip.holds_next = row + 1 < grid.table.rows.size() && (row < 3 || row + 4 > grid.table.rows.size());
        }
    }

    void add(const Pictures& pictures) {
        QSizeF all(-gutter, 0);
        for (const figure::Artwork& picture : pictures)
            all = {all.width() + gutter + picture.size.width(), std::max(all.height(), picture.size.height())};
        const double scale = std::min({1.0, text_width / all.width(), 0.9 * text_height / all.height()});
        strips.push_back({12, all.height() * scale,
                          [pictures, scale](QPainter& painter) { paint_row_of(painter, pictures, {}, scale); }});
        strips.back().shrinks = all.height() > 300;
    }

    void add(const Card& card) {
        const bool beside = card.pictures.size() == 1;
        const double width = beside ? text_width - gutter - card.pictures.front().size.width() : text_width;
        const QRgb mood =
            std::array<QRgb, 3>{ink().caution, ink().quiet_text, 0xFF00785A}[static_cast<std::size_t>(card.mood)];
        std::vector<std::pair<Paragraph, QRgb>> parts{{{card.title, font(14, QFont::DemiBold), width, 20}, ink().text}};
        if (!card.tags.empty()) parts.emplace_back(Paragraph(card.tags, font(11, QFont::Medium), width, 15), mood);
        parts.emplace_back(Paragraph(card.text, font(13), width, 19), ink().text);
        for (const std::string& aside : card.asides)
            parts.emplace_back(Paragraph(aside, font(11), width, 15), ink().quiet_text);
        constexpr double top = 10;
        double words_end = top;
        for (const auto& [words, colour] : parts) words_end += words.size().height() + 3;
        const QPointF pictures_at = beside ? QPointF(width + gutter, top + 2) : QPointF(0, words_end + 5);
        const double height =
            std::max(words_end, card.pictures.empty() ? 0 : pictures_at.y() + card.pictures.front().size.height());
        strips.push_back({12, height, [parts, pictures_at, pictures = card.pictures](QPainter& painter) {
                              painter.fillRect(QRectF(0, 0, text_width, 0.7), QColor(ink().rule));
                              for (double y = top; const auto& [words, colour] : parts) {
                                  words.paint(painter, {0, y}, colour);
                                  y += words.size().height() + 3;
                              }
                              paint_row_of(painter, pictures, pictures_at);
                          }});
    }

private:
    void add_lines(const Paragraph& words, QRgb colour, double before, bool holds_next, double indent = 0) {
        for (const Paragraph& line : words.lines()) {
            strips.push_back({std::exchange(before, 0), line.size().height(),
                              [=](QPainter& painter) { line.paint(painter, {indent, 0}, colour); }, holds_next});
        }
    }

    std::size_t list_end_ = 0;
};

}  // namespace

std::vector<Strip> strips_of(const Document& document) {
    Flow flow;
    for (const Block& block : document.blocks) std::visit([&](const auto& one) { flow.add(one); }, block);
    return std::move(flow.strips);
}

}  // namespace footfall::report
