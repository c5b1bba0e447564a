#pragma once

#include "analyzer/import/tables/table_writer.hpp"
#include "schema/session/reader.hpp"

namespace footfall::import {

/// Writes the levels of an export. It throws `FileError`.
class GeometryTables {
public:
    /// Errors name `shown_as`.
    GeometryTables(const std::filesystem::path& folder, const std::filesystem::path& shown_as);

    /// The level's number in the tables. Equal levels share one.
    std::uint32_t add(const session::Reader& reader, const session::Catalog& catalog, session::LevelId id);
    void close();

private:
    void write(const session::Level& level, std::uint32_t number);

    std::filesystem::path folder_;
    std::filesystem::path shown_as_;
    TableWriter vertices_;
    TableWriter triangles_;
    TableWriter markers_;
    TableWriter zones_;
    TableWriter pictures_;
    std::map<std::string, std::uint32_t> numbers_;
    std::size_t picture_count_ = 0;
};

}  // namespace footfall::import
