#include <fmt/format.h>

#include "analyzer/report/document.hpp"
#include "analyzer/study/workers.hpp"

namespace footfall::report {
namespace {

constexpr const char* head = R"html(<!DOCTYPE html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width,initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body{font:15px/1.5 Inter,'Segoe UI',Helvetica,Arial,sans-serif;color:#1c222b;background:#fff;max-width:900px;margin:0 auto;padding:40px 24px 80px;overflow-wrap:anywhere}
h1{font-size:32px;line-height:1.2;margin:0 0 6px}
h2{font-size:26px;margin:64px 0 4px;padding-top:24px;border-top:2px solid #1c222b}
h3{font-size:19px;margin:36px 0 8px}
h1,h2,h3,b{font-weight:600}
p{margin:8px 0}.quiet{color:#5f6875;font-size:14px}.item{display:list-item;margin:4px 0 4px 20px}
nav a{margin-right:16px;color:#0b69b3}
.tiles{display:flex;flex-wrap:wrap;gap:10px;margin:18px 0}
.tiles div{flex:1 1 110px;background:#f4f5f7;border-radius:8px;padding:10px 14px;color:#5f6875;font-size:13px}
.tiles b{display:block;font-size:21px;color:#1c222b;white-space:nowrap}
.scroll{overflow-x:auto;margin:12px 0}
table{border-collapse:collapse;width:100%;font-size:13.5px;font-variant-numeric:tabular-nums;overflow-wrap:break-word}
th{color:#5f6875;font-weight:500;vertical-align:bottom;border-bottom:1px solid #39414d}
th,td{text-align:left;padding:5px 7px}td{border-bottom:1px solid #e6e9ee;vertical-align:top}.n{text-align:right}.n+:not(.n){padding-left:22px}
.bar{width:24%}.bar i{display:block;height:11px;margin-top:4px;background:#0072b2;border-radius:2px}
.pictures{display:flex;gap:16px;margin:14px 0}.pictures div{min-width:0}svg{display:block;width:100%;height:auto}
.card{border-top:1px solid #d5d9df;padding:12px 0 2px;break-inside:avoid}
.card.beside{display:grid;grid-template-columns:1fr 1fr;gap:16px}.beside .pictures{margin:4px 0 14px}
.card p{margin:4px 0}.card span{font-size:13px;font-weight:500;margin-left:10px;color:#a5480b}
.calm span{color:#5f6875}.mended span{color:#00785a}
@media(max-width:600px){.card.beside,.pictures{display:block}}
</style>
)html";

std::string escaped(const std::string& text) { return QString::fromStdString(text).toHtmlEscaped().toStdString(); }

class Writer {
public:
    explicit Writer(const Document& document) : document_(&document) {
        std::vector<const figure::Artwork*> artworks;
        for (const Block& block : document.blocks) {
            const auto* card = std::get_if<Card>(&block);
            const Pictures* pictures = card != nullptr ? &card->pictures : std::get_if<Pictures>(&block);
            for (const figure::Artwork& artwork :
                 pictures != nullptr ? std::span(*pictures) : std::span<const figure::Artwork>())
                artworks.push_back(&artwork);
        }
        svgs_.resize(artworks.size());
        study::for_each_job(artworks.size(), 1, [&](std::size_t index) {
            svgs_[index] = figure::to_svg(*artworks[index], fmt::format("f{}", index));
        });
    }

    std::string write() {
        html_ = head;
        put("<title>{}</title>\n", escaped(document_->title));
        for (const Block& block : document_->blocks) std::visit([this](const auto& one) { add(one); }, block);
        return html_ + "</html>\n";
    }

private:
    template <class... Values>
    void put(fmt::format_string<Values...> form, Values&&... values) {
        fmt::format_to(std::back_inserter(html_), form, std::forward<Values>(values)...);
    }

    void add(const Heading& heading) {
        put("<h{0} id=h{1}>{2}</h{0}>\n", 1 + static_cast<int>(heading.rank), headings_++, escaped(heading.text));
        if (heading.rank != Heading::Rank::title) return;
        put("<nav>");
        for (int number = 0; const Block& block : document_->blocks) {
            const auto* other = std::get_if<Heading>(&block);
            if (other != nullptr && other->rank == Heading::Rank::chapter)
                put("<a href=#h{}>{}</a> ", number, escaped(other->text));
            number += other != nullptr ? 1 : 0;
        }
        put("</nav>\n");
    }

    void add(const Text& text) {
        put("<p class={}>{}</p>\n", std::array{"plain", "quiet", "item"}[static_cast<std::size_t>(text.voice)],
            escaped(text.text));
    }

    void add(const Tiles& tiles) {
        put("<div class=tiles>");
        for (const auto& [value, label] : tiles) put("<div><b>{}</b>{}</div>", escaped(value), escaped(label));
        put("</div>\n");
    }

    void add(const Grid& grid) {
        const study::Table& table = grid.table;
        const auto align = [&](std::size_t column) { return table.is_numeric(column) ? " class=n" : ""; };
        put("<div class=scroll><table><tr>");
        for (std::size_t column = 0; column < table.headings.size(); ++column)
            put("<th{}>{}{}", align(column), escaped(table.headings[column]),
                grid.bars == column ? "<th class=bar>" : "");
        for (const study::Table::Row& row : table.rows) {
            put("\n<tr>");
            for (std::size_t column = 0; column < row.size(); ++column) {
                put("<td{}>{}", align(column),
                    row[column].text.empty() && table.is_numeric(column) ? "–" : escaped(row[column].text));
                if (grid.bars == column)
                    put("<td class=bar><i style='width:{:.1f}%'></i>", row[column].number.value_or(0));
            }
        }
        put("</table></div>\n");
    }

    void add(const Pictures& pictures, double of_width = text_width) {
        put("<div class=pictures>");
        for (const figure::Artwork& artwork : pictures)
            put("<div style='flex:0 1 {:.0f}%'>{}</div>", std::min(102 * artwork.size.width() / of_width, 100.0),
                svgs_[next_svg_++]);
        put("</div>\n");
    }

    void add(const Card& card) {
        const bool beside = card.pictures.size() == 1;
        put("<div class='card {}{}'><div><b>{}</b><span>{}</span><p>{}</p>",
            std::array{"open", "calm", "mended"}[static_cast<std::size_t>(card.mood)], beside ? " beside" : "",
            escaped(card.title), escaped(card.tags), escaped(card.text));
        for (const std::string& aside : card.asides) add(Text{aside, Text::Voice::quiet});
        put("</div>");
        add(card.pictures, beside ? 1 : text_width);
        put("</div>\n");
    }

    const Document* document_;
    std::vector<std::string> svgs_;
    std::size_t next_svg_ = 0;
    int headings_ = 0;
    std::string html_;
};

}  // namespace

std::string to_html(const Document& document) { return Writer(document).write(); }

}  // namespace footfall::report
