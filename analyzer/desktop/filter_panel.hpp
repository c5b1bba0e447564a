#pragma once

#include <QWidget>

#include "analyzer/study/facets.hpp"

class QCheckBox;
class QFormLayout;
class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace footfall::desktop {

class NumberField;
class Picker;
class ViewState;

/// Which moments count, and a box to tick for every value of every key that the level's sessions have.
class FilterPanel : public QWidget {
    Q_OBJECT

public:
    explicit FilterPanel(ViewState& state, QWidget* parent = nullptr);

private:
    /// The two ends of a key that takes a range of seconds.
    struct RangeRow {
        const char* key = nullptr;
        NumberField* from = nullptr;
        NumberField* to = nullptr;
    };

    void add_range(QFormLayout& form, const char* key, const QString& label, const QString& tip);
    void add_lead(QFormLayout& form);
    void set(const std::string& key, const study::Values& values);
    void tick(QTreeWidgetItem* item);
    void take_typed();
    void show_view();
    void list_values();
    [[nodiscard]] study::Values values_of(const std::string& key) const;
    [[nodiscard]] study::Range range_of(const char* key) const;
    /// The kind and the seconds of the `before` filter, which may each be empty.
    [[nodiscard]] std::pair<std::string, std::optional<double>> lead() const;

    ViewState* state_;
    std::vector<RangeRow> ranges_;
    NumberField* lead_seconds_ = nullptr;
    Picker* lead_kind_ = nullptr;
    QCheckBox* idle_;
    QTreeWidget* tree_;
    QLineEdit* typed_;
    decltype(study::Facets::keys) listed_;
};

}  // namespace footfall::desktop
