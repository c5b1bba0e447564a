# An object library, because the recorder takes these objects into libfootfall.
add_library(footfall_session_objects OBJECT
    batch_builder.cpp batch_tables.cpp bulk_writer.cpp column.cpp error.cpp frame.cpp imported_logs.cpp level.cpp
    level_tables.cpp live_writer.cpp open_run.cpp reader.cpp run.cpp scratch_path.cpp series.cpp
    snapshot.cpp sqlite.cpp tables.cpp)
target_link_libraries(footfall_session_objects PUBLIC SQLite::SQLite3)
footfall_target(footfall_session_objects)

add_library(footfall_session STATIC $<TARGET_OBJECTS:footfall_session_objects>)
target_link_libraries(footfall_session PUBLIC SQLite::SQLite3)
footfall_target(footfall_session)
