#pragma once

#include "analyzer/study/study.hpp"
#include "schema/session/bulk_writer.hpp"

namespace footfall::study {

struct Merged {
    std::int64_t added = 0;
    std::int64_t already_there = 0;
};

/// Writes each of the study's sessions that `out` lacks into it, whole. All of them appear, or none.
/// Throws `FileError`, as it does if `out` holds a shorter copy of one.
Merged merge(const Study& study, const std::filesystem::path& out, session::BulkWriter::IfExists if_exists);

}  // namespace footfall::study
