add_library(footfall_map STATIC blockout.cpp contents.cpp map_file.cpp shapes.cpp stored_level.cpp tokens.cpp)
target_link_libraries(footfall_map PUBLIC footfall_session glm::glm)
footfall_target(footfall_map)
