#include "analyzer/findings/clusters.hpp"

#include <numeric>

namespace footfall::findings {
namespace {

using Indices = std::vector<std::size_t>;

Spot mean_of(const auto& items, const auto& spot_of) {
    Spot mean;
    double count = 0;
    for (const auto& item : items) mean = study::between(mean, spot_of(item), 1 / ++count);
    return mean;
}

}  // namespace

std::vector<Indices> gather(std::span<const Spot> spots, double radius_m,
                            const std::function<bool(std::size_t, std::size_t)>& alike) {
    std::unordered_map<CellId, Indices> cells;
    for (std::size_t index = 0; index < spots.size(); ++index) cells[cell_of(spots[index], radius_m)].push_back(index);
    std::vector<std::size_t> thickness(spots.size());
    for (const auto& [own, indices] : cells) {
        std::size_t near = 2 * indices.size();
        for_each_cell_near(spots[indices.front()], radius_m, [&](CellId cell) {
            if (const auto found = cells.find(cell); found != cells.end()) near += found->second.size();
        });
        for (const std::size_t index : indices) thickness[index] = near;
    }
    Indices order(spots.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater{}, [&](std::size_t index) { return thickness[index]; });

    std::vector<bool> taken(spots.size());
    const auto free_near = [&](const Spot& centre, std::size_t seed) {
        Indices near;
        for_each_cell_near(centre, radius_m, [&](CellId cell) {
            const auto found = cells.find(cell);
            if (found == cells.end()) return;
            std::erase_if(found->second, [&](std::size_t index) { return taken[index]; });
            std::ranges::copy_if(found->second, std::back_inserter(near), [&](std::size_t index) {
                return is_near(centre, spots[index], radius_m) && (!alike || alike(seed, index));
            });
        });
        return near;
    };
    std::vector<Indices> groups;
    for (const std::size_t seed : order) {
        while (!taken[seed]) {
            // The seed may lie at the edge of its crowd.
            Indices group =
                free_near(mean_of(free_near(spots[seed], seed), [&](std::size_t index) { return spots[index]; }), seed);
            if (group.empty()) group = {seed};
            for (const std::size_t index : group) taken[index] = true;
            std::ranges::sort(group);
            groups.push_back(std::move(group));
        }
    }
    return groups;
}

std::vector<std::vector<Incident>> gather(std::span<const Incident> incidents, double radius_m) {
    std::vector<Spot> spots(incidents.size());
    std::ranges::transform(incidents, spots.begin(), &Incident::spot);
    std::multimap<std::pair<std::int64_t, std::size_t>, std::vector<Incident>, std::greater<>> by_size;
    for (const Indices& indices : gather(spots, radius_m)) {
        std::vector<Incident> group(indices.size());
        std::ranges::transform(indices, group.begin(), [&](std::size_t index) { return incidents[index]; });
        by_size.emplace(std::pair(testers_in(group), group.size()), group);
    }
    std::vector<std::vector<Incident>> groups;
    groups.reserve(by_size.size());
    for (auto& [size, group] : by_size) groups.push_back(std::move(group));
    return groups;
}

Spot middle_of(std::span<const Incident> incidents) {
    const Spot mean = mean_of(incidents, [](const Incident& incident) { return incident.spot; });
    return std::ranges::min_element(incidents, {}, [&](const Incident& one) { return study::distance(one.spot, mean); })
        ->spot;
}

}  // namespace footfall::findings
