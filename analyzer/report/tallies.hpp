#pragma once

#include "analyzer/compare/numbers.hpp"
#include "analyzer/findings/review.hpp"
#include "analyzer/report/document.hpp"
#include "analyzer/study/breakdown.hpp"

/// A chapter's counts, as words and tables.
namespace footfall::report {

/// How many events of a kind there were.
std::int64_t count_of(const study::Breakdown& counts, const char* kind);

/// Which build, when, and any filter that was `asked` for.
std::string introduction_of(const findings::Review& review, const study::Selection& selection,
                            const study::Filter& asked);

Tiles tiles_of(const findings::Review& review, const study::Selection& selection, const study::Breakdown& counts);

/// The deadliest first. Its second column is the share of kills, which is empty if no weapon made any.
study::Table weapons_of(const study::Breakdown& counts);

study::Table numbers_table(std::span<const compare::Number> numbers);

/// Sentences on what a reader should doubt. There is always one.
std::vector<std::string> lacks_of(const findings::Review& review, const study::Selection& selection);

}  // namespace footfall::report
