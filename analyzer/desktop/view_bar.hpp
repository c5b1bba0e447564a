#pragma once

#include <QToolBar>

#include "analyzer/study/study.hpp"

namespace footfall::desktop {

class Picker;
class ViewState;

/// The first three choices: the level, the build and the layer.
class ViewBar : public QToolBar {
    Q_OBJECT

public:
    explicit ViewBar(ViewState& state, QWidget* parent = nullptr);

    void show_study(const study::Study& study);

private:
    void add_picker(const QString& label, Picker* picker, int letters);
    void pick_build(const std::string& choice);
    void pick_layer(const std::string& layer);
    void show_view();
    void show_builds();
    void show_layers();

    ViewState* state_;
    /// For each level, when each of its builds was first played.
    std::map<std::string, std::map<std::string, std::string>> first_played_;
    Picker* level_;
    Picker* build_;
    Picker* layer_;
};

}  // namespace footfall::desktop
