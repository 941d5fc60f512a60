#include "app/tuning/cost/meter/gl_meter.hpp"

#include <cstring>
#include <span>
#include <utility>

namespace sandsweep::tuning {
namespace {

constexpr GLbitfield kEveryAttachment = GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT;
constexpr GLint kValuesLocation = 1;

// As a GPU keeps it, so three channels are padded to four.
size_t bytes_a_texel_of(GLenum format) {
  constexpr std::array<GLenum, 6> kOne{GL_R8, GL_R8UI, GL_R8I, GL_R8_SNORM, GL_ALPHA, GL_LUMINANCE};
  constexpr std::array<GLenum, 11> kTwo{
      GL_RG8,    GL_RG8UI, GL_RG8I,    GL_RG8_SNORM,        GL_R16F, GL_R16UI, GL_R16I,
      GL_RGB565, GL_RGBA4, GL_RGB5_A1, GL_DEPTH_COMPONENT16};
  constexpr std::array<GLenum, 7> kEight{GL_RGB16F, GL_RGBA16F, GL_RGBA16UI, GL_RGBA16I,
                                         GL_RG32F,  GL_RG32UI,  GL_RG32I};
  constexpr std::array<GLenum, 4> kSixteen{GL_RGB32F, GL_RGBA32F, GL_RGBA32UI, GL_RGBA32I};
  const auto in = [&](std::span<const GLenum> formats) { return std::ranges::count(formats, format) > 0; };
  if (in(kOne)) return 1;
  if (in(kTwo)) return 2;
  if (in(kEight)) return 8;
  return in(kSixteen) ? 16 : 4;
}

GLbitfield kind_of_attachment(GLenum attachment) {
  const bool colour = attachment >= GL_COLOR_ATTACHMENT0 && attachment <= GL_COLOR_ATTACHMENT15;
  return colour ? GL_COLOR_BUFFER_BIT : GL_DEPTH_BUFFER_BIT;
}

size_t unsigned_size(int64_t value) { return static_cast<size_t>(value); }

}  // namespace

GlMeter::GlMeter(Size viewport) : NullGl(viewport), viewport_(Rect::of(viewport)), scissor_(viewport_) {
  follow_textures();
  follow_buffers();
  follow_framebuffers();
  follow_state();
  follow_draws();
}

GlTally GlMeter::end_frame() {
  end_pass();
  framebuffer_ = 0;
  viewport_ = Rect::of(host_viewport_);
  outline_is_old_ = true;
  tally_.calls = std::exchange(calls_, 0);
  tally_.queries = std::exchange(queries_, 0);
  return std::exchange(tally_, {});
}

size_t GlMeter::bytes() const {
  size_t sum = 0;
  for (const auto& [name, own] : storage_)
    sum += own.size.area() * own.bytes_a_texel * (own.mipmaps ? 4 : 3) / 3;
  for (const auto& [name, contents] : buffers_) sum += contents.size();
  return sum;
}

void GlMeter::upload(size_t bytes) {
  ++tally_.uploads;
  tally_.uploaded_bytes += static_cast<double>(bytes);
}

void GlMeter::follow_textures() {
  handlers_.ActiveTexture = [](GLenum unit) { self().unit_ = unit; };
  handlers_.BindTexture = [](GLenum, GLuint name) { self().textures_[self().unit_] = name; };
  handlers_.TexImage2D = [](GLenum, GLint level, GLint format, GLsizei width, GLsizei height, GLint, GLenum,
                            GLenum, const void* texels) {
    Storage& texture = self().bound_texture();
    if (level == 0) texture = {{width, height}, bytes_a_texel_of(static_cast<GLenum>(format))};
    texture.mipmaps = level > 0;
    if (texels != nullptr) self().upload(Size{width, height}.area() * texture.bytes_a_texel);
  };
  handlers_.TexStorage2D = [](GLenum, GLsizei levels, GLenum format, GLsizei width, GLsizei height) {
    self().bound_texture() = {{width, height}, bytes_a_texel_of(format), levels > 1};
  };
  handlers_.TexSubImage2D = [](GLenum, GLint, GLint, GLint, GLsizei width, GLsizei height, GLenum, GLenum,
                               const void*) {
    self().upload(Size{width, height}.area() * self().bound_texture().bytes_a_texel);
  };
  handlers_.GenerateMipmap = [](GLenum) {
    Storage& texture = self().bound_texture();
    texture.mipmaps = true;
    // Every level is read, and all but the first are written.
    self().tally_.tile_bytes += static_cast<double>(texture.size.area() * texture.bytes_a_texel) * 5 / 3;
  };
  handlers_.BindRenderbuffer = [](GLenum, GLuint name) { self().renderbuffer_ = name; };
  handlers_.RenderbufferStorage = [](GLenum, GLenum format, GLsizei width, GLsizei height) {
    self().storage_[self().renderbuffer_] = {{width, height}, bytes_a_texel_of(format)};
  };
  handlers_.DeleteTextures = handlers_.DeleteRenderbuffers =
      handlers_.DeleteBuffers = [](GLsizei count, const GLuint* names) {
        for (const GLuint name : std::span(names, unsigned_size(count))) {
          self().storage_.erase(name);
          self().buffers_.erase(name);
        }
      };
}

GLuint& GlMeter::bound_buffer(GLenum target) {
  return target == GL_ELEMENT_ARRAY_BUFFER ? layouts_[layout_].indices : bound_buffers_[target];
}

void GlMeter::follow_buffers() {
  handlers_.BindBuffer = [](GLenum target, GLuint name) { self().bound_buffer(target) = name; };
  handlers_.BindBufferBase = [](GLenum target, GLuint, GLuint name) { self().bound_buffer(target) = name; };
  handlers_.BindBufferRange = [](GLenum target, GLuint, GLuint name, GLintptr, GLsizeiptr) {
    self().bound_buffer(target) = name;
  };
  handlers_.BufferSubData = [](GLenum target, GLintptr offset, GLsizeiptr bytes, const void* data) {
    std::vector<std::byte>& contents = self().buffers_[self().bound_buffer(target)];
    if (data == nullptr || bytes == 0 || unsigned_size(offset + bytes) > contents.size()) return;
    std::memcpy(contents.data() + offset, data, unsigned_size(bytes));
    self().upload(unsigned_size(bytes));
  };
  handlers_.BufferData = [](GLenum target, GLsizeiptr bytes, const void* data, GLenum) {
    self().buffers_[self().bound_buffer(target)].resize(unsigned_size(bytes));
    self().handlers_.BufferSubData(target, 0, bytes, data);
  };
  handlers_.BindVertexArray = [](GLuint name) { self().layout_ = name; };
  handlers_.VertexAttribPointer = [](GLuint index, GLint components, GLenum type, GLboolean, GLsizei stride,
                                     const void* offset) {
    VertexLayout::Attribute& attribute = self().layouts_[self().layout_].attributes[index];
    attribute.buffer = self().bound_buffer(GL_ARRAY_BUFFER);
    attribute.components = type == GL_FLOAT ? unsigned_size(components) : 0;
    attribute.stride = stride == 0 ? attribute.components * sizeof(float) : unsigned_size(stride);
    attribute.offset = reinterpret_cast<uintptr_t>(offset);
  };
  handlers_.VertexAttribDivisor = [](GLuint index, GLuint divisor) {
    self().layouts_[self().layout_].attributes[index].per_instance = divisor > 0;
  };
}

void GlMeter::follow_framebuffers() {
  handlers_.BindFramebuffer = [](GLenum target, GLuint name) {
    if (target != GL_READ_FRAMEBUFFER) self().framebuffer_ = name;
  };
  handlers_.FramebufferRenderbuffer = [](GLenum, GLenum attachment, GLenum, GLuint name) {
    self().end_pass();
    std::map<GLenum, GLuint>& attached = self().attachments_[self().framebuffer_];
    attached[attachment] = name;
    if (name == 0) attached.erase(attachment);
  };
  handlers_.FramebufferTexture2D = [](GLenum target, GLenum attachment, GLenum kind, GLuint name, GLint) {
    self().handlers_.FramebufferRenderbuffer(target, attachment, kind, name);
  };
  handlers_.InvalidateFramebuffer = [](GLenum, GLsizei count, const GLenum* attachments) {
    for (const GLenum attachment : std::span(attachments, unsigned_size(count)))
      self().pass().invalidate(attachment);
  };
  handlers_.Clear = [](GLbitfield kinds) { self().clear(kinds); };
  const auto clear_one = [](GLenum buffer, GLint, const auto*) {
    self().clear(buffer == GL_COLOR ? GL_COLOR_BUFFER_BIT : GL_DEPTH_BUFFER_BIT);
  };
  handlers_.ClearBufferfv = clear_one;
  handlers_.ClearBufferiv = clear_one;
  handlers_.ClearBufferuiv = clear_one;
  handlers_.ClearBufferfi = [](GLenum, GLint, GLfloat, GLint) { self().clear(GL_DEPTH_BUFFER_BIT); };
}

void GlMeter::follow_state() {
  handlers_.Enable = [](GLenum name) { self().switches_.insert(name); };
  handlers_.Disable = [](GLenum name) { self().switches_.erase(name); };
  handlers_.Viewport = [](GLint x, GLint y, GLsizei width, GLsizei height) {
    self().viewport_ = {x, y, x + width, y + height};
  };
  handlers_.Scissor = [](GLint x, GLint y, GLsizei width, GLsizei height) {
    self().scissor_ = {x, y, x + width, y + height};
  };
  handlers_.FrontFace = [](GLenum way) { self().front_face_ = way; };
  handlers_.DepthFunc = [](GLenum function) { self().depth_function_ = function; };
  handlers_.DepthMask = [](GLboolean writes) { self().writes_depth_ = writes == GL_TRUE; };
  handlers_.AttachShader = [](GLuint program, GLuint shader) {
    self().program_states_[program].shaders.push_back(shader);
  };
  handlers_.LinkProgram = [](GLuint name) { self().link(name); };
  handlers_.UseProgram = [](GLuint name) { self().program_ = name; };
  handlers_.GetUniformLocation = [](GLuint, const GLchar* name) {
    return std::string_view(name).starts_with("values") ? kValuesLocation : 0;
  };
  handlers_.Uniform4fv = [](GLint location, GLsizei count, const GLfloat* values) {
    if (location != kValuesLocation || count < 4) return;
    ClipMatrix& matrix = self().program_states_[self().program_].own_matrix.emplace();
    std::copy_n(values, matrix.size(), matrix.begin());
  };
}

void GlMeter::follow_draws() {
  handlers_.DrawArraysInstanced = [](GLenum mode, GLint first, GLsizei count, GLsizei instances) {
    self().draw({mode, unsigned_size(first), unsigned_size(count), unsigned_size(instances)});
  };
  handlers_.DrawElementsInstanced = [](GLenum mode, GLsizei count, GLenum type, const void* offset,
                                       GLsizei instances) {
    self().draw(
        {mode, reinterpret_cast<uintptr_t>(offset), unsigned_size(count), unsigned_size(instances), type});
  };
  handlers_.DrawArrays = [](GLenum mode, GLint first, GLsizei count) {
    self().handlers_.DrawArraysInstanced(mode, first, count, 1);
  };
  handlers_.DrawElements = [](GLenum mode, GLsizei count, GLenum type, const void* offset) {
    self().handlers_.DrawElementsInstanced(mode, count, type, offset, 1);
  };
  handlers_.DrawRangeElements = [](GLenum mode, GLuint, GLuint, GLsizei count, GLenum type,
                                   const void* offset) {
    self().handlers_.DrawElements(mode, count, type, offset);
  };
}

void GlMeter::link(GLuint name) {
  ProgramState& state = program_states_[name];
  ProgramText text;
  for (const GLuint shader : state.shaders) {
    const std::string& own = shader_texts_[shader];
    (own.find("gl_Position") == std::string::npos ? text.fragment : text.vertex) = own;
  }
  state.index = programs_.size();
  state.flat = is_flat(text.vertex);
  programs_.push_back(std::move(text));
}

RenderPass& GlMeter::pass() {
  if (pass_ && pass_->framebuffer() == framebuffer_) return *pass_;
  end_pass();
  const std::map<GLenum, GLuint>& attached = attachments_[framebuffer_];
  return pass_.emplace(framebuffer_,
                       attached.empty() ? host_viewport_ : storage_[attached.begin()->second].size);
}

void GlMeter::end_pass() {
  if (pass_ && pass_->framebuffer() != 0 && !pass_->empty()) {
    ++tally_.passes;
    tally_.tile_bytes += pass_->bytes_moved();
  }
  pass_.reset();
}

void GlMeter::use_attachments(GLbitfield kinds) {
  for (const auto& [attachment, name] : attachments_[framebuffer_]) {
    if ((kind_of_attachment(attachment) & kinds) != 0) pass().use(attachment, storage_[name].bytes_a_texel);
  }
}

Rect GlMeter::scissored(const Rect& rect) const {
  return on(GL_SCISSOR_TEST) ? rect.clipped(scissor_) : rect;
}

void GlMeter::clear(GLbitfield kinds) {
  const Rect whole = Rect::of(pass().size());
  for (const auto& [attachment, name] : attachments_[framebuffer_]) {
    if ((kind_of_attachment(attachment) & kinds) != 0 && scissored(whole) == whole)
      pass().invalidate(attachment);
  }
  pass().touch(scissored(whole));
  use_attachments(kinds);
}

// A flat draw that only reads depth lies at the far plane, and picks what geometry covers or what it leaves.
double GlMeter::share_past_depth_test(const Triangle& triangle) const {
  if (!on(GL_DEPTH_TEST) || writes_depth_) return 1;
  if (depth_function_ == GL_GREATER) return outline_.share_of(triangle, viewport_);
  return depth_function_ == GL_LEQUAL ? 1 - outline_.share_of(triangle, viewport_) : 1;
}

// A shader that has a matrix keeps it at the start of its `values`, or else of its uniform block.
ClipMatrix GlMeter::matrix_for(const ProgramState& program) {
  if (program.own_matrix) return *program.own_matrix;
  ClipMatrix matrix{};
  const std::vector<std::byte>& block = buffers_[bound_buffer(GL_UNIFORM_BUFFER)];
  if (block.size() >= sizeof matrix) std::memcpy(matrix.data(), block.data(), sizeof matrix);
  return matrix;
}

void GlMeter::draw(const DrawCall& call) {
  const ProgramState& program = program_states_[program_];
  const ClipMatrix to_clip = matrix_for(program);
  const Primitives primitives =
      primitives_of(call, layouts_[layout_], buffers_, program.flat ? nullptr : &to_clip, viewport_);
  if (!program.flat && std::exchange(outline_is_old_, false)) outline_ = {};
  ++tally_.draws;
  if (!program.flat) tally_.solid_vertices += primitives.vertices;
  ProgramLoad& load = tally_.programs[program.index];
  load.vertices += static_cast<double>(primitives.vertices);
  RenderPass& target = pass();
  const Rect within = scissored(viewport_).clipped(Rect::of(target.size()));
  if (within.empty()) return;
  const bool culls = on(GL_CULL_FACE);
  for (const Triangle& triangle : primitives.triangles) {
    if (culls && (signed_area(triangle) > 0) == (front_face_ == GL_CW)) continue;
    const Coverage coverage = coverage_of(triangle, within);
    target.touch(coverage.box);
    load.pixels += coverage.pixels * (program.flat ? share_past_depth_test(triangle) : 1);
    if (!program.flat) outline_.add(triangle, viewport_);
  }
  use_attachments(on(GL_DEPTH_TEST) ? kEveryAttachment : GL_COLOR_BUFFER_BIT);
}

}  // namespace sandsweep::tuning
