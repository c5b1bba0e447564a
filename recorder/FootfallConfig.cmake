include(CMakeFindDependencyMacro)
find_dependency(SQLite3 3.33)
find_dependency(Threads)
include(${CMAKE_CURRENT_LIST_DIR}/FootfallTargets.cmake)
