find_package(PkgConfig REQUIRED)
pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet)
pkg_check_modules(EPOXY REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
find_package(glfw3 3.3 REQUIRED)
find_file(FOOTFALL_HUD_FONT Inter-SemiBold.otf PATHS /usr/share/fonts/opentype/inter REQUIRED
    DOC "The font that is built into the game")

find_package(tomlplusplus REQUIRED)
set(FOOTFALL_CONTENT_DIR ${CMAKE_CURRENT_SOURCE_DIR}/content CACHE PATH "Where the game finds its own levels and tunings")

add_library(footfall_sim STATIC
    sim/bullet_world.cpp sim/collision.cpp sim/combat.cpp sim/layout.cpp sim/match.cpp sim/mover.cpp
    sim/platform.cpp sim/posture.cpp sim/props.cpp sim/routes.cpp sim/runner.cpp sim/touch.cpp sim/tuning.cpp
    sim/wiring.cpp sim/world.cpp
    sim/states/air.cpp sim/states/dash.cpp sim/states/ground.cpp sim/states/jump.cpp sim/states/slide.cpp
    sim/states/swim.cpp sim/states/vault.cpp sim/states/wall_run.cpp)
target_link_libraries(footfall_sim PUBLIC footfall_map PRIVATE PkgConfig::BULLET fmt::fmt tomlplusplus::tomlplusplus)
footfall_target(footfall_sim)

add_library(footfall_bots STATIC bots/wanderer.cpp)
target_link_libraries(footfall_bots PUBLIC footfall_sim)
footfall_target(footfall_bots)

add_library(footfall_client STATIC
    client/cameras.cpp client/client.cpp client/controls.cpp client/hud.cpp client/input.cpp client/level_mesh.cpp
    client/mesh.cpp client/models.cpp client/renderer.cpp client/stagehand.cpp client/window.cpp)
target_link_libraries(footfall_client PUBLIC footfall_sim PRIVATE glfw PkgConfig::EPOXY PkgConfig::IMGUI fmt::fmt)
target_compile_definitions(footfall_client PRIVATE GLFW_INCLUDE_NONE)
file(READ ${FOOTFALL_HUD_FONT} hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(CONFIGURE OUTPUT embedded/hud_font.inc CONTENT "${bytes}")
target_include_directories(footfall_client SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
footfall_target(footfall_client)

add_library(footfall_playtest STATIC playtest/match_log.cpp playtest/round.cpp playtest/session_path.cpp playtest/stage.cpp)
target_link_libraries(footfall_playtest PUBLIC footfall_bots Footfall::static PRIVATE fmt::fmt)
set_source_files_properties(playtest/stage.cpp PROPERTIES COMPILE_DEFINITIONS FOOTFALL_CONTENT_DIR="${FOOTFALL_CONTENT_DIR}")
footfall_target(footfall_playtest)

add_executable(footfall-game playtest/main.cpp playtest/playtest.cpp)
target_link_libraries(footfall-game PRIVATE footfall_playtest footfall_client CLI11::CLI11)
target_compile_definitions(footfall-game PRIVATE FOOTFALL_VERSION="${PROJECT_VERSION}")
footfall_target(footfall-game)
