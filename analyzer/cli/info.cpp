#include <fmt/format.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "analyzer/cli/commands.hpp"
#include "analyzer/cli/console.hpp"
#include "analyzer/study/summary.hpp"
#include "analyzer/study/table.hpp"
#include "analyzer/study/wording.hpp"

namespace footfall::cli {
namespace {

using Json = nlohmann::ordered_json;
using study::counted;
using study::Entry;

Json or_null(const std::string& text) { return text.empty() ? Json() : Json(text); }

void print_json(const study::Study& study, const study::Totals& totals) {
    Json list = Json::array();
    for (const Entry& entry : study.entries()) {
        const session::Session& session = *entry.session;
        list.push_back({{"number", entry.number},
                        {"file", session::to_utf8(entry.source->file())},
                        {"uuid", session.uuid},
                        {"name", or_null(entry.name())},
                        {"excluded", entry.remarks.excluded},
                        {"level", or_null(session.level)},
                        {"build", or_null(session.build)},
                        {"started_at", or_null(session.started_at)},
                        {"frame", session.frame.name},
                        {"seconds", entry.length_s},
                        {"actors", entry.actors.size()},
                        {"positions", entry.positions},
                        {"finished", session.finished},
                        {"dropped", session.dropped},
                        {"skipped", session.skipped},
                        {"tags", entry.tags()}});
    }
    const Json object{
        {"sessions", study.entries().size()}, {"actors", totals.actors},   {"testers", totals.testers},
        {"positions", totals.positions},      {"events", totals.events},   {"unfinished", totals.unfinished},
        {"dropped", totals.dropped},          {"skipped", totals.skipped}, {"session_list", list}};
    std::cout << object.dump(2, ' ', false, Json::error_handler_t::replace) << '\n';
}

void print_text(const study::Study& study, const study::Totals& totals) {
    study::Table table{{"#", "Name", "Level", "Build", "Started (UTC)", "Length", "Positions", "Played by", "Notes"}};
    for (const Entry& entry : study.entries()) {
        const session::Session& session = *entry.session;
        table.rows.push_back({{std::to_string(entry.number)},
                              {entry.name()},
                              {session.level},
                              {session.build},
                              {study::date_text(session.started_at)},
                              {entry.length_s > 0 ? study::duration_text(entry.length_s) : ""},
                              study::count_cell(entry.positions),
                              {study::who_played(entry)},
                              {study::listed(study::notes_on(entry))}});
    }
    std::ranges::for_each(study::to_lines(table), say);
    say("");
    say(fmt::format("{}, {}, {}, {}", counted(std::ssize(study.entries()), "session"),
                    counted(totals.testers, "tester"), counted(totals.actors, "actor"),
                    counted(totals.positions, "position")));
    say("Events: " + study::counts_text(totals.events));
}

}  // namespace

int run_info(const Paths& paths, bool as_json) {
    return with_study(
        paths, [&](const study::Study& study) { (as_json ? print_json : print_text)(study, study::count_all(study)); });
}

}  // namespace footfall::cli
