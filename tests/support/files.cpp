#include "tests/support/files.hpp"

#include <sqlite3.h>

#include <fstream>
#include <sstream>

namespace footfall::test {

fs::path Folder::write(const std::string& name, std::string_view content) const {
    fs::create_directories((path() / name).parent_path());
    std::ofstream(path() / name, std::ios::binary) << content;
    return path() / name;
}

std::map<std::string, std::string> Folder::contents() const {
    std::map<std::string, std::string> files;
    for (const std::string& name : names()) files[name] = read_file(path() / name);
    return files;
}

std::vector<std::string> Folder::names() const {
    std::vector<std::string> found;
    for (const auto& item : fs::directory_iterator(path())) found.push_back(item.path().filename().string());
    std::ranges::sort(found);
    return found;
}

std::string read_file(const fs::path& file) {
    std::ostringstream text;
    text << std::ifstream(file, std::ios::binary).rdbuf();
    return text.str();
}

std::string sql(const fs::path& file, const std::string& statements) {
    sqlite3* connection = nullptr;
    sqlite3_open(file.c_str(), &connection);
    sqlite3_busy_timeout(connection, 5000);
    std::string rows;
    const auto add_row = [](void* context, int count, char** values, char** /*names*/) {
        std::string& text = *static_cast<std::string*>(context);
        if (!text.empty()) text += '\n';
        for (int i = 0; i < count; ++i) text.append(i > 0 ? "|" : "").append(values[i] != nullptr ? values[i] : "NULL");
        return 0;
    };
    const std::string script = "PRAGMA trusted_schema = OFF;" + statements;
    EXPECT_EQ(sqlite3_exec(connection, script.c_str(), add_row, &rows, nullptr), SQLITE_OK)
        << sqlite3_errmsg(connection) << " in " << statements;
    sqlite3_close(connection);
    return rows;
}

std::string error_of(const std::function<void()>& work) {
    try {
        work();
    } catch (const std::exception& error) {
        return error.what();
    }
    return "no error";
}

}  // namespace footfall::test
