#include "tests/bench/published_drss.hpp"

#include <glm/glm.hpp>

namespace sandsweep::bench {
namespace {

constexpr gl::Format kRgba32f{GL_RGBA32F, GL_RGBA, GL_FLOAT};

constexpr const char* kVertex = R"(#version 300 es
layout(location = 0) in vec3 corner;
void main() { gl_Position = vec4(corner.xy, 0.0, 1.0); }
)";

// The printed weights do not sum to one, and would make or destroy sand. These are normalised.
constexpr const char* kStep = R"(#version 300 es
precision highp float;
uniform highp sampler2D state;  // Velocity, sand sent for each unit of weight, thickness.
layout(std140) uniform Block {
  vec2 finger;
  vec2 finger_velocity;
  vec2 texel;
  float radius_squared;
  float cosine_squared;
  float diagonal;  // The Gaussian at a corner, over that at a side.
  float carry;
  float bite;
  float loss;
};
out vec4 next;

float weight(vec2 way, vec2 velocity) {
  float along = dot(way, velocity);
  float reach = dot(way, way);
  return along * abs(along) > cosine_squared * reach * dot(velocity, velocity) ? (reach > 1.5 ? diagonal : 1.0) : 0.0;
}

#define AROUND(F) F(1, 0) F(1, 1) F(0, 1) F(-1, 1) F(-1, 0) F(-1, -1) F(0, -1) F(1, -1)

float all_weights(vec2 velocity) {
#define ADD(x, y) + weight(vec2(x, y), velocity)
  return 0.0 AROUND(ADD);
}

vec3 sent_along(vec2 way) {
  vec4 sender = textureLod(state, (gl_FragCoord.xy - way) * texel, 0.0);
  return vec3(sender.xy, 1.0) * (sender.z * weight(way, sender.xy));
}

void main() {
  vec4 own = textureLod(state, gl_FragCoord.xy * texel, 0.0);
#define GATHER(x, y) + sent_along(vec2(x, y))
  vec3 arrived = vec3(0.0) AROUND(GATHER);
  float thickness = max(own.w - own.z * all_weights(own.xy), 0.0) + arrived.z * (own.w >= 0.5 ? loss : 1.0);

  vec2 apart = gl_FragCoord.xy - finger;
  vec2 velocity = arrived.z > 1e-4 ? arrived.xy * (carry / arrived.z) : vec2(0.0);
  if (dot(apart, apart) < radius_squared) velocity = finger_velocity;
  float sending = min(thickness, bite) * min(length(velocity), 1.0);
  next = vec4(velocity, sending / max(all_weights(velocity), 1e-6), thickness);
}
)";

struct Block {
  glm::vec2 finger;
  glm::vec2 finger_velocity;
  glm::vec2 texel;
  float radius_squared;
  float cosine_squared;
  float diagonal;
  float carry;
  float bite;
  float loss;
};

}  // namespace

PublishedDrss::PublishedDrss(const gl::Api& api, Size canvas, const sand::Physics& physics)
    : api_(api),
      canvas_(canvas),
      physics_(physics),
      states_{gl::Target(api, canvas, kRgba32f), gl::Target(api, canvas, kRgba32f)},
      step_(api, kVertex, kStep, {"state"}),
      block_(api),
      rects_(api) {
  for (const gl::Target& state : states_) {
    state.texture.bind(0);
    api.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    api.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    state.framebuffer.bind();
    constexpr std::array<GLfloat, 4> kFullAndStill{0, 0, 0, 1};
    api.ClearBufferfv(GL_COLOR, 0, kFullAndStill.data());
  }
  rects_.add_viewport();
  everything_ = rects_.end_pass();
  rects_.upload();
}

int PublishedDrss::tick(glm::vec2 from, glm::vec2 to) {
  const int steps = std::max(static_cast<int>(std::lround(glm::distance(from, to))), 1);
  const auto falloff = static_cast<float>(std::exp(-1 / (2 * physics_.sigma * physics_.sigma)));
  Block block{from,
              (to - from) / static_cast<float>(steps),
              1.0F / glm::vec2(canvas_.width, canvas_.height),
              static_cast<float>(std::pow(physics_.brush_radius * canvas_.shorter(), 2)),
              static_cast<float>(std::pow(std::cos(glm::radians(physics_.theta)), 2)),
              falloff,
              falloff,
              static_cast<float>(physics_.bite),
              static_cast<float>(physics_.loss)};
  step_.use();
  for (int step = 0; step < steps; ++step) {
    block.finger += block.finger_velocity;
    gl::set_block(block_, block);
    states_[front_].texture.bind(0);
    front_ = 1 - front_;
    states_[front_].framebuffer.bind();
    rects_.draw(everything_);
  }
  return steps;
}

Grid<float> PublishedDrss::thickness() {
  Grid<glm::vec4> state(canvas_);
  states_[front_].framebuffer.bind();
  api_.ReadPixels(0, 0, canvas_.width, canvas_.height, GL_RGBA, GL_FLOAT, state.values().data());
  return state.map([](const glm::vec4& texel) { return texel.w; });
}

}  // namespace sandsweep::bench
