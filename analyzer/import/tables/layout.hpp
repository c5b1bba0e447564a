#pragma once

#include <array>
#include <string_view>

/// The exported tables: each one's file and header.
namespace footfall::import::table {

struct Layout {
    std::string_view file;
    std::string_view header;
};

inline constexpr Layout sessions{
    "sessions.csv", "session,uuid,level,build,started_at,finished,dropped,skipped,frame,metres_per_unit,geometry"};
inline constexpr Layout tags{"tags.csv", "session,key,value"};
inline constexpr Layout actors{"actors.csv", "session,actor,name,tester,role,team"};
inline constexpr Layout positions{"positions.csv",
                                  "session,level,build,tester,actor,t,x,y,z,yaw,pitch,state,break_after"};
/// A column follows for each field.
inline constexpr Layout events{
    "events.csv", "session,level,build,tester,actor,t,kind,x,y,z,weapon,other_actor,other_x,other_y,other_z,value"};
inline constexpr Layout numbers{"numbers.csv", "session,level,build,tester,actor,t,name,value"};

inline constexpr std::string_view geometry_folder = "geometry";
inline constexpr Layout vertices{"geometry/vertices.csv", "geometry,x,y,z"};
inline constexpr Layout triangles{"geometry/triangles.csv", "geometry,a,b,c,surface"};
inline constexpr Layout markers{"geometry/markers.csv", "geometry,kind,name,x,y,z"};
inline constexpr Layout zones{"geometry/zones.csv", "geometry,name,x_min,y_min,z_min,x_max,y_max,z_max"};
inline constexpr Layout pictures{"geometry/pictures.csv", "geometry,file,x_min,y_min,z_min,x_max,y_max,z_max"};

/// Those at the top of the folder. The table that marks an export is last.
inline constexpr std::array top_tables{tags, actors, positions, events, numbers, sessions};

}  // namespace footfall::import::table
