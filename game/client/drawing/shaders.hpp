#pragma once

/// GLSL, less the version line. The renderer defines SHADOW_TAPS as 0, 1 or 4, and CUT as 1 for the faces that the
/// side view opens. Branches cost a software renderer as much as both their arms, so the fragment shader has few.
namespace footfall::client::shaders {

inline constexpr const char* vertex = R"glsl(
layout(location = 0) in vec3 in_place;
layout(location = 1) in vec3 in_normal;
layout(location = 2) in vec3 in_colour;
layout(location = 3) in float in_finish;
uniform mat4 world_to_clip;
uniform mat4 world_to_shadow;
uniform float shadow_lift_m;
uniform vec3 sun;
out vec2 on_face;
out float depth_m;
out vec3 in_shadow_map;
flat out vec4 shaded;
flat out vec3 sunlit;
flat out vec2 pattern;

void main() {
    int finish = int(in_finish);
    vec3 facing = abs(in_normal);
    on_face = facing.z >= max(facing.x, facing.y) ? in_place.xy : facing.x > facing.y ? in_place.yz : in_place.xz;
    // Light from the sky, and a little thrown back from the ground, so that no two faces of a corner match.
    vec3 ambient = vec3(0.68, 0.70, 0.76) + vec3(0.17, 0.15, 0.10) * in_normal.z + vec3(0.12, 0.10, 0.07) * in_normal.x - 0.06 * in_normal.y;
    bool lit = finish < 2;
    float opacity = finish == 5 ? 0.45 : finish == 6 ? 0.14 : finish == 7 ? 0.28 : 1.0;
    shaded = vec4(lit ? in_colour * ambient : in_colour, opacity);
    sunlit = lit ? in_colour * vec3(0.36, 0.31, 0.20) * max(dot(in_normal, sun), 0.0) : vec3(0.0);
    pattern = vec2(finish == 1, finish == 3);
    in_shadow_map = (world_to_shadow * vec4(in_place + in_normal * shadow_lift_m, 1.0)).xyz * 0.5 + 0.5;
    gl_Position = world_to_clip * vec4(in_place, 1.0);
    depth_m = gl_Position.w;
}
)glsl";

inline constexpr const char* fragment = R"glsl(
in vec2 on_face;
in float depth_m;
in vec3 in_shadow_map;
flat in vec4 shaded;
flat in vec3 sunlit;
flat in vec2 pattern;
uniform float time_s;
uniform float haze_m;
uniform sampler2DShadow shadow_map;
out vec4 pixel;

float sunshine() {
#if SHADOW_TAPS == 0
    return 0.75;
#elif SHADOW_TAPS == 1
    return texture(shadow_map, in_shadow_map);
#else
    vec3 step = vec3(0.6, -0.6, 0.0) / float(textureSize(shadow_map, 0).x);
    return 0.25 * (texture(shadow_map, in_shadow_map + step.xxz) + texture(shadow_map, in_shadow_map + step.xyz) +
                   texture(shadow_map, in_shadow_map + step.yxz) + texture(shadow_map, in_shadow_map + step.yyz));
#endif
}

void main() {
#if CUT
    pixel = vec4(mix(shaded.rgb, vec3(0.16, 0.18, 0.23), pattern.x), 1.0);
#else
    // A line every metre, which fades out before it could shimmer, on a faint check of two metres.
    vec2 metres_per_pixel = fwidth(on_face) + 1e-6;
    vec2 gap = abs(fract(on_face + 0.5) - 0.5);
    vec2 line = clamp(1.0 - (gap - 0.008) / metres_per_pixel, 0.0, 1.0) * clamp(1.0 - 5.0 * metres_per_pixel, 0.0, 1.0);
    vec2 half_of = step(0.5, fract(on_face * 0.25));
    float grid = 0.22 * max(line.x, line.y) + 0.035 * abs(half_of.x - half_of.y);
    vec2 wave = abs(fract(on_face * 0.3 + abs(fract(on_face.yx * 0.21 + time_s * 0.05) - 0.5)) - 0.5);
    vec3 shade = (shaded.rgb + sunlit * sunshine()) * (1.0 - grid * pattern.x - 0.2 * pattern.y) +
                 vec3(1.4, 2.1, 0.5) * (wave.x * wave.y * pattern.y);
    pixel = vec4(mix(shade, vec3(0.76, 0.84, 0.93), depth_m / (depth_m + haze_m)), shaded.a);
#endif
}
)glsl";

/// For the sky, and for the shadow map, which takes only its depth.
inline constexpr const char* sky_vertex = R"glsl(
layout(location = 0) in vec3 in_place;
uniform mat4 world_to_clip;
uniform vec3 eye;
out vec3 ray;

void main() {
    ray = in_place - eye;
    gl_Position = world_to_clip * vec4(in_place, 1.0);
}
)glsl";

inline constexpr const char* sky_fragment = R"glsl(
in vec3 ray;
uniform vec3 sun;
out vec4 pixel;

void main() {
    vec3 way = normalize(ray);
    float near_sun = max(dot(way, sun), 0.0);
    near_sun *= near_sun;
    near_sun *= near_sun;
    vec3 sky = mix(vec3(0.76, 0.84, 0.93), way.z > 0.0 ? vec3(0.26, 0.50, 0.86) : vec3(0.42, 0.50, 0.62), abs(way.z));
    pixel = vec4(sky + vec3(0.35, 0.25, 0.08) * near_sun * near_sun + clamp((near_sun - 0.994) * 600.0, 0.0, 1.0), 1.0);
}
)glsl";

}  // namespace footfall::client::shaders
