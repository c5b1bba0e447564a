find_package(PkgConfig REQUIRED)
pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet)
pkg_check_modules(EPOXY REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(OPENAL REQUIRED IMPORTED_TARGET openal)
find_package(glfw3 3.3 REQUIRED)
find_file(FOOTFALL_HUD_FONT Inter-SemiBold.otf PATHS /usr/share/fonts/opentype/inter REQUIRED
    DOC "The font that is built into the game")

find_package(tomlplusplus REQUIRED)

add_library(footfall_sim STATIC
    sim/armoury.cpp sim/arms.cpp sim/bullet_world.cpp sim/collision.cpp sim/hand.cpp sim/health.cpp sim/layout.cpp
    sim/match.cpp sim/mover.cpp sim/platform.cpp sim/posture.cpp sim/props.cpp sim/routes.cpp sim/rules.cpp
    sim/runner.cpp sim/settings_file.cpp sim/shots.cpp sim/touch.cpp sim/triggers.cpp sim/tuning.cpp sim/weapon.cpp
    sim/wiring.cpp sim/world.cpp
    sim/states/air.cpp sim/states/dash.cpp sim/states/ground.cpp sim/states/jump.cpp sim/states/slide.cpp
    sim/states/swim.cpp sim/states/vault.cpp sim/states/wall_run.cpp)
target_link_libraries(footfall_sim PUBLIC footfall_map PRIVATE PkgConfig::BULLET fmt::fmt tomlplusplus::tomlplusplus)
footfall_target(footfall_sim)

find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
find_library(RECAST_LIBRARY Recast REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)
add_library(footfall_bots STATIC
    bots/atlas.cpp bots/bot.cpp bots/goals.cpp bots/ground.cpp bots/ground_cells.cpp bots/gunner.cpp bots/leaps.cpp
    bots/link.cpp bots/manoeuvre.cpp bots/navigator.cpp bots/obstacles.cpp bots/prover.cpp bots/reach.cpp bots/rims.cpp
    bots/search.cpp bots/senses.cpp bots/survey.cpp bots/traits.cpp bots/trial.cpp)
target_include_directories(footfall_bots SYSTEM PRIVATE ${RECAST_INCLUDE_DIR})
target_link_libraries(footfall_bots PUBLIC footfall_sim PRIVATE ${RECAST_LIBRARY} ${DETOUR_LIBRARY} fmt::fmt Threads::Threads)
footfall_target(footfall_bots)

add_library(footfall_client STATIC
    client/client.cpp client/drawing/cameras.cpp client/drawing/chunks.cpp client/drawing/effects.cpp client/drawing/feel.cpp
    client/drawing/gl_objects.cpp client/drawing/level_mesh.cpp client/drawing/mesh.cpp client/drawing/models.cpp
    client/drawing/renderer.cpp client/drawing/stagehand.cpp client/input/bindings.cpp client/input/controls.cpp
    client/input/seats.cpp client/screens/canvas.cpp client/screens/cards.cpp client/screens/gui.cpp
    client/screens/hud.cpp client/screens/round_screens.cpp client/screens/settings_screen.cpp
    client/screens/start_screen.cpp client/screens/widgets.cpp client/seat_view.cpp client/settings.cpp
    client/sound/soundscape.cpp client/sound/speaker.cpp client/sound/synth.cpp client/window.cpp)
target_link_libraries(footfall_client
    PUBLIC footfall_sim PkgConfig::IMGUI PRIVATE glfw PkgConfig::EPOXY PkgConfig::OPENAL fmt::fmt)
target_compile_definitions(footfall_client PRIVATE GLFW_INCLUDE_NONE)
file(READ ${FOOTFALL_HUD_FONT} hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(CONFIGURE OUTPUT embedded/hud_font.inc CONTENT "${bytes}")
target_include_directories(footfall_client SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
footfall_target(footfall_client)

add_library(footfall_playtest STATIC
    playtest/match_log.cpp playtest/round.cpp playtest/session_path.cpp playtest/session_writer.cpp playtest/stage.cpp)
target_link_libraries(footfall_playtest PUBLIC footfall_bots Footfall::static PRIVATE fmt::fmt)
footfall_target(footfall_playtest)

add_library(footfall_replay STATIC replay/recording.cpp replay/transport.cpp replay/viewer.cpp)
target_link_libraries(footfall_replay PUBLIC footfall_client footfall_session PRIVATE fmt::fmt)
footfall_target(footfall_replay)

add_executable(footfall-game
    playtest/booth.cpp playtest/console.cpp playtest/headless.cpp playtest/live_round.cpp playtest/main.cpp
    playtest/sitting.cpp)
target_link_libraries(footfall-game PRIVATE footfall_playtest footfall_replay CLI11::CLI11 fmt::fmt)
target_compile_definitions(footfall-game PRIVATE FOOTFALL_VERSION="${PROJECT_VERSION}")
footfall_target(footfall-game)
install(TARGETS footfall-game COMPONENT programs)
