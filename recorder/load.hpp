#pragma once

#include "schema/session/batch.hpp"

namespace footfall::recorder {

/// A batch on its way to the disk.
struct Load {
    std::size_t bytes = 0;
    std::uint64_t records = 0;  ///< Once it is stored, so are at least this many of the queue's records.
    session::Batch batch;
};

}  // namespace footfall::recorder
