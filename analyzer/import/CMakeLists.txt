find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui)
find_package(assimp 5.2 REQUIRED)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(simdjson 3 REQUIRED)

add_library(footfall_import STATIC
    advice.cpp columns.cpp frame_choice.cpp guesses.cpp importer.cpp log_files.cpp mapper.cpp options.cpp output.cpp
    pass.cpp peek.cpp refusal.cpp report.cpp roster.cpp row_faults.cpp settings.cpp survey.cpp time_order.cpp
    tracks.cpp value_reader.cpp
    levels/attach.cpp levels/fit.cpp levels/footing.cpp levels/level_file.cpp levels/mesh.cpp levels/overview.cpp
    levels/picture.cpp levels/shelf.cpp
    records/flattener.cpp records/json_cutter.cpp records/json_reader.cpp records/json_records.cpp
    records/json_tree.cpp records/log_reader.cpp records/names.cpp records/number_reader.cpp
    records/printed_values.cpp records/splitter.cpp records/table_layout.cpp records/table_reader.cpp
    records/text_file.cpp records/time_reader.cpp
    tables/export.cpp tables/geometry_tables.cpp tables/import.cpp tables/table_cells.cpp tables/table_writer.cpp)
target_link_libraries(footfall_import
    PUBLIC footfall_study FastFloat::fast_float
    PRIVATE footfall_map Qt6::Gui assimp::assimp simdjson::simdjson Threads::Threads)
footfall_target(footfall_import)
