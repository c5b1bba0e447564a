#include "analyzer/desktop/session_model.hpp"

#include <QColor>
#include <QDateTime>

#include "analyzer/figure/style.hpp"
#include "analyzer/study/summary.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::desktop {
namespace {

QString text_of(const study::Entry& entry, int column) {
    const session::Session& session = *entry.session;
    switch (column) {
        case SessionModel::name_column:
            return entry.name().empty() ? QString::number(entry.number) : QString::fromStdString(entry.name());
        case SessionModel::level_column: return QString::fromStdString(session.level);
        case SessionModel::build_column: return QString::fromStdString(session.build);
        case SessionModel::players_column: return QString::fromStdString(study::who_played(entry.actors));
        case SessionModel::length_column:
            return entry.length_s > 0 ? QString::fromStdString(study::duration_text(entry.length_s)) : QString();
        case SessionModel::notes_column:
            return QString::fromStdString(study::listed(study::data_warnings(std::array{&entry})));
        default:
            return QDateTime::fromString(QString::fromStdString(session.started_at), Qt::ISODate)
                .toLocalTime()
                .toString("yyyy-MM-dd HH:mm");
    }
}

}  // namespace

void SessionModel::set_study(study::Study study) {
    beginResetModel();
    study_ = std::move(study);
    endResetModel();
}

int SessionModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(entries().size());
}

int SessionModel::columnCount(const QModelIndex& parent) const { return parent.isValid() ? 0 : column_count; }

QVariant SessionModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const study::Entry& entry = entries()[static_cast<std::size_t>(index.row())];
    if (role == sort_role && index.column() == name_column) return index.row();
    if (role == sort_role && index.column() == length_column) return entry.length_s;
    if (role == Qt::DisplayRole || role == sort_role) return text_of(entry, index.column());
    if (role == Qt::ForegroundRole && index.column() == notes_column) return QColor(figure::ink::caution);
    if (role == Qt::ToolTipRole) {
        const QString file = QString::fromStdString(session::to_utf8(entry.source->file()));
        return "<p style='white-space:pre'>" + (text_of(entry, players_column) + '\n' + file).toHtmlEscaped() + "</p>";
    }
    return {};
}

QVariant SessionModel::headerData(int section, Qt::Orientation orientation, int role) const {
    static const QStringList headings{"#", "Level", "Build", "Played by", "Length", "Notes", "Started"};
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headings.value(section) : QVariant();
}

}  // namespace footfall::desktop
