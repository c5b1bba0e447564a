# The tests, benchmarks and fuzzers are for Linux.
add_compile_definitions(
    FOOTFALL_SOURCE_DIR="${PROJECT_SOURCE_DIR}" FOOTFALL_BIN_DIR="${CMAKE_RUNTIME_OUTPUT_DIRECTORY}")

add_library(footfall_test_sessions STATIC support/sessions.cpp)
target_link_libraries(footfall_test_sessions PUBLIC footfall_session Footfall::shared)

if(FOOTFALL_FUZZERS)
    add_executable(session-fuzzer fuzz/session_fuzzer.cpp)
    target_link_libraries(session-fuzzer PRIVATE footfall_test_sessions -fsanitize=fuzzer)
    add_test(NAME Fuzz.SessionReader COMMAND session-fuzzer -seed=1 -runs=8000 -max_len=512 -timeout=30)
    add_executable(map-fuzzer fuzz/map_fuzzer.cpp)
    target_link_libraries(map-fuzzer PRIVATE footfall_map -fsanitize=fuzzer)
    add_test(NAME Fuzz.MapParser COMMAND map-fuzzer -seed=1 -runs=40000 -timeout=30
        -seed_inputs=${CMAKE_CURRENT_SOURCE_DIR}/fuzz/every_dialect.map)
    if(NOT TARGET footfall_import)
        # The importer needs no more of the analyzer than its wording, its CSV and its threads.
        find_package(fmt REQUIRED)
        add_library(footfall_study STATIC
            ../analyzer/study/cell_text.cpp ../analyzer/study/wording.cpp ../analyzer/study/workers.cpp)
        target_link_libraries(footfall_study PUBLIC footfall_session fmt::fmt)
        add_subdirectory(../analyzer/import import)
    endif()
    add_executable(log-fuzzer fuzz/log_fuzzer.cpp)
    target_link_libraries(log-fuzzer PRIVATE footfall_import -fsanitize=fuzzer)
    file(COPY fuzz/logs DESTINATION .)
    add_test(NAME Fuzz.LogReader COMMAND log-fuzzer -seed=1 -runs=4000 -max_len=1024 -timeout=30 logs)
endif()

if(FOOTFALL_BENCHMARKS)
    find_package(benchmark REQUIRED)
    find_package(spdlog REQUIRED)
    add_executable(recorder-calls-benchmark benchmarks/recorder_calls.cpp)
    add_executable(recorder-load-benchmark benchmarks/recorder_load.cpp)
    target_link_libraries(recorder-calls-benchmark PRIVATE spdlog::spdlog)
    foreach(program recorder-calls-benchmark recorder-load-benchmark)
        target_link_libraries(${program} PRIVATE footfall_session Footfall::shared benchmark::benchmark_main)
    endforeach()
    if(FOOTFALL_PROGRAMS)
        add_executable(make-study benchmarks/make_study.cpp)
        target_link_libraries(make-study PRIVATE footfall_session fmt::fmt)
        add_executable(verdicts-benchmark benchmarks/verdicts.cpp)
        target_link_libraries(verdicts-benchmark PRIVATE footfall_compare fmt::fmt)
        add_executable(game-benchmark benchmarks/game.cpp)
        target_link_libraries(game-benchmark PRIVATE footfall_playtest footfall_client fmt::fmt benchmark::benchmark_main)
        add_executable(analyzer-benchmark benchmarks/analyzer.cpp)
        target_link_libraries(analyzer-benchmark PRIVATE footfall_desktop Footfall::shared)
        add_executable(levels-benchmark benchmarks/levels.cpp)
        target_link_libraries(levels-benchmark PRIVATE footfall_playtest footfall_client fmt::fmt epoxy)
    endif()
endif()

if(NOT FOOTFALL_TESTS)
    return()
endif()

find_package(GTest REQUIRED)
include(GoogleTest)
# Tests spend their time in the product, which keeps its own flags. Unoptimised, they compile in half the time.
add_compile_options($<$<CONFIG:Release>:-O0>)

add_library(footfall_test_support STATIC support/files.cpp support/process.cpp)
target_link_libraries(footfall_test_support PUBLIC footfall_test_sessions GTest::gmock GTest::gtest)

function(footfall_tests program)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINK;NEEDS;PROPERTIES")
    add_executable(${program} ${arg_SOURCES})
    target_link_libraries(${program} PRIVATE footfall_test_support GTest::gtest_main ${arg_LINK})
    if(arg_NEEDS)
        add_dependencies(${program} ${arg_NEEDS})
    endif()
    gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES ${arg_PROPERTIES})
