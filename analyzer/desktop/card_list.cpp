#include "analyzer/desktop/card_list.hpp"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/figure/paragraph.hpp"

namespace footfall::desktop {
namespace {

constexpr QMargins padding(12, 7, 10, 8);
constexpr int title_height = 19;

class CardPainter : public QStyledItemDelegate {
public:
    explicit CardPainter(CardList& list) : QStyledItemDelegate(&list), list_(&list) {}

    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        return QSize(1, title_height + qRound(words_of(index).size().height())).grownBy(padding);
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const CardList::Card& card = card_at(index);
        const bool dark = option.palette.base().color().lightness() < 128;
        const figure::Ink& ink = figure::ink_of(dark ? study::Theme::dark : study::Theme::light);
        if (option.state.testFlag(QStyle::State_Selected)) painter->fillRect(option.rect, option.palette.highlight());
        painter->fillRect(option.rect.adjusted(0, option.rect.height() - 1, 0, 0), QColor(ink.rule));
        const QRectF line(option.rect.marginsRemoved(padding).topLeft(), QSizeF(width(), title_height));
        const QRgb mood =
            std::array{ink.caution, ink.quiet_text, ink.categories[2]}[static_cast<std::size_t>(card.mood)];
        const double used =
            figure::draw_text(*painter, line, Qt::AlignRight, card.tag, figure::font(11, QFont::Medium), mood);
        figure::draw_text(*painter, line.adjusted(0, 0, -used - 6, 0), Qt::AlignLeft, card.title,
                          figure::font(13, QFont::DemiBold), ink.text);
        words_of(index).paint(*painter, line.bottomLeft(), ink.text);
    }

private:
    [[nodiscard]] const CardList::Card& card_at(const QModelIndex& index) const {
        return list_->cards()[static_cast<std::size_t>(index.row())];
    }

    /// The same with or without a scroll bar, so that one appearing changes no height.
    [[nodiscard]] int width() const {
        return std::max(
            list_->width() - list_->verticalScrollBar()->sizeHint().width() - padding.left() - padding.right() / 2, 60);
    }

    [[nodiscard]] figure::Paragraph words_of(const QModelIndex& index) const {
        return {card_at(index).text, figure::font(12), static_cast<double>(width()), 16};
    }

    CardList* list_;
};

}  // namespace

CardList::CardList(QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new CardPainter(*this));
    setFrameShape(QFrame::NoFrame);
    setResizeMode(Adjust);
    setLayoutMode(Batched);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void CardList::show_cards(std::vector<Card> cards, int current) {
    const QSignalBlocker quiet(this);
    while (count() > std::ssize(cards)) delete takeItem(count() - 1);
    if (cards != cards_) scheduleDelayedItemsLayout();
    cards_ = std::move(cards);
    for (int row = 0; const Card& card : cards_) {
        if (row == count()) addItem(QString());
        // For screen readers, and for typing to a row.
        item(row++)->setText(to_qt(card.title + ". " + card.text));
    }
    setCurrentRow(current);
}

}  // namespace footfall::desktop
