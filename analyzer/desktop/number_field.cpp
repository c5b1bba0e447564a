#include "analyzer/desktop/number_field.hpp"

#include <QLocale>

#include "analyzer/study/range.hpp"

namespace footfall::desktop {

NumberField::NumberField(const QString& name, const QString& tip, double least,
                         std::function<void(std::optional<double>)> on_enter) {
    setObjectName(name);
    setAccessibleName(name);
    setToolTip(tip);
    setMinimumWidth(48);
    connect(this, &QLineEdit::editingFinished, this, [this, least, on_enter = std::move(on_enter)] {
        if (!isModified()) return;
        const QString typed = text().trimmed().replace(locale().decimalPoint(), ".");
        const auto number = study::parse_number(typed.toStdString());
        show_own();
        if (typed.isEmpty() || number >= least) on_enter(number);
    });
}

void NumberField::show_number(std::optional<double> number, const QString& when_empty) {
    number_ = number;
    setPlaceholderText(when_empty);
    if (!isModified()) show_own();
}

void NumberField::show_own() { setText(number_ ? QString::number(*number_, 'g', 10) : QString()); }

}  // namespace footfall::desktop
