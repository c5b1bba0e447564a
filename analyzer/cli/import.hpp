#pragma once

namespace CLI {  // NOLINT(readability-identifier-naming): CLI11's own
class App;
}

namespace footfall::cli {

/// Adds the `import` and `export` commands. The one that runs sets `status`, or throws for status 1.
void add_import_and_export(CLI::App& app, int& status);

}  // namespace footfall::cli
