#pragma once

#include "analyzer/compare/verdict.hpp"

namespace footfall::compare {

/// The view to make a scene of, before `arrange`.
study::View view_to_draw(study::View view);

/// Turns the scene of two sides into the picture that the view's pairing asks for, with amounts per tester or per
/// minute, the verdict's regions, and any change in the geometry.
void arrange(maps::Scene& scene, const study::View& view, const Groups& groups, const Verdict& verdict);

}  // namespace footfall::compare
