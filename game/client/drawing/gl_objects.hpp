#pragma once

#include <glm/vec2.hpp>
#include <string>

#include "game/client/drawing/chunks.hpp"

/// OpenGL's objects go with the context, so none of these may outlive the window.
namespace footfall::client {

class Program {
public:
    /// Throws if the driver refuses it.
    Program(const char* vertex, const char* fragment, const std::string& defines = "");

    /// These set a uniform of the program in use.
    void use() const;
    void set(const char* name, float value) const;
    void set(const char* name, glm::vec3 value) const;
    void set(const char* name, const glm::mat4& value) const;

private:
    unsigned id_;
};

class MeshBuffer {
public:
    MeshBuffer();

    void fill(const Mesh& mesh);
    /// All but the vertices from `gap_from` up to `gap_to`.
    void draw(int gap_from = 0, int gap_to = 0) const;
    void draw(const Stretches& stretches) const;

private:
    unsigned array_ = 0;
    unsigned storage_ = 0;
    int vertices_ = 0;
};

/// The depth of a level as the sun sees it. It stays bound to texture unit 0 for the shaders.
class ShadowMap {
public:
    ShadowMap();

    /// Clears it, and makes it the target of drawing.
    void begin(int size);
    void bind() const;

private:
    unsigned frame_ = 0;
    unsigned texture_ = 0;
    int size_ = 0;
};

/// A picture with four samples to a pixel.
class SmoothTarget {
public:
    SmoothTarget();

    void begin(glm::ivec2 pixels);
    void copy_to_window() const;

private:
    unsigned frame_ = 0;
    unsigned colour_ = 0;
    unsigned depth_ = 0;
    glm::ivec2 pixels_{};
};

}  // namespace footfall::client
