add_library(footfall_findings STATIC
    audit.cpp clues.cpp clusters.cpp combat.cpp complaints.cpp coverage.cpp finding.cpp flights.cpp forms.cpp habits.cpp
    hazards.cpp history.cpp jumps.cpp play.cpp review.cpp routes.cpp rulings.cpp sections.cpp spawns.cpp
    track.cpp visitors.cpp)
target_link_libraries(footfall_findings PUBLIC footfall_maps)
footfall_target(footfall_findings)
