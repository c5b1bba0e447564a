#include "schema/session/level_tables.hpp"

#include <sqlite3.h>

#include <cstring>

namespace footfall::session {
namespace {

template <class Item>
std::span<const std::byte> bytes_of(const std::vector<Item>& items) {
    return std::as_bytes(std::span(items));
}

/// Drops any bytes after the last whole item: the hash then tells.
template <class Item>
void read_items(Statement& row, std::vector<Item>& items) {
    const auto bytes = row.blob();
    items.resize(bytes.size() / sizeof(Item));
    if (!items.empty()) std::memcpy(items.data(), bytes.data(), items.size() * sizeof(Item));
}

Point read_point(Statement& row) { return {row.real(), row.real(), row.real()}; }

void insert_box(Statement& insert, LevelId id, const auto& box, const auto& content) {
    insert.run(id, box.min[0], box.min[1], box.min[2], box.max[0], box.max[1], box.max[2], content);
}

}  // namespace

LevelId store_level(const Database& database, const Level& level) {
    const std::string hash = level_hash(level);
    Statement known(database, "SELECT id FROM levels WHERE hash = ?");
    if (known.with(hash).next()) return known.id();

    Statement(database, "INSERT INTO levels(hash, vertices, triangles, surfaces) VALUES(?, ?, ?, ?)")
        .run(hash, bytes_of(level.vertices), bytes_of(level.triangles), bytes_of(level.surfaces));
    const auto id = static_cast<LevelId>(sqlite3_last_insert_rowid(database.handle()));
    Statement markers(database, "INSERT INTO markers VALUES(?, ?, ?, ?, ?, ?)");
    for (const auto& [kind, name, place] : level.markers) markers.run(id, kind, name, place[0], place[1], place[2]);
    Statement zones(database, "INSERT INTO zones VALUES(?, ?, ?, ?, ?, ?, ?, ?)");
    for (const Zone& zone : level.zones) insert_box(zones, id, zone, zone.name);
    Statement pictures(database, "INSERT INTO pictures VALUES(?, ?, ?, ?, ?, ?, ?, ?)");
    for (const Picture& picture : level.pictures) insert_box(pictures, id, picture, picture.image);
    return id;
}

void remove_unused_levels(const Database& database) {
    database.execute(R"sql(
        DELETE FROM levels WHERE id NOT IN (SELECT level_id FROM sessions WHERE level_id IS NOT NULL);
        DELETE FROM markers WHERE level_id NOT IN (SELECT id FROM levels);
        DELETE FROM zones WHERE level_id NOT IN (SELECT id FROM levels);
        DELETE FROM pictures WHERE level_id NOT IN (SELECT id FROM levels))sql");
}

Level load_level(const Database& database, LevelId id) {
    Statement mesh(database, "SELECT hash, vertices, triangles, surfaces FROM levels WHERE id = ?");
    if (!mesh.with(id).next()) database.damaged("a session's level is missing");
    const std::string hash = mesh.text();
    Level level;
    read_items(mesh, level.vertices);
    read_items(mesh, level.triangles);
    read_items(mesh, level.surfaces);

    Statement markers(database, "SELECT kind, name, x, y, z FROM markers WHERE level_id = ? ORDER BY rowid");
    for (markers.with(id); markers.next();)
        level.markers.push_back({markers.text(), markers.text(), read_point(markers)});
    Statement zones(
        database, "SELECT name, x_min, y_min, z_min, x_max, y_max, z_max FROM zones WHERE level_id = ? ORDER BY rowid");
    for (zones.with(id); zones.next();) level.zones.push_back({zones.text(), read_point(zones), read_point(zones)});
    Statement pictures(
        database,
        "SELECT x_min, y_min, z_min, x_max, y_max, z_max, image FROM pictures WHERE level_id = ? ORDER BY rowid");
    for (pictures.with(id); pictures.next();) {
        level.pictures.push_back({{}, read_point(pictures), read_point(pictures)});
        pictures.blob_into(level.pictures.back().image);
    }

    if (const char* fault = level_fault(level)) database.damaged(fault);
    if (level_hash(level) != hash) database.damaged("a level doesn't match its hash");
    return level;
}

}  // namespace footfall::session
