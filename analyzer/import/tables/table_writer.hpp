#pragma once

#include <filesystem>
#include <fstream>

#include "analyzer/import/tables/layout.hpp"
#include "analyzer/study/cell_text.hpp"

namespace footfall::import {

using study::CellText;

/// Writes one table. It throws `FileError`.
class TableWriter : public CellText {
public:
    /// Errors name `shown_as`.
    TableWriter(const std::filesystem::path& folder, const table::Layout& layout, std::filesystem::path shown_as,
                const CellText& more_header = {});

    void end_row();
    void close();

private:
    void flush();

    std::filesystem::path shown_as_;
    std::ofstream out_;
};

}  // namespace footfall::import
