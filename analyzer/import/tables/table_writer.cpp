#include "analyzer/import/tables/table_writer.hpp"

#include "schema/session/error.hpp"

namespace footfall::import {

TableWriter::TableWriter(const std::filesystem::path& folder, const table::Layout& layout,
                         std::filesystem::path shown_as, const CellText& more_header)
    : shown_as_(std::move(shown_as)), out_(folder / layout.file, std::ios::binary) {
    text_.append(layout.header) += ',';
    *this << more_header;
    end_row();
    flush();
}

void TableWriter::end_row() {
    CellText::end_row();
    if (text_.size() > 1U << 20U) flush();
}

void TableWriter::flush() {
    out_.write(text_.data(), std::ssize(text_)).flush();
    text_.clear();
    if (!out_)
        throw session::FileError(shown_as_, "a table can't be written: " + std::generic_category().message(errno));
}

void TableWriter::close() {
    flush();
    out_.close();
}

}  // namespace footfall::import
