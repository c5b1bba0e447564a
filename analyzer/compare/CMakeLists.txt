add_library(footfall_compare STATIC
    comparison.cpp evidence.cpp geometry_diff.cpp groups.cpp measures.cpp numbers.cpp permutation.cpp pictures.cpp
    regions.cpp sentences.cpp verdict.cpp)
target_link_libraries(footfall_compare PUBLIC footfall_maps PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
footfall_target(footfall_compare)
