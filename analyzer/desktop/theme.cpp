#include "analyzer/desktop/theme.hpp"

#include <QApplication>
#include <QFormLayout>
#include <QLabel>
#include <QScrollArea>

#include "analyzer/figure/style.hpp"

namespace footfall::desktop {
namespace {

struct Chrome {
    QRgb window;
    QRgb control;
    QRgb hover;
    QRgb accent;
    QRgb selection;
};

constexpr Chrome light{0xFFF6F7F9, 0xFFFFFFFF, 0xFFE6E9EE, 0xFF0B69B3, 0xFFD9EAF8};
constexpr Chrome dark{0xFF1C2027, 0xFF292E37, 0xFF323843, 0xFF56B4E9, 0xFF24455E};

constexpr const char* style_sheet = R"css(
QMainWindow::separator { background: @rule; width: 1px; height: 1px; }
QToolBar { border: none; border-bottom: 1px solid @rule; spacing: 4px; padding: 3px 6px; background: @window; }
QToolBar::separator { background: @rule; width: 1px; margin: 5px 5px; }
QToolButton { border: 1px solid transparent; border-radius: 5px; padding: 3px 4px; color: @text; }
QToolButton:disabled { color: @faint; }
QToolButton:hover { background: @hover; }
QToolButton:checked, QToolButton:pressed { background: @selection; }
QToolButton:focus { border-color: @accent; }
QToolButton[chip="true"] { background: @selection; border-radius: 11px; padding: 2px 6px 2px 3px; }
QToolButton[chip="true"]:hover { border-color: @accent; }
QToolButton[popupMode="2"] { padding-right: 14px; }
QToolButton::menu-indicator { subcontrol-position: right center; right: 2px; }
QPushButton[suggested="true"] { background: @accent; color: @paper; border: none; border-radius: 4px; padding: 0 16px; }
QMenuBar { background: @window; }
QStatusBar { border-top: 1px solid @rule; }
QStatusBar::item { border: none; }
QTabBar { qproperty-drawBase: 0; }
QTabBar::tab { background: transparent; color: @quiet; padding: 8px 10px 7px; border: none; border-bottom: 2px solid transparent; }
QTabBar::tab:selected { color: @text; border-bottom-color: @accent; }
QTabBar::tab:hover { color: @text; }
QHeaderView::section { background: @paper; color: @quiet; border: none; border-bottom: 1px solid @rule; padding: 3px 5px; }
QTreeView, QTableView, QScrollArea { border: none; }
QTreeView::item { padding: 2px 0; }
QTreeView::indicator:unchecked, QCheckBox::indicator:unchecked {
  width: 12px; height: 12px; border: 1px solid @faint; background: @paper; }
QSplitter::handle { background: @rule; }
QProgressBar { border: none; border-radius: 3px; background: @hover; max-height: 6px; }
QProgressBar::chunk { border-radius: 3px; background: @accent; }
QToolTip { color: @text; background: @control; border: 1px solid @rule; padding: 4px; }
QLabel[quiet="true"] { color: @quiet; }
)css";

}  // namespace

void apply_theme(study::Theme theme) {
    const figure::Ink& ink = figure::ink_of(theme);
    const Chrome& chrome = theme == study::Theme::light ? light : dark;
    const QColor faint = figure::faded(ink.quiet_text, 0.55);
    QPalette palette{QColor(chrome.control), QColor(chrome.window)};
    for (const QPalette::ColorRole role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::HighlightedText}) {
        palette.setColor(role, QColor(ink.text));
        palette.setColor(QPalette::Disabled, role, faint);
    }
    palette.setColor(QPalette::Base, QColor(ink.paper));
    palette.setColor(QPalette::AlternateBase, QColor(ink.backdrop));
    palette.setColor(QPalette::Highlight, QColor(chrome.selection));
    palette.setColor(QPalette::Link, QColor(chrome.accent));
    palette.setColor(QPalette::PlaceholderText, QColor(ink.quiet_text));
    palette.setColor(QPalette::Mid, QColor(ink.rule));

    QString sheet = style_sheet;
    const std::map<QString, QColor> colours{
        {"@window", chrome.window}, {"@control", chrome.control},     {"@hover", chrome.hover},
        {"@accent", chrome.accent}, {"@selection", chrome.selection}, {"@paper", ink.paper},
        {"@text", ink.text},        {"@quiet", ink.quiet_text},       {"@faint", faint},
        {"@rule", ink.rule}};
    for (const auto& [name, colour] : colours) sheet.replace(name, colour.name(QColor::HexArgb));
    if (qApp->styleSheet() == sheet) return;
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle("Fusion");
        QApplication::setFont(figure::font(13));
    }
    QApplication::setPalette(palette);
    qApp->setStyleSheet(sheet);
}

QLabel* make_label(const QString& text, Voice voice) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("quiet", voice == Voice::quiet);
    if (voice == Voice::heading || voice == Voice::title)
        label->setFont(figure::font(voice == Voice::title ? 24 : 13, QFont::DemiBold));
    return label;
}

QFormLayout* make_form(QScrollArea& area) {
    auto* content = new QWidget;
    auto* form = new QFormLayout(content);
    form->setContentsMargins(12, 4, 12, 10);
    area.setWidget(content);
    area.setWidgetResizable(true);
    area.setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    return form;
}

void add_section(QFormLayout& form, const QString& heading) {
    QLabel* label = make_label(heading, Voice::heading);
    label->setContentsMargins(0, form.rowCount() == 0 ? 6 : 12, 0, 0);
    form.addRow(label);
}

}  // namespace footfall::desktop
