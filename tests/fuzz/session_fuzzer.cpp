// Damages a good session file, in bytes or in cells, and reads all of it. Only a FileError may come of it.
#include <fuzzer/FuzzedDataProvider.h>

#include <fstream>
#include <sstream>

#include "tests/support/sessions.hpp"

namespace footfall::session {
namespace {

struct Cell {
    std::string table;
    std::string column;
};

const std::string& good_bytes() {
    static const std::string bytes =
        (std::ostringstream() << std::ifstream(FOOTFALL_SOURCE_DIR "/tests/formats/version_1.db").rdbuf()).str();
    return bytes;
}

std::vector<Cell> list_cells(const Database& database) {
    std::vector<Cell> cells;
    Statement row(database,
                  "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'");
    while (row.next()) cells.push_back({row.text(), row.text()});
    return cells;
}

std::string damage_bytes(FuzzedDataProvider& input) {
    std::string bytes = good_bytes();
    // Pages are mostly empty in the middle.
    while (input.remaining_bytes() > 4) {
        const auto page = input.ConsumeIntegralInRange<std::size_t>(0, bytes.size() / 4096 - 1);
        const auto inset = input.ConsumeIntegralInRange<std::size_t>(0, input.ConsumeBool() ? 127 : 4095);
        bytes[page * 4096 + (input.ConsumeBool() ? inset : 4095 - inset)] = input.ConsumeIntegral<char>();
    }
    if (input.ConsumeBool()) bytes.resize(input.ConsumeIntegralInRange<std::size_t>(0, bytes.size()));
    return bytes;
}

void damage_cells(const std::filesystem::path& file, FuzzedDataProvider& input) {
    const Database database(file, Database::Access::write, "", file);
    static const std::vector<Cell> cells = list_cells(database);
    database.execute("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF");
    for (int edit = 0; edit < 6 && input.remaining_bytes() > 0; ++edit) {
        const Cell& cell = cells[input.ConsumeIntegralInRange<std::size_t>(0, cells.size() - 1)];
        Statement update(database, ("UPDATE OR IGNORE " + cell.table + " SET " + cell.column + " = ?").c_str());
        switch (input.ConsumeIntegralInRange(0, 4)) {
            case 0: update.run(std::int64_t{input.ConsumeIntegral<std::int8_t>()}); break;
            case 1: update.run(input.ConsumeIntegral<std::int64_t>()); break;
            case 2: update.run(input.ConsumeFloatingPoint<double>()); break;
            case 3: update.run(input.ConsumeRandomLengthString(16)); break;
            default: update.run(input.ConsumeBytes<std::uint8_t>(input.ConsumeIntegralInRange<std::size_t>(0, 64)));
        }
    }
}

/// A stranger can give any columns the right checksum, so unpacking is tried directly too.
void unpack_anything(FuzzedDataProvider& input) {
    const auto count = input.ConsumeIntegralInRange<std::uint32_t>(0, 12);
    const auto column = [&] {
        return input.ConsumeBytes<std::uint8_t>(count * input.ConsumeIntegralInRange<std::size_t>(0, 5));
    };
    const auto integer = [&] { return input.ConsumeIntegral<std::int64_t>(); };
    const Run run{{.count = count},
                  {integer(), integer(), column()},
                  integer(),
                  {column(), column(), column()},
                  {integer(), integer()},
                  {column(), column()},
                  column()};
    std::array<double, run_capacity> weights{};
    if (run.well_formed() && !run.samples().empty()) run.unpack_weights(weights);
    const SeriesRun series{.count = count,
                           .t = run.t,
                           .ticks_per_unit = input.ConsumeFloatingPoint<double>(),
                           .value_origin = integer(),
                           .value = column()};
    if (series.well_formed() && series.readings().size() != count) std::abort();
}

void fuzz(FuzzedDataProvider& input) {
    const int mode = input.ConsumeIntegralInRange(0, 2);
    if (mode == 0) return unpack_anything(input);
    const ScratchPath file;
    std::ofstream(file.path(), std::ios::binary) << (mode == 1 ? damage_bytes(input) : good_bytes());
    try {
        if (mode == 2) damage_cells(file.path(), input);
        const test::Whole whole(file.path());
    } catch (const FileError&) {  // NOLINT(bugprone-empty-catch): a report is the right answer to damage
    }
}

}  // namespace
}  // namespace footfall::session

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    FuzzedDataProvider input(data, size);
    footfall::session::fuzz(input);
    return 0;
}
