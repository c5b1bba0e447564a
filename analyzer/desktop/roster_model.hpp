#pragma once

#include <QAbstractTableModel>

#include "analyzer/desktop/drawing.hpp"

namespace footfall::desktop {

/// The sessions or the testers of one level. There may be thousands, so a cell's text is made only when it is shown.
/// The first column can be edited and unticked.
class RosterModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Of : std::uint8_t { sessions, testers };

    struct Row {
        const study::Entry* entry = nullptr;  ///< For a tester, the first that they played.
        const study::Seat* seat = nullptr;    ///< Null for a session.
        std::string name;
        study::Remarks remarks;
        int sessions = 0;

        /// Its key in a study file.
        [[nodiscard]] const std::string& id() const {
            return seat == nullptr ? entry->session->uuid : seat->logged_name();
        }
        /// What a filter calls it.
        [[nodiscard]] const std::string& value() const { return seat == nullptr ? id() : seat->name(); }
    };

    explicit RosterModel(Of of, QObject* parent = nullptr) : QAbstractTableModel(parent), of_(of) {}

    /// Rows are changed in place, so that a running session doesn't disturb the user.
    void show_level(const SharedStudy& study, const std::string& level);

    [[nodiscard]] Of of() const { return of_; }
    [[nodiscard]] const char* key() const { return of_ == Of::sessions ? study::key::session : study::key::tester; }
    [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
    [[nodiscard]] const Row& row_of(const QModelIndex& index) const {
        return rows_[static_cast<std::size_t>(index.row())];
    }
    [[nodiscard]] QString text_in(const Row& row, int column) const;
    /// The folders with sessions of these ids, or with sessions played by them, on any level.
    [[nodiscard]] std::set<std::filesystem::path> folders_of(const study::Values& ids) const;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    /// The user has changed this row's remarks. They show until the next study says otherwise.
    void edited(const QModelIndex& index);

private:
    [[nodiscard]] QStringList headings() const;

    Of of_;
    SharedStudy study_;
    std::vector<Row> rows_;
};

/// As in "skill=novice, room=lab".
QString tags_text(const study::Tags& tags);

}  // namespace footfall::desktop
