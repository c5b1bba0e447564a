#include "analyzer/desktop/group_field.hpp"

#include <QDropEvent>
#include <QMenu>
#include <QMimeData>
#include <nlohmann/json.hpp>

#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/desktop/view_state.hpp"
#include "analyzer/study/rules.hpp"
#include "analyzer/study/view_json.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::desktop {
namespace {

constexpr const char* mime_type = "application/x-footfall-view";
constexpr int widest_text = 190;

std::string describe(const study::Filter& filter) {
    std::vector<std::string> parts;
    parts.reserve(filter.size());
    // A session goes by a long id, which says nothing.
    for (const auto& [key, values] : filter)
        parts.push_back(key == study::key::session ? study::counted(std::ssize(values), "session")
                                                   : study::filter_text(key, values));
    return study::listed(parts);
}

}  // namespace

QMimeData* to_mime(const study::Filter& filter) {
    auto* const data = new QMimeData;
    data->setData(mime_type, QByteArray::fromStdString(study::to_json(study::View{.where = filter})));
    return data;
}

GroupField::GroupField(const ViewState& state, std::function<void(const study::Filter&)> on_choice, QWidget* parent)
    : QPushButton(parent), state_(&state), on_choice_(std::move(on_choice)) {
    setAcceptDrops(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &GroupField::fill_menu);
}

void GroupField::show_group(const study::Filter& own, const study::Filter& other) {
    other_ = other;
    const QString text = own.empty() ? tr("Choose, or drop sessions") : to_qt(describe(own));
    setText(plain_caption(fontMetrics().elidedText(text, Qt::ElideRight, widest_text)));
    setToolTip(plain_tip(text));
}

void GroupField::fill_menu() {
    menu()->clear();
    const auto offer = [this](QMenu& in, const QString& text, const study::Filter& filter) {
        in.addAction(plain_caption(text), this, [this, filter] { on_choice_(filter); });
    };
    if (other_.size() == 1 && !other_.begin()->first.ends_with('!')) {
        offer(*menu(), tr("All the rest"), {{other_.begin()->first + '!', other_.begin()->second}});
        menu()->addSeparator();
    }
    const study::Facets& facets = state_->facets();
    auto keys = facets.keys;
    std::erase_if(keys, [](const auto& key) { return key.first == study::key::build; });
    keys.emplace(keys.begin(), study::key::build, study::Values(facets.builds.begin(), facets.builds.end()));
    for (const auto& [key, values] : keys) {
        if (values.size() < 2 || facets.event_fields.contains(key)) continue;
        QMenu* const choices = menu()->addMenu(plain_caption(to_qt(key)));
        for (const std::string& value : values) offer(*choices, to_qt(value), {{key, {value}}});
    }
    if (menu()->isEmpty()) menu()->addAction(tr("Drag sessions here from their list"))->setEnabled(false);
}

void GroupField::dragEnterEvent(QDragEnterEvent* event) { event->setAccepted(event->mimeData()->hasFormat(mime_type)); }

void GroupField::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    on_choice_(study::view_from_json(nlohmann::json::parse(event->mimeData()->data(mime_type).toStdString())).where);
}

}  // namespace footfall::desktop
