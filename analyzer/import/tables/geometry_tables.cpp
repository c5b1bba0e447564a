#include "analyzer/import/tables/geometry_tables.hpp"

#include <fmt/core.h>

namespace footfall::import {

GeometryTables::GeometryTables(const std::filesystem::path& folder, const std::filesystem::path& shown_as)
    : folder_(folder),
      shown_as_(shown_as),
      vertices_(folder, table::vertices, shown_as),
      triangles_(folder, table::triangles, shown_as),
      markers_(folder, table::markers, shown_as),
      zones_(folder, table::zones, shown_as),
      pictures_(folder, table::pictures, shown_as) {}

std::uint32_t GeometryTables::add(const session::Reader& reader, const session::Catalog& catalog, session::LevelId id) {
    const auto [known, added] = numbers_.try_emplace(catalog.level_hashes.at(id), numbers_.size() + 1);
    if (added) write(reader.level(id), known->second);
    return known->second;
}

void GeometryTables::close() {
    for (TableWriter* const table : {&vertices_, &triangles_, &markers_, &zones_, &pictures_}) table->close();
}

void GeometryTables::write(const session::Level& level, std::uint32_t number) {
    for (const session::Vertex& vertex : level.vertices) {
        vertices_ << number << vertex[0] << vertex[1] << vertex[2];
        vertices_.end_row();
    }
    for (std::size_t i = 0; i < level.triangles.size(); ++i) {
        const auto& [a, b, c] = level.triangles[i];
        triangles_ << number << a << b << c << static_cast<std::uint32_t>(level.surfaces[i]);
        triangles_.end_row();
    }
    for (const session::Marker& marker : level.markers) {
        markers_ << number << marker.kind << marker.name << marker.place;
        markers_.end_row();
    }
    for (const session::Zone& zone : level.zones) {
        zones_ << number << zone.name << zone.min << zone.max;
        zones_.end_row();
    }
    for (const session::Picture& picture : level.pictures) {
        const bool is_jpeg = !picture.image.empty() && picture.image[0] == 0xFF;
        const std::string name = fmt::format("picture_{}.{}", ++picture_count_, is_jpeg ? "jpg" : "png");
        std::ofstream image(folder_ / table::geometry_folder / name, std::ios::binary);
        if (!image.write(reinterpret_cast<const char*>(picture.image.data()), std::ssize(picture.image)).flush())
            throw session::FileError(shown_as_,
                                     "a picture can't be written: " + std::generic_category().message(errno));
        pictures_ << number << name << picture.min << picture.max;
        pictures_.end_row();
    }
}

}  // namespace footfall::import
