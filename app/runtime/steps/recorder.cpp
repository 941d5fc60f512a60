#include "app/runtime/steps/recorder.hpp"

#include <cmath>
#include <cstring>
#include <utility>

namespace sandsweep::steps {
namespace {

thread_local Recorder* recorder_in_use = nullptr;

constexpr std::array<size_t, 8> kTexelBytes{4, 2, 1, 8, 4, 8, 16, 2};

// To the nearest. What is too large, or no number, becomes the largest.
uint16_t half_of(float value) {
  const float size = std::min(65504.0F, std::abs(value));
  const int exponent = size < 0x1p-14F ? -14 : std::ilogb(size);
  const long steps = std::lrint(std::ldexp(size, 10 - exponent));
  return static_cast<uint16_t>((std::signbit(value) ? 0x8000 : 0) + ((exponent + 14) << 10) + steps);
}

sandsweep_rect rect_of(const Rect& rect) { return {rect.left, rect.top, rect.width(), rect.height()}; }

}  // namespace

Recorder::Using::Using(Recorder* recorder) : before_(std::exchange(recorder_in_use, recorder)) {}
Recorder::Using::~Using() { recorder_in_use = before_; }
Recorder* Recorder::in_use() { return recorder_in_use; }

uint32_t Recorder::picture(Size size) {
  if (const Texture* held = textures_.find(picture_); held != nullptr && held->size == size) return picture_;
  destroy(picture_);
  create(++last_name_, size, SANDSWEEP_FORMAT_RGBA8);
  promise(last_name_, SANDSWEEP_CREATE_TARGET);
  return picture_ = last_name_;
}

sandsweep_steps Recorder::hand_over() {
  in_pass_ = false;
  sandsweep_steps steps = list_.hand_over();
  steps.picture = picture_;
  return steps;
}

void Recorder::forget_all() {
  const uint32_t last_name = last_name_;
  *this = Recorder();
  last_name_ = last_name;
}

void Recorder::set_sampling(uint32_t flag, bool on) {
  uint32_t& sampling = bound_texture().sampling;
  sampling = on ? sampling | flag : sampling & ~flag;
}

void Recorder::add_outside_pass(const sandsweep_step& step) {
  list_.add(step);
  in_pass_ = false;
}

void Recorder::create(uint32_t name, Size size, int32_t format) {
  textures_[name] = {name, size, format};
  add_outside_pass(
      {.kind = SANDSWEEP_STEP_CREATE, .format = format, .rect = rect_of(Rect::of(size)), .textures = {name}});
}

// Other APIs must know a texture's uses when it is made. The renderers show them all in the same call.
void Recorder::promise(uint32_t texture, uint32_t use) {
  if (sandsweep_step* creation = list_.latest(SANDSWEEP_STEP_CREATE, texture)) creation->flags |= use;
}

void Recorder::destroy(uint32_t texture) {
  if (textures_.find(texture) == nullptr) return;
  textures_.remove(texture);
  std::replace(units_.begin(), units_.end(), texture, 0U);
  try {
    add_outside_pass({.kind = SANDSWEEP_STEP_DELETE, .textures = {texture}});
  } catch (const std::bad_alloc&) {
    // Destructors call this. The engine then keeps the texture for as long as the player.
    in_pass_ = false;
  }
}

void Recorder::upload(const Rect& rect, const void* texels) {
  const Texture texture = bound_texture();
  sandsweep_step step{.kind = SANDSWEEP_STEP_UPLOAD,
                      .format = texture.format,
                      .rect = rect_of(rect),
                      .textures = {texture.name}};
  if (texture.format == SANDSWEEP_FORMAT_RGBA16F) {
    const std::span halves = list_.room<uint16_t>(4 * rect.size().area(), step.bytes);
    std::transform(static_cast<const float*>(texels), static_cast<const float*>(texels) + halves.size(),
                   halves.begin(), half_of);
  } else {
    step.bytes =
        list_.copy<unsigned char>({static_cast<const unsigned char*>(texels),
                                   rect.size().area() * kTexelBytes[static_cast<size_t>(texture.format)]});
  }
  add_outside_pass(step);
}

void Recorder::make_mipmaps() {
  static const uint32_t kCopying = copying_program().key();
  const Texture texture = bound_texture();
  promise(texture.name, SANDSWEEP_CREATE_TARGET | SANDSWEEP_CREATE_MIPMAPS);
  sandsweep_step step{.kind = SANDSWEEP_STEP_MIPMAPS,
                      .program = kCopying,
                      .rect = rect_of(Rect::of(texture.size)),
                      .textures = {texture.name}};
  add_cover(list_, step);
  add_outside_pass(step);
}

sandsweep_step& Recorder::pass() {
  const auto [first, second, depths] = framebuffers_[framebuffer_].textures;
  if (!in_pass_) {
    sandsweep_step step{.kind = SANDSWEEP_STEP_PASS,
                        .rect = rect_of(Rect::of(textures_[first].size)),
                        .textures = {first, second, depths}};
    list_.room<float>(8, step.bytes);
    list_.add(step);
    in_pass_ = true;
  }
  return *list_.latest(SANDSWEEP_STEP_PASS, first);
}

void Recorder::clear(size_t which, const float* colour) {
  // fill() has cleared the depths, and its own draw writes none.
  if (which == 2 && in_pass_ && std::exchange(just_filled_, false)) return;
  in_pass_ = in_pass_ && pass().draw_count == 0;
  sandsweep_step& step = pass();
  step.flags |= 1U << which;
  if (which < 2) std::copy_n(colour, 4, list_.floats_of(step.bytes) + 4 * which);
}

// Engines' clears take a colour, which Metal and Direct3D would round to an integer.
void Recorder::fill(uint32_t bits) {
  static const uint32_t kFilling = filling_program().key();
  sandsweep_step draw{.kind = SANDSWEEP_STEP_DRAW, .program = kFilling};
  list_.room<uint32_t>(4, draw.bytes)[0] = bits;
  add_cover(list_, draw);
  const bool deep = framebuffers_[framebuffer_].textures[2] != 0;
  if (deep) clear(2, nullptr);
  end_draw(draw);
  just_filled_ = deep;
}

sandsweep_step Recorder::begin_draw() {
  const Programs::Program& program = programs_.in_use();
  sandsweep_step draw{.kind = SANDSWEEP_STEP_DRAW, .flags = draw_flags_, .program = program.key};
  const auto& [values, tones] = program.constants;
  const std::span constants = list_.room<float>(values.size() + tones.size(), draw.bytes);
  std::copy(tones.begin(), tones.end(), std::copy(values.begin(), values.end(), constants.begin()));
  const std::array<uint32_t, 3> targets = framebuffers_[framebuffer_].textures;
  for (size_t unit = 0; unit < kUnits; ++unit) {
    if (program.samplers[unit].empty() || std::count(targets.begin(), targets.end(), units_[unit]) > 0)
      continue;
    draw.textures[unit] = units_[unit];
    if (const Texture* texture = textures_.find(units_[unit])) draw.sampling[unit] = texture->sampling;
    if (const Sampler* sampler = sampler_objects_.find(samplers_[unit]))
      draw.sampling[unit] = sampler->sampling;
  }
  return draw;
}

void Recorder::end_draw(const sandsweep_step& draw) {
  if (draw.vertices.size == 0) return;
  pass();
  list_.add(draw);
  ++pass().draw_count;
  just_filled_ = false;
}

}  // namespace sandsweep::steps
