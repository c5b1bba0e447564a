#include "analyzer/import/output.hpp"

namespace footfall::import {
namespace {

using session::BulkWriter;

constexpr std::size_t batch_bytes = 8U << 20U;

BulkWriter::IfExists if_exists(const Options& options) {
    return options.add ? BulkWriter::IfExists::add : BulkWriter::IfExists::refuse;
}

session::LastIds ids_of(const session::Catalog& catalog) {
    return {.session = catalog.sessions.empty() ? 0 : catalog.sessions.rbegin()->first,
            .actor = catalog.actors.empty() ? 0 : catalog.actors.rbegin()->first};
}

}  // namespace

Earlier::Earlier(const Options& options) {
    if (!options.add || !std::filesystem::exists(options.out)) return;
    const session::Reader reader(options.out);
    catalog = reader.catalog();
    logs = reader.imported_logs();
    if (ids_of(catalog).session > catalog.sessions.size() + 1'000'000 ||
        ids_of(catalog).actor > catalog.actors.size() + 1'000'000)
        throw session::FileError(options.out,
                                 "its sessions and actors aren't numbered from 1, so it can't be added to");
}

Output::Output(const Options& options, const Earlier& earlier, bool rehearsing)
    : writer_(rehearsing ? nullptr : std::make_unique<BulkWriter>(options.out, if_exists(options))),
      builder_(writer_ ? writer_->last_ids() : ids_of(earlier.catalog)) {
    builder_.resume(earlier.catalog.sessions, earlier.catalog.actors);
}

void Output::store_some() {
    if (builder_.waiting_bytes() > batch_bytes) store(builder_.take_finished());
}

void Output::store(session::Batch batch) {
    if (storing_.valid()) storing_.get();
    if (writer_) storing_ = std::async(std::launch::async, [this, batch = std::move(batch)] { writer_->write(batch); });
}

void Output::finish(std::span<const session::ImportedLog> logs) {
    if (!writer_) return;
    store(builder_.take_all());
    storing_.get();
    for (const session::ImportedLog& log : logs) writer_->write(log);
    writer_->finish();
}

}  // namespace footfall::import
