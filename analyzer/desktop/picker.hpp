#pragma once

#include <QComboBox>
#include <functional>

namespace footfall::desktop {

/// A drop-down list that mirrors part of a view: it is told what to offer, and reports only what the user picks.
class Picker : public QComboBox {
public:
    /// One with no label is a separator.
    struct Option {
        std::string value;
        std::string label;

        bool operator==(const Option&) const = default;
    };

    Picker(const QString& name, const QString& tip, std::function<void(const std::string&)> on_pick);

    /// A current value that isn't among the options is added to them. An open list stays open if they are the same.
    void offer(std::vector<Option> options, const Option& current);

private:
    std::vector<Option> options_;
};

}  // namespace footfall::desktop
