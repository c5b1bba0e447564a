find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts)
find_package(nlohmann_json 3 REQUIRED)

add_library(footfall_study STATIC
    study/annotations.cpp study/area.cpp study/breakdown.cpp study/cell_text.cpp study/events.cpp study/facets.cpp
    study/merge.cpp study/moments.cpp study/numbers.cpp study/poses.cpp study/range.cpp study/rules.cpp
    study/selection.cpp study/source.cpp study/study.cpp study/study_file.cpp study/summary.cpp study/table.cpp
    study/tracks.cpp study/view_json.cpp study/wording.cpp study/workers.cpp study/zones.cpp)
target_link_libraries(footfall_study PUBLIC footfall_session fmt::fmt nlohmann_json::nlohmann_json PRIVATE Threads::Threads)
footfall_target(footfall_study)

add_subdirectory(import)
add_subdirectory(import_dialog)

add_library(footfall_maps STATIC
    maps/amounts.cpp maps/annotations.cpp maps/atlas.cpp maps/captions.cpp maps/elevation.cpp maps/floors.cpp
    maps/flow.cpp maps/gaps.cpp maps/heat.cpp maps/layer.cpp maps/outlines.cpp maps/overlays.cpp maps/paths.cpp
    maps/place_names.cpp maps/plan.cpp maps/play_space.cpp maps/scale.cpp maps/scene.cpp maps/sheet.cpp
    maps/smoothing.cpp maps/solids.cpp maps/statistic.cpp maps/survey.cpp maps/vicinity.cpp maps/visits.cpp
    maps/walls.cpp)
target_link_libraries(footfall_maps PUBLIC footfall_study)
footfall_target(footfall_maps)

add_library(footfall_figure STATIC
    figure/annotation_painter.cpp figure/artwork.cpp figure/axes.cpp figure/batch.cpp figure/comparison_painter.cpp
    figure/export.cpp figure/figure.cpp figure/heat_layer.cpp figure/legend.cpp figure/map_images.cpp
    figure/map_painter.cpp figure/paragraph.cpp figure/replay_painter.cpp figure/style.cpp figure/svg.cpp figure/symbols.cpp)
target_link_libraries(footfall_figure PUBLIC footfall_maps Qt6::Gui)
footfall_target(footfall_figure)

add_library(footfall_charts STATIC charts/bar_chart.cpp charts/dashboard.cpp charts/point_chart.cpp)
target_link_libraries(footfall_charts PUBLIC footfall_compare footfall_figure Qt6::Widgets PRIVATE Qt6::Charts)
footfall_target(footfall_charts)

add_library(footfall_desktop STATIC
    desktop/annotator.cpp desktop/card_list.cpp desktop/chart_panel.cpp desktop/commands.cpp desktop/compare_panel.cpp
    desktop/docks.cpp desktop/drawing.cpp desktop/event_model.cpp desktop/event_panel.cpp desktop/event_table.cpp
    desktop/exports.cpp desktop/files.cpp desktop/filter_panel.cpp desktop/findings_panel.cpp desktop/game_runner.cpp
    desktop/group_field.cpp desktop/height_slider.cpp desktop/icons.cpp desktop/main_window.cpp desktop/map_bar.cpp
    desktop/map_cache.cpp desktop/map_view.cpp desktop/notice.cpp desktop/number_field.cpp desktop/numbers_panel.cpp
    desktop/picker.cpp desktop/picture_dialog.cpp desktop/play_dialog.cpp desktop/readout.cpp
    desktop/review_entries.cpp desktop/reviewer.cpp desktop/roster_list.cpp desktop/roster_model.cpp
    desktop/status_bar.cpp desktop/theme.cpp
    desktop/time_track.cpp desktop/timeline.cpp desktop/view_bar.cpp desktop/view_edits.cpp desktop/view_panel.cpp
    desktop/view_state.cpp desktop/workbench.cpp)
set_target_properties(footfall_desktop PROPERTIES AUTOMOC ON)
target_link_libraries(footfall_desktop PUBLIC footfall_charts footfall_report PRIVATE footfall_import_dialog)
footfall_target(footfall_desktop)

add_executable(footfall-analyzer desktop/main.cpp)
target_link_libraries(footfall-analyzer PRIVATE footfall_desktop)
qt_add_resources(footfall-analyzer icon PREFIX / BASE desktop FILES desktop/footfall.png)

add_executable(footfall cli/console.cpp cli/import.cpp cli/info.cpp cli/main.cpp cli/picture.cpp cli/review.cpp
    cli/view_arguments.cpp)
target_link_libraries(footfall PRIVATE footfall_report footfall_import CLI11::CLI11 nlohmann_json::nlohmann_json)

foreach(program footfall footfall-analyzer)
    target_compile_definitions(${program} PRIVATE FOOTFALL_VERSION="${PROJECT_VERSION}")
    footfall_target(${program})
endforeach()

add_subdirectory(compare)
add_subdirectory(findings)
add_subdirectory(report)

install(TARGETS footfall footfall-analyzer COMPONENT programs)
install(FILES desktop/footfall.desktop DESTINATION share/applications COMPONENT programs)
install(FILES desktop/footfall.png DESTINATION share/icons/hicolor/256x256/apps COMPONENT programs)
