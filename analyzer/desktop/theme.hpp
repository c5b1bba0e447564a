#pragma once

#include "analyzer/study/view.hpp"

class QFormLayout;
class QLabel;
class QScrollArea;
class QString;

namespace footfall::desktop {

/// Dresses the whole application to match a picture's theme.
void apply_theme(study::Theme theme);

enum class Voice : std::uint8_t { plain, quiet, heading, title };

/// It never reads its text as markup.
QLabel* make_label(const QString& text, Voice voice = Voice::plain);

/// An empty form that fills the area.
QFormLayout* make_form(QScrollArea& area);

void add_section(QFormLayout& form, const QString& heading);

}  // namespace footfall::desktop
