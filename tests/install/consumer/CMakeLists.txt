# Someone else's project. With FOOTFALL_URL it fetches the recorder; without, it finds one that is installed.
cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES C CXX)

if(FOOTFALL_URL)
    include(FetchContent)
    FetchContent_Declare(Footfall GIT_REPOSITORY ${FOOTFALL_URL} GIT_TAG ${FOOTFALL_TAG})
    FetchContent_MakeAvailable(Footfall)
else()
    find_package(Footfall 0.1 REQUIRED)
endif()

foreach(kind shared static)
    add_executable(with-${kind} walk.c)
    target_link_libraries(with-${kind} PRIVATE Footfall::${kind})
endforeach()
