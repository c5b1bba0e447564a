#include "game/playtest/stage.hpp"

#include "schema/map/stored_level.hpp"
#include "schema/session/content_hash.hpp"
#include "schema/session/error.hpp"

namespace footfall::playtest {
namespace {

constexpr unsigned char first_level_text[] = {
// NOLINT(modernize-avoid-c-arrays): its size comes from the file
#include "first_level.inc"
};

std::string build_label(const session::Level& level, const sim::Tuning& tuning) {
    session::ContentHash hash;
    hash.add_text(session::level_hash(level));
    hash.add_bytes(std::as_bytes(std::span(&tuning, 1)));
    return hash.hex().substr(0, 7);
}

}  // namespace

Stage::Stage(map::MapFile map)
    : name(session::to_utf8(map.path.stem())),
      blockout(map::make_blockout(std::move(map))),
      arena(blockout),
      stored(map::stored_level(blockout)),
      default_build(build_label(stored, arena.tuning)) {}

map::MapFile first_level() {
    return map::parse_map(std::string(std::begin(first_level_text), std::end(first_level_text)), "foundry.map");
}

}  // namespace footfall::playtest
