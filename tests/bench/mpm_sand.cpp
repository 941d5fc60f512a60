#include "tests/bench/mpm_sand.hpp"

#include <array>
#include <glm/glm.hpp>
#include <numbers>

#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define WITH_AVX2 __attribute__((target_clones("arch=x86-64-v3", "default"), flatten))
#else
#define WITH_AVX2
#endif

namespace sandsweep::bench {
namespace {

using Node = MpmSand::Node;
using Particle = MpmSand::Particle;

constexpr float kCell = 2;  // In texels.
constexpr int kMargin = 3;
// Sound is as fast as the finger, and together they cross half a cell in a substep.
constexpr float kSoundSpeed = 0.25F;
constexpr float kShearModulus = kSoundSpeed * kSoundSpeed / 3;
constexpr float kBulkModulus = 2 * kShearModulus;
constexpr float kInnerFriction = 0.56F;  // The sine of 34 degrees.
constexpr float kFloorFriction = 0.0005F;

glm::vec2 in_cells(glm::vec2 texels) { return texels / kCell + float{kMargin}; }

// The quadratic B-spline along one axis.
struct Stencil {
  explicit Stencil(float at) : first(static_cast<int>(at - 0.5F)) {
    const float x = at - static_cast<float>(first);
    weight = {0.5F * (1.5F - x) * (1.5F - x), 0.75F - (x - 1) * (x - 1), 0.5F * (x - 0.5F) * (x - 0.5F)};
    moment = {weight[0] * -x, weight[1] * (1 - x), weight[2] * (2 - x)};
  }

  int first;
  std::array<float, 3> weight{};
  std::array<float, 3> moment{};  // The weight times the way to the node.
};

// A velocity, and how it changes along x and along y.
struct Affine {
  Node at{};
  Node by_x{};
  Node by_y{};
};

Affine gather(glm::vec2 at, const Node* nodes, int pitch) {
  const Stencil x(at.x);
  const Stencil y(at.y);
  Affine flow;
  const Node* row = nodes + y.first * pitch + x.first;
#pragma GCC unroll 3
  for (size_t j = 0; j < 3; ++j) {
    const Node sum = row[0] * x.weight[0] + row[1] * x.weight[1] + row[2] * x.weight[2];
    flow.at += sum * y.weight[j];
    flow.by_x += (row[0] * x.moment[0] + row[1] * x.moment[1] + row[2] * x.moment[2]) * y.weight[j];
    flow.by_y += sum * y.moment[j];
    row += pitch;
  }
  return {flow.at, flow.by_x * 4, flow.by_y * 4};
}

void scatter(glm::vec2 at, const Affine& momentum, Node* nodes, int pitch) {
  const Stencil x(at.x);
  const Stencil y(at.y);
  Node* row = nodes + y.first * pitch + x.first;
#pragma GCC unroll 3
  for (size_t j = 0; j < 3; ++j) {
    const Node level = momentum.at * y.weight[j] + momentum.by_y * y.moment[j];
    const Node slope = momentum.by_x * y.weight[j];
#pragma GCC unroll 3
    for (size_t i = 0; i < 3; ++i) row[i] += level * x.weight[i] + slope * x.moment[i];
    row += pitch;
  }
}

void update_stress(Particle& particle, const Affine& flow) {
  const float turn = flow.by_x[1] - flow.by_y[0];
  particle.pressure = std::max(particle.pressure - kBulkModulus * (flow.by_x[0] + flow.by_y[1]), 0.0F);
  particle.shear += kShearModulus * glm::vec2(flow.by_x[0] - flow.by_y[1], flow.by_x[1] + flow.by_y[0]) +
                    turn * glm::vec2(-particle.shear.y, particle.shear.x);
  const float strength = kInnerFriction * particle.pressure;
  const float squared = glm::dot(particle.shear, particle.shear);
  if (squared > strength * strength) particle.shear *= strength / std::sqrt(squared);
}

WITH_AVX2 void transfer(std::span<Particle> particles, const Node* velocities, Node* momenta, Size nodes) {
  const glm::vec2 low(1.0F);
  const glm::vec2 high(nodes.width - 2, nodes.height - 2);
  for (Particle& particle : particles) {
    const Affine flow = gather(particle.at, velocities, nodes.width);
    particle.at = glm::clamp(particle.at + glm::vec2(flow.at[0], flow.at[1]), low, high);
    update_stress(particle, flow);
    const Node stress_x{particle.shear.x - particle.pressure, particle.shear.y};
    const Node stress_y{particle.shear.y, -particle.shear.x - particle.pressure};
    scatter(particle.at, {flow.at + Node{0, 0, 1}, flow.by_x - 4 * stress_x, flow.by_y - 4 * stress_y},
            momenta, nodes.width);
  }
}

}  // namespace

MpmSand::MpmSand(Size canvas, double radius, double speed)
    : nodes_{canvas.width / 2 + 2 * kMargin, canvas.height / 2 + 2 * kMargin},
      radius_(static_cast<float>(radius) / kCell),
      substeps_(static_cast<int>(std::ceil(speed / kCell / kSoundSpeed))),
      velocities_(static_cast<size_t>(nodes_.width * nodes_.height)),
      momenta_(velocities_.size()) {
  for (int y = 0; y < canvas.height; ++y) {
    for (int x = 0; x < canvas.width; ++x) particles_.push_back({in_cells(glm::vec2(x, y) + 0.5F)});
  }
}

void MpmSand::move_nodes(glm::vec2 finger, glm::vec2 finger_velocity) {
  size_t index = 0;
  for (int y = 0; y < nodes_.height; ++y) {
    for (int x = 0; x < nodes_.width; ++x, ++index) {
      const Node node = momenta_[index];
      momenta_[index] = Node{};
      glm::vec2 velocity(0);
      // The floor's friction takes a fixed speed, and holds what is slower.
      const float squared = node[0] * node[0] + node[1] * node[1];
      if (node[2] > 1e-6F && squared > kFloorFriction * kFloorFriction * node[2] * node[2])
        velocity = glm::vec2(node[0], node[1]) * (1 / node[2] - kFloorFriction / std::sqrt(squared));
      const glm::vec2 apart = glm::vec2(x, y) - finger;
      if (glm::dot(apart, apart) < radius_ * radius_) velocity = finger_velocity;
      if (x < kMargin || x >= nodes_.width - kMargin) velocity.x = 0;
      if (y < kMargin || y >= nodes_.height - kMargin) velocity.y = 0;
      velocities_[index] = Node{velocity.x, velocity.y};
    }
  }
}

void MpmSand::tick(glm::vec2 from, glm::vec2 to) {
  const glm::vec2 velocity = (to - from) / kCell / static_cast<float>(substeps_);
  for (int step = 0; step < substeps_; ++step) {
    move_nodes(in_cells(from) + velocity * static_cast<float>(step), velocity);
    transfer(particles_, velocities_.data(), momenta_.data(), nodes_);
  }
}

double MpmSand::cover_near(glm::vec2 centre, float radius) const {
  double count = 0;
  for (const Particle& particle : particles_) {
    if (!std::isfinite(particle.pressure + particle.at.x + particle.at.y)) return NAN;
    count += glm::distance(particle.at, in_cells(centre)) * kCell < radius ? 1 : 0;
  }
  return count / (std::numbers::pi * radius * radius);
}

}  // namespace sandsweep::bench
