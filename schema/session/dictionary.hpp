#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace footfall::session {

/// Lets a map keyed by `std::string` be searched with a `std::string_view`.
struct TextHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const { return std::hash<std::string_view>{}(text); }
};

template <class Value>
using TextMap = std::unordered_map<std::string, Value, TextHash, std::equal_to<>>;

/// Numbers distinct texts from 1. The empty text is 0.
class Dictionary {
public:
    static constexpr std::uint32_t capacity = 65'535;

    /// The text's id, new if need be. Returns 0 for a new text when the dictionary is full.
    std::uint32_t add(std::string_view text) {
        if (text == texts_[latest_]) return latest_;
        latest_ = find(text);
        if (latest_ == 0 && !text.empty() && size() < capacity) {
            texts_.emplace_back(text);
            latest_ = size();
            ids_.emplace(text, latest_);
        }
        return latest_;
    }

    /// The text's id, or 0.
    [[nodiscard]] std::uint32_t find(std::string_view text) const {
        const auto found = ids_.find(text);
        return found == ids_.end() ? 0 : found->second;
    }

    /// `id` must be at most `size()`.
    [[nodiscard]] const std::string& operator[](std::uint32_t id) const { return texts_[id]; }

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(texts_.size() - 1); }

private:
    std::vector<std::string> texts_{1};
    TextMap<std::uint32_t> ids_;
    std::uint32_t latest_ = 0;
};

}  // namespace footfall::session
