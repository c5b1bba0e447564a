find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Widgets Charts)
find_package(nlohmann_json 3 REQUIRED)

add_library(footfall_study STATIC
    study/selection.cpp study/source.cpp study/study.cpp study/summary.cpp study/view.cpp study/wording.cpp)
target_link_libraries(footfall_study PUBLIC footfall_session fmt::fmt PRIVATE nlohmann_json::nlohmann_json)
footfall_target(footfall_study)

add_subdirectory(import)
add_subdirectory(import_dialog)

add_library(footfall_maps STATIC
    maps/captions.cpp maps/gaps.cpp maps/heat.cpp maps/layer.cpp maps/outlines.cpp maps/plan.cpp
    maps/play_space.cpp maps/scene.cpp)
target_link_libraries(footfall_maps PUBLIC footfall_study PRIVATE Threads::Threads)
footfall_target(footfall_maps)

add_library(footfall_figure STATIC
    figure/axes.cpp figure/export.cpp figure/figure.cpp figure/legend.cpp figure/map_painter.cpp figure/style.cpp)
target_link_libraries(footfall_figure PUBLIC footfall_maps Qt6::Gui)
footfall_target(footfall_figure)

add_library(footfall_charts STATIC charts/bar_chart.cpp)
target_link_libraries(footfall_charts PUBLIC Qt6::Widgets PRIVATE footfall_figure Qt6::Charts)
footfall_target(footfall_charts)

add_library(footfall_desktop STATIC
    desktop/figure_view.cpp desktop/main_window.cpp desktop/session_list.cpp desktop/session_model.cpp
    desktop/view_bar.cpp desktop/workbench.cpp)
set_target_properties(footfall_desktop PROPERTIES AUTOMOC ON)
target_link_libraries(footfall_desktop PUBLIC footfall_figure footfall_charts)
footfall_target(footfall_desktop)

add_executable(footfall-analyzer desktop/main.cpp)
target_link_libraries(footfall-analyzer PRIVATE footfall_desktop)

add_executable(footfall cli/console.cpp cli/import.cpp cli/info.cpp cli/main.cpp cli/picture.cpp)
target_link_libraries(footfall PRIVATE footfall_figure footfall_import CLI11::CLI11 nlohmann_json::nlohmann_json)

foreach(program footfall footfall-analyzer)
    target_compile_definitions(${program} PRIVATE FOOTFALL_VERSION="${PROJECT_VERSION}")
    footfall_target(${program})
endforeach()
