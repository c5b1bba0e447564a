#pragma once

#include <QLineEdit>
#include <functional>
#include <optional>

namespace footfall::desktop {

/// A number that mirrors part of a view, and may be left empty. It reports only what the user enters.
class NumberField : public QLineEdit {
public:
    /// What isn't a number of at least `least` is put back as it was.
    NumberField(const QString& name, const QString& tip, double least,
                std::function<void(std::optional<double>)> on_enter);

    /// `when_empty` says what no number means. What the user is typing is left alone.
    void show_number(std::optional<double> number, const QString& when_empty);

private:
    void show_own();

    std::optional<double> number_;
};

}  // namespace footfall::desktop
