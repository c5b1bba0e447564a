#pragma once

#include <QToolBar>

#include "analyzer/study/study.hpp"
#include "analyzer/study/view.hpp"

class QComboBox;

namespace footfall::desktop {

/// The controls for how the chosen sessions are drawn.
class ViewBar : public QToolBar {
    Q_OBJECT

public:
    explicit ViewBar(QWidget* parent = nullptr);

    /// Offers these kinds of event as layers, besides the standard ones.
    void offer_layers(const QStringList& event_kinds);

    /// Side by side takes two sessions, or sessions of two builds. Otherwise they are pooled.
    [[nodiscard]] study::View view_of(std::span<const study::Entry* const> chosen) const;

    [[nodiscard]] bool side_by_side() const;

signals:
    void changed();

private:
    QComboBox* layer_;
    QComboBox* smoothing_;
    QAction* side_by_side_;
};

}  // namespace footfall::desktop
