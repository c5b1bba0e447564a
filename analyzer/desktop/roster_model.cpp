#include "analyzer/desktop/roster_model.hpp"

#include "analyzer/desktop/group_field.hpp"
#include "analyzer/desktop/qt_text.hpp"
#include "analyzer/study/summary.hpp"
#include "analyzer/study/wording.hpp"
#include "schema/session/vocabulary.hpp"

namespace footfall::desktop {
namespace {

using Row = RosterModel::Row;

std::vector<Row> session_rows(const study::Study& study, const std::string& level) {
    std::vector<Row> rows;
    for (const study::Entry& entry : study.entries()) {
        if (study::or_unnamed(entry.session->level) == level)
            rows.push_back({.entry = &entry, .name = entry.label(), .remarks = entry.remarks});
    }
    return rows;
}

std::vector<Row> tester_rows(const study::Study& study, const std::string& level) {
    std::vector<Row> rows;
    std::unordered_map<std::string_view, std::size_t> places;
    for (const study::Entry& entry : study.entries()) {
        if (study::or_unnamed(entry.session->level) != level) continue;
        for (const study::Seat& seat : entry.seats) {
            if (seat.actor->role == session::role::enemy || seat.logged_name().empty()) continue;
            const auto [place, added] = places.try_emplace(seat.logged_name(), rows.size());
            if (added) rows.push_back({&entry, &seat, seat.name(), seat.remarks});
            ++rows[place->second].sessions;
        }
    }
    return rows;
}

}  // namespace

QString tags_text(const study::Tags& tags) {
    QStringList pairs;
    for (const auto& [key, value] : tags) pairs.append(to_qt(key) + '=' + to_qt(value));
    return pairs.join(", ");
}

void RosterModel::show_level(const SharedStudy& study, const std::string& level) {
    std::vector<Row> rows = (of_ == Of::sessions ? session_rows : tester_rows)(*study, level);
    const int count = static_cast<int>(rows.size());
    if (count < rowCount({})) {
        beginRemoveRows({}, count, rowCount({}) - 1);
        rows_.resize(rows.size());
        endRemoveRows();
    }
    const int kept = rowCount({});
    // Telling of a change to a name would overwrite what the user is typing in its place.
    const bool same_names = std::ranges::equal(
        rows_, std::span(rows).first(rows_.size()),
        [](const Row& a, const Row& b) { return a.name == b.name && a.remarks.excluded == b.remarks.excluded; });
    std::move(rows.begin(), rows.begin() + kept, rows_.begin());
    study_ = study;
    if (kept > 0) emit dataChanged(index(0, same_names ? 1 : 0), index(kept - 1, columnCount({}) - 1));
    if (count == kept) return;
    beginInsertRows({}, kept, count - 1);
    std::move(rows.begin() + kept, rows.end(), std::back_inserter(rows_));
    endInsertRows();
}

QStringList RosterModel::headings() const {
    if (of_ == Of::testers) return {tr("Tester"), tr("Role"), tr("Sessions"), tr("Tags")};
    return {tr("Session"), tr("Build"), tr("Played by"), tr("Length"), tr("Started"), tr("Notes"), tr("Tags")};
}

QString RosterModel::text_in(const Row& row, int column) const {
    if (column == 0) return to_qt(row.name);
    if (of_ == Of::testers) {
        if (column == 1) return to_qt(row.seat->actor->role);
        return column == 2 ? QString::number(row.sessions) : tags_text(row.remarks.tags);
    }
    const study::Entry& entry = *row.entry;
    switch (column) {
        case 1: return to_qt(entry.session->build);
        case 2: return to_qt(study::who_played(entry));
        case 3: return to_qt(study::clock_text(entry.length_s));
        case 4: return to_qt(study::date_text(entry.session->started_at));
        case 5: return to_qt(study::listed(study::notes_on(entry)));
        default: return tags_text(entry.tags());
    }
}

std::set<std::filesystem::path> RosterModel::folders_of(const study::Values& ids) const {
    std::set<std::filesystem::path> folders;
    const auto is_among = [&](const study::Seat& seat) { return ids.contains(seat.logged_name()); };
    for (const study::Entry& entry : study_->entries()) {
        if (of_ == Of::sessions ? ids.contains(entry.session->uuid) : std::ranges::any_of(entry.seats, is_among))
            folders.insert(entry.folder());
    }
    return folders;
}

int RosterModel::columnCount(const QModelIndex& parent) const {
    if (parent.isValid()) return 0;
    return of_ == Of::testers ? 4 : 7;
}

QVariant RosterModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const Row& row = row_of(index);
    if (role == Qt::CheckStateRole && index.column() == 0) return row.remarks.excluded ? Qt::Unchecked : Qt::Checked;
    if (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::ToolTipRole) return {};
    const QString text = text_in(row, index.column());
    return role == Qt::ToolTipRole && !text.isEmpty() ? plain_tip(text) : text.simplified();
}

QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const {
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? headings().value(section) : QVariant();
}

Qt::ItemFlags RosterModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) return {};
    const Qt::ItemFlags any = QAbstractTableModel::flags(index) | Qt::ItemIsDragEnabled;
    return index.column() == 0 ? any | Qt::ItemIsEditable | Qt::ItemIsUserCheckable : any;
}

QMimeData* RosterModel::mimeData(const QModelIndexList& indexes) const {
    study::Values values;
    for (const QModelIndex& index : indexes) values.insert(row_of(index).value());
    return to_mime({{key(), values}});
}

bool RosterModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (!index.isValid() || index.column() != 0 || (role != Qt::CheckStateRole && role != Qt::EditRole)) return false;
    if (value == data(index, role)) return true;
    Row& row = rows_[static_cast<std::size_t>(index.row())];
    if (role == Qt::CheckStateRole) {
        row.remarks.excluded = value.toInt() == Qt::Unchecked;
    } else {
        row.name = row.remarks.name = value.toString().trimmed().toStdString();
    }
    emit dataChanged(index, index);
    emit edited(index);
    return true;
}

}  // namespace footfall::desktop
