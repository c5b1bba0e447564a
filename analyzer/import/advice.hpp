#pragma once

#include "analyzer/import/log.hpp"
#include "analyzer/import/report.hpp"

/// Tells the user where their options don't suit their logs.
namespace footfall::import {

/// Throws `FileError` unless each column and place that the user named is in one log at least. There must be a log.
void check_choices(const Mapping& mapping, std::span<const Log> logs);

/// Warns where the counts suggest that rows were taken for the wrong kind.
void advise_on_kinds(const Mapping& mapping, std::span<const Log> logs, Report& report);

}  // namespace footfall::import