endfunction()

footfall_tests(recorder-tests NEEDS footfall-example SOURCES
    schema/session/format_test.cpp schema/session/reader_test.cpp schema/session/track_test.cpp
    recorder/api_test.cpp recorder/disk_fault_test.cpp recorder/sharing_test.cpp recorder/threads_test.cpp)

# The rest look at the optimised binaries, or need more than the recorder.
if(NOT FOOTFALL_PROGRAMS)
    return()
endif()

add_executable(endless-game recorder/endless_game.cpp)
add_executable(hot-path-probe recorder/hot_path_probe.cpp)
foreach(program endless-game hot-path-probe)
    target_link_libraries(${program} PRIVATE Footfall::shared)
endforeach()
footfall_tests(kill-tests NEEDS endless-game SOURCES recorder/kill_test.cpp PROPERTIES RUN_SERIAL ON)
footfall_tests(embedding-tests NEEDS endless-game hot-path-probe footfall-example footfall_static
    SOURCES recorder/embedding_test.cpp)

find_package(Python3 REQUIRED)
add_test(NAME Format.AReaderWrittenFromTheSpecAgrees
    COMMAND Python3::Interpreter formats/reader_from_spec.py formats/version_1.db
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})

find_package(nlohmann_json REQUIRED)
footfall_tests(game-tests LINK footfall_playtest footfall_replay fmt::fmt nlohmann_json::nlohmann_json SOURCES
    schema/map/map_test.cpp game/air_test.cpp game/bots_test.cpp game/client_test.cpp game/content_test.cpp
    game/gravity_test.cpp game/ground_test.cpp game/level_test.cpp game/links_test.cpp game/replay_test.cpp
    game/round_test.cpp game/routes_test.cpp game/scoring_test.cpp game/seats_test.cpp game/soak_test.cpp
    game/sound_test.cpp game/weapons_test.cpp)

find_package(Qt6 REQUIRED COMPONENTS Charts Test)
footfall_tests(analyzer-tests LINK footfall_compare footfall_figure footfall_map SOURCES
    analyzer/qt_main.cpp analyzer/compare/permutation_test.cpp analyzer/compare/verdict_test.cpp
    analyzer/figure/figure_test.cpp analyzer/maps/heat_test.cpp analyzer/maps/layers_test.cpp
    analyzer/maps/plan_test.cpp analyzer/study/filters_test.cpp analyzer/study/study_test.cpp)
target_link_libraries(analyzer-tests PRIVATE Qt6::Widgets)
footfall_tests(review-tests LINK footfall_report footfall_import footfall_map Qt6::Widgets SOURCES
    analyzer/qt_main.cpp analyzer/figure/export_test.cpp analyzer/findings/detectors_test.cpp
    analyzer/findings/jumps_test.cpp analyzer/findings/review_test.cpp analyzer/report/report_test.cpp
    analyzer/study/merge_test.cpp)
footfall_tests(window-tests NEEDS footfall-game LINK footfall_desktop footfall_map Qt6::Charts Qt6::Test SOURCES
    analyzer/qt_main.cpp analyzer/desktop/compare_test.cpp analyzer/desktop/habits_test.cpp
    analyzer/desktop/review_test.cpp analyzer/desktop/window_test.cpp)

footfall_tests(end-to-end-tests NEEDS footfall footfall-analyzer footfall-game
    LINK footfall_figure footfall_map nlohmann_json::nlohmann_json
    SOURCES end_to_end/command_line_test.cpp end_to_end/manual_test.cpp end_to_end/play_test.cpp)

find_package(assimp REQUIRED)
footfall_tests(import-tests NEEDS footfall LINK footfall_import Qt6::Gui assimp::assimp SOURCES
    analyzer/import/folders_test.cpp analyzer/import/forms_test.cpp analyzer/import/import_test.cpp
    analyzer/import/levels_test.cpp analyzer/import/real_files_test.cpp analyzer/import/sessions_test.cpp
    analyzer/import/tables_test.cpp analyzer/import/unity_test.cpp)
footfall_tests(import-dialog-tests LINK footfall_import_dialog Qt6::Test SOURCES
    analyzer/qt_main.cpp analyzer/import_dialog/dialog_test.cpp)

add_executable(consumer-walk install/consumer/walk.c)
target_link_libraries(consumer-walk PRIVATE Footfall::shared)
footfall_tests(install-tests NEEDS footfall footfall-analyzer footfall-game footfall_static SOURCES install/install_test.cpp)
