add_library(footfall_import_dialog STATIC
    backdrop.cpp choices.cpp column_table.cpp dialog.cpp footer.cpp import_dialog.cpp level_row.cpp
    picture_matcher.cpp points_view.cpp preview.cpp settings_form.cpp verdict.cpp worker.cpp)
target_link_libraries(footfall_import_dialog PUBLIC footfall_import Qt6::Widgets)
footfall_target(footfall_import_dialog)
