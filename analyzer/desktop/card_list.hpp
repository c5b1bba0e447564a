#pragma once

#include <QListWidget>

namespace footfall::desktop {

/// A list whose rows each have a title, a tag and some lines of plain text.
class CardList : public QListWidget {
    Q_OBJECT

public:
    struct Card {
        enum class Mood : std::uint8_t { open, calm, mended };

        std::string title;
        std::string tag;
        std::string text;
        Mood mood = Mood::calm;

        bool operator==(const Card&) const = default;
    };

    explicit CardList(QWidget* parent = nullptr);

    /// Keeps its place. `current` may be −1.
    void show_cards(std::vector<Card> cards, int current);
    [[nodiscard]] const std::vector<Card>& cards() const { return cards_; }

private:
    std::vector<Card> cards_;
};

}  // namespace footfall::desktop
