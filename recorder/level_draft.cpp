#include "recorder/level_draft.hpp"

#include <bit>
#include <iterator>
#include <utility>

namespace footfall::recorder {
namespace {

constexpr std::size_t max_labels = 100'000;
constexpr std::size_t max_pictures = 64;

template <class Item>
void append(std::vector<Item>& whole, std::vector<Item>& part) {
    whole.insert(whole.end(), std::make_move_iterator(part.begin()), std::make_move_iterator(part.end()));
}

}  // namespace

const char* LevelDraft::add(session::Level part) {
    if (const char* fault = session::level_fault(part)) return fault;
    const std::scoped_lock lock(mutex_);
    if (level_->triangles.size() + part.triangles.size() > session::max_level_triangles ||
        level_->vertices.size() + part.vertices.size() > 3 * session::max_level_triangles ||
        level_->markers.size() + part.markers.size() + level_->zones.size() + part.zones.size() > max_labels ||
        level_->pictures.size() + part.pictures.size() > max_pictures) {
        return "a level holds at most 10 million triangles, 100,000 markers and zones, and 64 pictures";
    }
    if (!changed_) level_ = std::make_shared<session::Level>(*level_);
    changed_ = true;
    for (session::Triangle& triangle : part.triangles) {
        for (std::uint32_t& index : triangle) index += static_cast<std::uint32_t>(level_->vertices.size());
    }
    // Should memory run out between these, the level is still sound.
    level_->surfaces.reserve(std::bit_ceil(level_->surfaces.size() + part.surfaces.size()));
    append(level_->vertices, part.vertices);
    append(level_->triangles, part.triangles);
    append(level_->surfaces, part.surfaces);
    append(level_->markers, part.markers);
    append(level_->zones, part.zones);
    append(level_->pictures, part.pictures);
    return nullptr;
}

std::shared_ptr<const session::Level> LevelDraft::take_if_changed() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(changed_, false) ? level_ : nullptr;
}

}  // namespace footfall::recorder
