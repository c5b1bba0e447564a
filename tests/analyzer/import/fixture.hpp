#pragma once

#include <fmt/core.h>

#include "analyzer/import/importer.hpp"
#include "analyzer/import/settings.hpp"
#include "tests/support/files.hpp"

namespace footfall::test {

using import::Report;
using testing::ElementsAre;
using testing::IsEmpty;

/// Options as the command line has them, less their dashes: {"frame unity", "column t=When"}.
using Settings = std::vector<std::string>;

inline import::Mapping mapping_of(const Settings& settings) {
    import::Mapping mapping;
    for (const std::string& setting : settings) {
        const std::size_t space = setting.find(' ');
        import::apply_setting(mapping, setting.substr(0, space), setting.substr(space + 1));
    }
    return mapping;
}

class Import : public testing::Test {
protected:
    fs::path write(const std::string& name, std::string_view text) {
        fs::create_directories((folder_ / name).parent_path());
        return folder_.write(name, text);
    }

    Report load_files(const std::vector<fs::path>& logs, const Settings& settings = {}) {
        fs::remove(out_);
        return import::import_logs({logs, out_, false, mapping_of(settings)});
    }

    Report add_files(const std::vector<fs::path>& logs, const Settings& settings = {}) {
        return import::import_logs({logs, out_, true, mapping_of(settings)});
    }

    Report load(const std::string& text, const Settings& settings = {}) {
        return load_files({write("log.csv", text)}, settings);
    }

    std::string query(const std::string& text, const std::string& select, const Settings& settings = {}) {
        const std::string error = error_of([&] { load(text, settings); });
        return error == "no error" ? sql(out_, select) : error;
    }

    /// The message, less the folder.
    std::string refusal(const std::string& text, const Settings& settings = {}) {
        const std::string error = error_of([&] { load(text, settings); });
        EXPECT_THAT(folder_.names(), testing::Each(testing::Not(testing::AnyOf("out.db", testing::StartsWith(".")))))
            << "a failed import leaves nothing behind";
        return error.starts_with(folder_.path().string()) ? error.substr(folder_.path().string().size() + 1) : error;
    }

    Folder folder_;
    fs::path out_ = folder_ / "out.db";
};

}  // namespace footfall::test
