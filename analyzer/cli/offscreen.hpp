#pragma once

#include <QGuiApplication>
#include <QLoggingCategory>
#include <array>
#include <optional>

namespace footfall::cli {

/// Text needs Qt's font database, and that needs an application. This one never opens a display.
class OffscreenApplication {
public:
    OffscreenApplication() {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qunsetenv("QT_QPA_PLATFORMTHEME");
        // Qt would remark on a desktop's absence. Its real failures reach us as results.
        QLoggingCategory::setFilterRules("*.warning=false");
        application_.emplace(count_, arguments_.data());
    }

private:
    std::string name_ = "footfall";
    std::array<char*, 2> arguments_{name_.data(), nullptr};
    int count_ = 1;
    std::optional<QGuiApplication> application_;
};

}  // namespace footfall::cli
