add_library(footfall_recorder_objects OBJECT
    api.cpp collector.cpp disk_writer.cpp intake.cpp level_draft.cpp recording.cpp)
target_include_directories(footfall_recorder_objects PRIVATE include)
target_compile_definitions(footfall_recorder_objects PRIVATE FOOTFALL_BUILDING)
footfall_target(footfall_recorder_objects)
set(objects $<TARGET_OBJECTS:footfall_recorder_objects> $<TARGET_OBJECTS:footfall_session_objects>)

add_library(footfall_shared SHARED ${objects})
target_link_libraries(footfall_shared PRIVATE SQLite::SQLite3 Threads::Threads)

if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF")
    # Hidden visibility leaves out neither the standard library's templates nor, in an archive, anything.
    target_link_options(footfall_shared PRIVATE LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
    foreach(target footfall_recorder_objects footfall_session_objects)
        target_compile_options(${target} PRIVATE -fno-plt $<$<CXX_COMPILER_ID:GNU>:-fno-gnu-unique>)
    endforeach()
    find_program(GNU_LINKER NAMES ${_CMAKE_TOOLCHAIN_PREFIX}ld.bfd REQUIRED DOC "Other linkers can't merge the archive")
    add_custom_command(OUTPUT footfall.o
        COMMAND ${GNU_LINKER} -r --force-group-allocation -o footfall.o ${objects}
        COMMAND ${CMAKE_OBJCOPY} --wildcard --keep-global-symbol=footfall_* footfall.o
        DEPENDS ${objects} COMMAND_EXPAND_LISTS VERBATIM)
    add_library(footfall_static STATIC ${CMAKE_CURRENT_BINARY_DIR}/footfall.o)
    add_dependencies(footfall_static footfall_recorder_objects footfall_session_objects)
else()
    add_library(footfall_static STATIC ${objects})
endif()
# A game in C has no C++ runtime of its own.
set(runtime ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
list(REMOVE_ITEM runtime ${CMAKE_C_IMPLICIT_LINK_LIBRARIES})
target_link_libraries(footfall_static PRIVATE SQLite::SQLite3 Threads::Threads INTERFACE
    "$<$<LINK_LANGUAGE:C>:${runtime}>")

foreach(target footfall_shared footfall_static)
    target_include_directories(${target} PUBLIC
        $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME footfall LINKER_LANGUAGE CXX)
endforeach()
set_target_properties(footfall_shared PROPERTIES EXPORT_NAME shared)
set_target_properties(footfall_static PROPERTIES EXPORT_NAME static)
if(MINGW)
    # A game then needs no DLL of the compiler's, and C# finds this one by its name.
    set_target_properties(footfall_shared PROPERTIES PREFIX "")
    target_link_options(footfall_shared PRIVATE -static)
elseif(MSVC)
    set_target_properties(footfall_static PROPERTIES OUTPUT_NAME footfall_static)
endif()
add_library(Footfall::shared ALIAS footfall_shared)
add_library(Footfall::static ALIAS footfall_static)

if(NOT PROJECT_IS_TOP_LEVEL)
    return()
endif()

include(CMakePackageConfigHelpers)
set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Footfall)
file(RELATIVE_PATH up_to_prefix /${CMAKE_INSTALL_LIBDIR}/pkgconfig /)
configure_file(footfall.pc.in footfall.pc @ONLY)
write_basic_package_version_file(FootfallConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(TARGETS footfall_shared footfall_static EXPORT FootfallTargets COMPONENT recorder)
install(EXPORT FootfallTargets NAMESPACE Footfall:: DESTINATION ${cmake_folder} COMPONENT recorder)
install(FILES FootfallConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/FootfallConfigVersion.cmake
    DESTINATION ${cmake_folder} COMPONENT recorder)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/footfall.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig COMPONENT recorder)
install(DIRECTORY include/footfall TYPE INCLUDE COMPONENT recorder)
install(DIRECTORY csharp unity DESTINATION share/footfall COMPONENT recorder)

add_executable(footfall-example example/record.c)
target_link_libraries(footfall-example PRIVATE Footfall::shared $<$<NOT:$<PLATFORM_ID:Windows>>:m>)
# Linked as C++ only so that a sanitized build gets the runtime that the library needs.
set_target_properties(footfall-example PROPERTIES C_STANDARD 99 C_EXTENSIONS OFF LINKER_LANGUAGE CXX)
footfall_target(footfall-example)
