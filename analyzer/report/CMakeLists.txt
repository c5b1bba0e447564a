add_library(footfall_report STATIC
    aliases.cpp brief.cpp chapter.cpp close_up.cpp html.cpp illustrator.cpp jump_plot.cpp pages.cpp report.cpp
    strips.cpp summary.cpp tallies.cpp)
target_link_libraries(footfall_report PUBLIC footfall_compare footfall_figure footfall_findings)
footfall_target(footfall_report)
