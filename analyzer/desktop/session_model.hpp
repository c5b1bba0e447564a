#pragma once

#include <QAbstractTableModel>

#include "analyzer/study/study.hpp"

namespace footfall::desktop {

/// A study's sessions as a table, a row for each entry.
class SessionModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t {
        name_column,
        level_column,
        build_column,
        players_column,
        length_column,
        notes_column,
        started_column,
        column_count
    };
    static constexpr int sort_role = Qt::UserRole;

    void set_study(study::Study study);
    [[nodiscard]] const std::vector<study::Entry>& entries() const { return study_.entries(); }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    study::Study study_;
};

}  // namespace footfall::desktop
