#include "analyzer/import/csv_reader.hpp"

#include <csv.h>

#include <QFile>
#include <QStringDecoder>
#include <algorithm>
#include <utility>

#include "schema/session/error.hpp"

namespace footfall::import {

using session::FileError;

struct CsvReader::State {
    std::filesystem::path path;
    QFile file;
    QStringDecoder decoder;
    csv_parser parser{};
    bool finished = false;

    Rows rows;
    std::size_t line = 1;
    bool after_return = false;

    [[nodiscard]] std::size_t first_cell_of_row() const { return rows.ends.empty() ? 0 : rows.ends.back().cell; }

    static void on_cell(void* text, std::size_t size, void* context) {
        Rows& rows = static_cast<State*>(context)->rows;
        if (size > 0) rows.text.append(static_cast<const char*>(text), size);
        rows.bounds.push_back(static_cast<std::uint32_t>(rows.text.size()));
    }

    /// libcsv reports every CR and every LF.
    static void on_line_end(int letter, void* context) {
        State& self = *static_cast<State*>(context);
        Rows& rows = self.rows;
        const std::size_t first = self.first_cell_of_row();
        const bool completes_pair =
            std::exchange(self.after_return, letter == '\r') && letter == '\n' && rows.bounds.size() == first + 1;
        while (rows.bounds.size() > first + 1 && rows.bounds.back() == rows.bounds[rows.bounds.size() - 2])
            rows.bounds.pop_back();
        if (rows.bounds.size() > first + 1) rows.ends.push_back({self.line, rows.bounds.size() - 1});
        const std::string_view text = std::string_view(rows.text).substr(rows.bounds[first]);
        if (text.find('\n') != std::string_view::npos)
            self.line += static_cast<std::size_t>(std::ranges::count(text, '\n'));
        if (!completes_pair) ++self.line;
    }

    /// Hands over the whole rows, and keeps the start of the next.
    Rows take_rows() {
        const std::size_t first = first_cell_of_row();
        const std::uint32_t start = rows.bounds[first];
        Rows rest;
        rest.text.reserve(rows.text.size() + rows.text.size() / 8);
        rest.bounds.reserve(rows.bounds.size() + rows.bounds.size() / 8);
        rest.text.append(rows.text, start);
        for (std::size_t cell = first + 1; cell < rows.bounds.size(); ++cell)
            rest.bounds.push_back(rows.bounds[cell] - start);
        if (rest.text.size() + rest.bounds.size() + parser.entry_pos > max_row_bytes) {
            throw FileError(path, line, "this row runs on for over 1 MB; a quote may be open");
        }
        return std::exchange(rows, std::move(rest));
    }
};

CsvReader::CsvReader(const std::filesystem::path& file, char separator) : state_(std::make_unique<State>()) {
    session::require_content(file);
    state_->path = file;
    state_->file.setFileName(QString::fromStdString(session::to_utf8(file)));
    if (!state_->file.open(QIODevice::ReadOnly)) throw FileError(file, state_->file.errorString().toStdString());
    state_->decoder =
        QStringDecoder(QStringConverter::encodingForData(state_->file.peek(4)).value_or(QStringConverter::Utf8));
    csv_init(&state_->parser, CSV_REPALL_NL);
    csv_set_delim(&state_->parser, static_cast<unsigned char>(separator));
    csv_set_blk_size(&state_->parser, 1U << 16U);
}

CsvReader::~CsvReader() { csv_free(&state_->parser); }

std::optional<Rows> CsvReader::read(std::int64_t bytes) {
    State& state = *state_;
    if (state.finished) return {};
    const QByteArray text = QString(state.decoder(state.file.read(bytes))).toUtf8();
    if (state.file.error() != QFile::NoError) throw FileError(state.path, state.file.errorString().toStdString());
    if (state.decoder.hasError() || text.contains('\0')) {
        throw FileError(state.path, "this is not UTF-8 text; from a spreadsheet, save it as \"CSV UTF-8\"");
    }
    const auto size = static_cast<std::size_t>(text.size());
    if (csv_parse(&state.parser, text.constData(), size, State::on_cell, State::on_line_end, &state) != size) {
        throw FileError(state.path, state.line, csv_strerror(csv_error(&state.parser)));
    }
    state.finished = state.file.atEnd();
    if (state.finished) csv_fini(&state.parser, State::on_cell, State::on_line_end, &state);
    state.rows.progress = static_cast<double>(state.file.pos()) / static_cast<double>(state.file.size());
    return state.take_rows();
}

}  // namespace footfall::import
