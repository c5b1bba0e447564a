cmake_minimum_required(VERSION 3.25)
project(Footfall VERSION 0.1.0 LANGUAGES C CXX)

option(FOOTFALL_PROGRAMS "Build the game and the analyzer. Off builds the recorder alone." ${PROJECT_IS_TOP_LEVEL})
option(FOOTFALL_TESTS "Build the tests" OFF)
option(FOOTFALL_BENCHMARKS "Build the benchmarks" OFF)
option(FOOTFALL_FUZZERS "Build the fuzzers (needs Clang)" OFF)
option(FOOTFALL_WARNINGS_AS_ERRORS "Fail the build on a compiler warning" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

if(PROJECT_IS_TOP_LEVEL)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    endif()
    set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
    set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
    set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)
    find_program(CCACHE ccache)
    if(CCACHE)
        set(CMAKE_CXX_COMPILER_LAUNCHER
            ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${CCACHE})
    endif()
endif()

# What every target of source code shares: includes from the root, and strict warnings.
function(footfall_target target)
    target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
    if(NOT MSVC)
        # Designated initialisers may leave out members that have defaults.
        target_compile_options(${target} PRIVATE
            -Wall -Wextra -Wconversion -Wpedantic -Wno-missing-field-initializers)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${FOOTFALL_WARNINGS_AS_ERRORS})
endfunction()

include(GNUInstallDirs)
find_package(SQLite3 3.33 REQUIRED)
find_package(Threads REQUIRED)
add_subdirectory(schema/session)
add_subdirectory(recorder)

if(FOOTFALL_PROGRAMS OR FOOTFALL_FUZZERS)
    find_package(glm REQUIRED)
    add_subdirectory(schema/map)
endif()

if(FOOTFALL_PROGRAMS)
    find_package(CLI11 REQUIRED)
    find_package(fmt REQUIRED)
    add_subdirectory(game)
    add_subdirectory(analyzer)

    # The programs look for these beside themselves, in the build and installed alike.
    file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/share/footfall)
    foreach(folder game/content sample_sessions)
        cmake_path(GET folder FILENAME name)
        file(CREATE_LINK ${PROJECT_SOURCE_DIR}/${folder} ${PROJECT_BINARY_DIR}/share/footfall/${name} SYMBOLIC)
        install(DIRECTORY ${folder} DESTINATION share/footfall COMPONENT programs
            PATTERN remake EXCLUDE PATTERN footfall-study.json EXCLUDE)
    endforeach()
    install(DIRECTORY docs DESTINATION share/doc/footfall COMPONENT programs)
    install(FILES README.md CHANGELOG.md DESTINATION share/doc/footfall COMPONENT programs)

    set(CPACK_GENERATOR DEB)
    set(CPACK_PACKAGE_CONTACT "The Footfall developers")
    set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Level-design telemetry and playtest analytics")
    set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "A game that records playtests, an analyzer, and the recorder as a library.")
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # These are loaded as the programs run, so no scan of them finds these.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, fonts-inter, libgl1, libgl1-mesa-dri")
    set(CPACK_DEBIAN_PACKAGE_SUGGESTS libsqlite3-dev)
    set(CPACK_STRIP_FILES bin/footfall bin/footfall-analyzer bin/footfall-game)
    include(CPack)
endif()

if(FOOTFALL_TESTS OR FOOTFALL_BENCHMARKS OR FOOTFALL_FUZZERS)
    enable_testing()
    add_subdirectory(tests)
endif()
