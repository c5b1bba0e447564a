add_library(footfall_compare STATIC
    evidence.cpp groups.cpp measures.cpp numbers.cpp permutation.cpp regions.cpp sentences.cpp verdict.cpp)
target_link_libraries(footfall_compare PUBLIC footfall_maps PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
footfall_target(footfall_compare)
