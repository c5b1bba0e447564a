#include "game/client/drawing/gl_objects.hpp"

#include <epoxy/gl.h>

#include <array>
#include <stdexcept>
#include <utility>

namespace footfall::client {

Program::Program(const char* vertex, const char* fragment, const std::string& defines) : id_(glCreateProgram()) {
    for (const auto& [type, source] : {std::pair<GLenum, const char*>(GL_VERTEX_SHADER, vertex),
                                       std::pair<GLenum, const char*>(GL_FRAGMENT_SHADER, fragment)}) {
        const GLuint shader = glCreateShader(type);
        const std::array parts{"#version 330 core\n", defines.c_str(), source};
        glShaderSource(shader, parts.size(), parts.data(), nullptr);
        glCompileShader(shader);
        glAttachShader(id_, shader);
        glDeleteShader(shader);
    }
    glLinkProgram(id_);
    GLint linked = GL_FALSE;
    glGetProgramiv(id_, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return;
    std::array<char, 1024> log{};
    glGetProgramInfoLog(id_, log.size(), nullptr, log.data());
    throw std::runtime_error(std::string("the graphics driver refused a shader: ") + log.data());
}

void Program::use() const { glUseProgram(id_); }
void Program::set(const char* name, float value) const { glUniform1f(glGetUniformLocation(id_, name), value); }
void Program::set(const char* name, glm::vec3 value) const {
    glUniform3fv(glGetUniformLocation(id_, name), 1, &value[0]);
}
void Program::set(const char* name, const glm::mat4& value) const {
    glUniformMatrix4fv(glGetUniformLocation(id_, name), 1, GL_FALSE, &value[0][0]);
}

MeshBuffer::MeshBuffer() {
    glGenVertexArrays(1, &array_);
    glGenBuffers(1, &storage_);
    glBindVertexArray(array_);
    glBindBuffer(GL_ARRAY_BUFFER, storage_);
    for (GLuint attribute = 0; attribute < 4; ++attribute) {
        glEnableVertexAttribArray(attribute);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes offsets as pointers
        const auto* const offset = reinterpret_cast<const void*>(attribute * sizeof(glm::vec3));
        glVertexAttribPointer(attribute, attribute < 3 ? 3 : 1, GL_FLOAT, GL_FALSE, sizeof(Vertex), offset);
    }
}

void MeshBuffer::fill(const Mesh& mesh) {
    vertices_ = static_cast<int>(mesh.size());
    glBindBuffer(GL_ARRAY_BUFFER, storage_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(mesh.size() * sizeof(Vertex)), mesh.data(), GL_DYNAMIC_DRAW);
}

void MeshBuffer::draw(int gap_from, int gap_to) const {
    glBindVertexArray(array_);
    if (gap_from > 0) glDrawArrays(GL_TRIANGLES, 0, gap_from);
    if (gap_to < vertices_) glDrawArrays(GL_TRIANGLES, gap_to, vertices_ - gap_to);
}

void MeshBuffer::draw(const Stretches& stretches) const {
    glBindVertexArray(array_);
    glMultiDrawArrays(GL_TRIANGLES, stretches.firsts.data(), stretches.counts.data(),
                      static_cast<GLsizei>(stretches.firsts.size()));
}

ShadowMap::ShadowMap() {
    glGenFramebuffers(1, &frame_);
    glGenTextures(1, &texture_);
    bind();
    for (const auto& [name, value] : {std::pair<GLenum, GLint>(GL_TEXTURE_MIN_FILTER, GL_LINEAR),
                                      {GL_TEXTURE_MAG_FILTER, GL_LINEAR},
                                      {GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE},
                                      {GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE},
                                      {GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE}})
        glTexParameteri(GL_TEXTURE_2D, name, value);
}

void ShadowMap::begin(int size) {
    glBindFramebuffer(GL_FRAMEBUFFER, frame_);
    if (std::exchange(size_, size) != size) {
        bind();
        glTexImage2D(GL_TEXTURE_2D, 0, GL_DEPTH_COMPONENT16, size, size, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT,
                     nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, texture_, 0);
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    glViewport(0, 0, size, size);
    glClear(GL_DEPTH_BUFFER_BIT);
}

void ShadowMap::bind() const { glBindTexture(GL_TEXTURE_2D, texture_); }

SmoothTarget::SmoothTarget() {
    glGenFramebuffers(1, &frame_);
    glGenRenderbuffers(1, &colour_);
    glGenRenderbuffers(1, &depth_);
}

void SmoothTarget::begin(glm::ivec2 pixels) {
    glBindFramebuffer(GL_FRAMEBUFFER, frame_);
    if (std::exchange(pixels_, pixels) == pixels) return;
    const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, 4, format, pixels.x, pixels.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    attach(colour_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
}

void SmoothTarget::copy_to_window() const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, frame_);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    glBlitFramebuffer(0, 0, pixels_.x, pixels_.y, 0, 0, pixels_.x, pixels_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
}

}  // namespace footfall::client
