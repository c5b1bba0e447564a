#pragma once

#include "schema/session/batch.hpp"
#include "schema/session/sqlite.hpp"

namespace footfall::session {

LastIds load_last_ids(const Database& database);

/// Applies a batch inside the caller's transaction.
void store_batch(const Database& database, const Batch& batch);

}  // namespace footfall::session
