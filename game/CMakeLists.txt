find_package(PkgConfig REQUIRED)
pkg_check_modules(BULLET REQUIRED IMPORTED_TARGET bullet)
pkg_check_modules(EPOXY REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
find_package(glfw3 3.3 REQUIRED)
find_file(FOOTFALL_HUD_FONT Inter-SemiBold.otf PATHS /usr/share/fonts/opentype/inter REQUIRED
    DOC "The font that is built into the game")

# Lets `target` #include "<name>.inc" for the bytes of `file`, separated by commas.
function(footfall_embed target name file)
    set(output ${CMAKE_CURRENT_BINARY_DIR}/embedded/${name}.inc)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
    file(READ ${file} hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    file(CONFIGURE OUTPUT ${output} CONTENT "${bytes}")
    target_include_directories(${target} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded)
endfunction()

add_library(footfall_sim STATIC sim/collision.cpp sim/layout.cpp sim/match.cpp sim/movement.cpp sim/mover.cpp)
target_link_libraries(footfall_sim PUBLIC footfall_map PRIVATE PkgConfig::BULLET)
footfall_target(footfall_sim)

add_library(footfall_bots STATIC bots/wanderer.cpp)
target_link_libraries(footfall_bots PUBLIC footfall_sim)
footfall_target(footfall_bots)

add_library(footfall_client STATIC
    client/client.cpp client/hud.cpp client/input.cpp client/mesh.cpp client/models.cpp client/renderer.cpp
    client/window.cpp)
target_link_libraries(footfall_client PUBLIC footfall_sim PRIVATE glfw PkgConfig::EPOXY PkgConfig::IMGUI fmt::fmt)
target_compile_definitions(footfall_client PRIVATE GLFW_INCLUDE_NONE)
footfall_embed(footfall_client hud_font ${FOOTFALL_HUD_FONT})
footfall_target(footfall_client)

add_library(footfall_playtest STATIC playtest/match_log.cpp playtest/round.cpp playtest/session_path.cpp playtest/stage.cpp)
target_link_libraries(footfall_playtest PUBLIC footfall_bots Footfall::static PRIVATE fmt::fmt)
footfall_embed(footfall_playtest first_level ${CMAKE_CURRENT_SOURCE_DIR}/content/levels/foundry.map)
footfall_target(footfall_playtest)

add_executable(footfall-game playtest/main.cpp)
target_link_libraries(footfall-game PRIVATE footfall_playtest footfall_client CLI11::CLI11)
target_compile_definitions(footfall-game PRIVATE FOOTFALL_VERSION="${PROJECT_VERSION}")
footfall_target(footfall-game)
