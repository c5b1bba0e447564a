#include "analyzer/findings/jumps.hpp"

#include "analyzer/findings/clusters.hpp"
#include "analyzer/findings/sections.hpp"
#include "analyzer/study/breakdown.hpp"

namespace footfall::findings {
namespace {

constexpr double ledge_radius_m = 3.5;
constexpr double same_height_m = 1.2;
constexpr double same_way = 0.7;  ///< A cosine: 45°.
constexpr double below_m = 1.5;
constexpr double again_s = 30;
constexpr std::size_t most_gaps = 200;

/// A safe landing far below the others' is a miss if they came straight back to try again. If not, they meant to drop.
void judge_drops(std::vector<Attempt>& attempts) {
    std::vector<double> heights;
    for (const Attempt& attempt : attempts) {
        if (!attempt.missed && attempt.over != Attempt::Over::drop) heights.push_back(attempt.to.height);
    }
    std::ranges::sort(heights);
    const double far_side_m = heights.empty() ? -study::endless : heights[heights.size() * 3 / 4];
    std::vector<Attempt> kept;
    for (std::size_t index = 0; index < attempts.size(); ++index) {
        Attempt attempt = attempts[index];
        const bool low = attempt.to.height < far_side_m - below_m;
        const bool came_back = index + 1 < attempts.size() && attempts[index + 1].member == attempt.member &&
                               attempts[index + 1].time.min - attempt.time.max < again_s;
        attempt.missed = attempt.missed || (low && came_back);
        if (attempt.missed || (!low && attempt.over != Attempt::Over::drop)) kept.push_back(attempt);
    }
    attempts = std::move(kept);
}

/// Where the level isn't known, only a miss shows that there is a gap.
bool is_a_gap(std::span<const Attempt> attempts) {
    const auto over_gap = std::ranges::count(attempts, Attempt::Over::gap, &Attempt::over);
    return attempts.size() >= 2 && std::ranges::any_of(attempts, &Attempt::jumped) &&
           (2 * over_gap >= std::ssize(attempts) || std::ranges::any_of(attempts, &Attempt::missed));
}

void count_up(Gap& gap) {
    struct Tries {
        double made = 0;
        double tried = 0;
        double until_made = 0;
    };
    std::map<std::size_t, Tries> testers;
    for (double count = 0; const Attempt& attempt : gap.attempts) {
        gap.from = study::between(gap.from, attempt.from, 1 / ++count);
        gap.heading = study::between(gap.heading, attempt.heading(), 1 / count);
        gap.made += attempt.missed ? 0 : 1;
        gap.ran_off += attempt.jumped ? 0 : 1;
        gap.inferred = gap.inferred || attempt.inferred;
        Tries& tries = testers[attempt.member->tester];
        ++tries.tried;
        if (!attempt.missed && tries.made++ == 0) tries.until_made = tries.tried;
    }
    gap.heading = study::between({}, gap.heading, 1 / std::hypot(gap.heading.x, gap.heading.y));
    gap.testers = std::ssize(testers);
    std::vector<std::pair<double, double>> rates;
    rates.reserve(testers.size());
    std::vector<double> until_made;
    for (const auto& [tester, tries] : testers) {
        rates.emplace_back(tries.made, tries.tried);
        gap.testers_who_missed += tries.made < tries.tried ? 1 : 0;
        if (tries.made > 0) until_made.push_back(tries.until_made);
    }
    gap.testers_who_never_made_it = gap.testers - std::ssize(until_made);
    gap.success_interval = success_interval(rates);
    if (!until_made.empty()) gap.median_tries = study::median(until_made);
}

/// A zone that is drawn around a gap may not reach its ledge.
maps::PlaceName name_gap(const Gap& gap, const maps::Plan& plan) {
    const double length_m = gap.section.far_edge ? gap.section.far_edge->x : 4;
    const maps::PlaceName over = maps::name_place(
        plan, {gap.from.x + gap.heading.x * length_m / 2, gap.from.y + gap.heading.y * length_m / 2, gap.from.height});
    return over.zone.empty() ? maps::name_place(plan, gap.from) : over;
}

}  // namespace

study::Range success_interval(std::span<const std::pair<double, double>> made_and_tried) {
    constexpr double z = 1.96;
    double made = 0;
    double tried = 0;
    for (const auto& [own_made, own_tried] : made_and_tried) {
        made += own_made;
        tried += own_tried;
    }
    const double rate = made / tried;
    const auto testers = static_cast<double>(made_and_tried.size());
    double spread = 0;
    for (const auto& [own_made, own_tried] : made_and_tried)
        spread += std::pow((own_made - rate * own_tried) / tried, 2);
    // The tries are worth as many independent ones as would vary this much: no fewer than the testers.
    const double variance = testers > 1 ? spread * testers / (testers - 1) : 0;
    const double worth = variance > 0 ? std::clamp(rate * (1 - rate) / variance, testers, tried) : testers;
    const double middle = (rate + z * z / (2 * worth)) / (1 + z * z / worth);
    const double half = z * std::sqrt(rate * (1 - rate) / worth + z * z / (4 * worth * worth)) / (1 + z * z / worth);
    return {std::max(middle - half, 0.0), std::min(middle + half, 1.0)};
}

std::vector<Gap> find_gaps(const Play& play, std::span<const Attempt> attempts) {
    if (std::ranges::count(attempts, Attempt::Over::gap, &Attempt::over) == 0) return {};
    std::vector<Spot> take_offs(attempts.size());
    std::vector<Spot> headings(attempts.size());
    std::ranges::transform(attempts, take_offs.begin(), &Attempt::from);
    std::ranges::transform(attempts, headings.begin(), &Attempt::heading);
    const auto alike = [&](std::size_t a, std::size_t b) {
        return headings[a].x * headings[b].x + headings[a].y * headings[b].y > same_way &&
               std::abs(take_offs[a].height - take_offs[b].height) < same_height_m;
    };
    std::vector<Gap> gaps;
    for (const std::vector<std::size_t>& group : gather(take_offs, ledge_radius_m, alike)) {
        Gap gap{.attempts = std::vector<Attempt>(group.size())};
        std::ranges::transform(group, gap.attempts.begin(), [&](std::size_t index) { return attempts[index]; });
        judge_drops(gap.attempts);
        if (!is_a_gap(gap.attempts)) continue;
        count_up(gap);
        gaps.push_back(std::move(gap));
    }
    std::ranges::stable_sort(gaps, std::greater{}, [](const Gap& gap) {
        return std::tuple(gap.testers_who_missed, gap.missed(), gap.attempts.size());
    });
    gaps.resize(std::min(gaps.size(), most_gaps));
    draw_sections(play, gaps);
    for (Gap& gap : gaps) gap.place = name_gap(gap, play.plan());
    return gaps;
}

std::string heading_text(const Spot& heading, const session::Frame& frame) {
    std::string text;
    for (const std::size_t axis : {0U, 1U}) {
        // Within 22.5° of the other axis, this one isn't worth naming.
        if (std::abs(heading.along(axis)) < 0.383) continue;
        text.append(text.empty() ? "" : " ")
            .append(heading.along(axis) > 0 ? "+" : "−")
            .append(maps::Canvas{frame}.axis_name(axis));
    }
    return text;
}

}  // namespace footfall::findings
