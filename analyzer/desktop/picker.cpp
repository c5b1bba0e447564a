#include "analyzer/desktop/picker.hpp"

#include <QAbstractItemView>

#include "analyzer/desktop/qt_text.hpp"

namespace footfall::desktop {

Picker::Picker(const QString& name, const QString& tip, std::function<void(const std::string&)> on_pick) {
    setObjectName(name);
    setAccessibleName(name);
    setToolTip(tip);
    setMaxVisibleItems(30);
    setMinimumContentsLength(8);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    connect(this, &QComboBox::activated, this, [this, on_pick = std::move(on_pick)](int index) {
        // A copy, as the pick may change the options.
        on_pick(std::string(options_[static_cast<std::size_t>(index)].value));
    });
}

void Picker::offer(std::vector<Option> options, const Option& current) {
    const auto is_current = [&](const Option& option) {
        return option.value == current.value && !option.label.empty();
    };
    if (!current.label.empty() && std::ranges::none_of(options, is_current)) options.push_back(current);
    if (options != options_) {
        options_ = std::move(options);
        clear();
        for (const Option& option : options_) {
            if (option.label.empty()) {
                insertSeparator(count());
            } else {
                addItem(to_qt(option.label).simplified(), to_qt(option.value));
            }
        }
        view()->setMinimumWidth(std::min(view()->sizeHintForColumn(0) + 24, 480));
    }
    setCurrentIndex(static_cast<int>(std::ranges::find_if(options_, is_current) - options_.begin()));
}

}  // namespace footfall::desktop
