#include "render/water/particle_view.hpp"

#include "embedded/shaders.hpp"
#include "render/water/legend.hpp"

namespace sandsweep::water {
namespace {

double measure(View view, const Frame& frame, size_t i) {
  const Particles& particles = frame.particles;
  if (view == View::kDensity) return particles.density[i];
  if (view == View::kPressure) return pressure_of(frame.scene.physics, particles.density[i]);
  return length({particles.vx[i], particles.vy[i], particles.vz[i]});
}

}  // namespace

ParticleView::ParticleView(const gl::Api& api)
    : program_(api, embedded::water_sphere_vert(), embedded::water_sphere_colour_frag(), {"solids"}),
      spheres_(api) {}

void ParticleView::draw(const Frame& frame, View view, const SceneValues& values) {
  const Legend legend = legend_of(view, frame.scene.physics);
  const Particles& particles = frame.particles;
  const auto radius = static_cast<float>(0.5 * frame.scene.physics.spacing);
  spheres_.list.clear();
  for (size_t i = 0; i < particles.size(); ++i) {
    const Colour colour = ramp((measure(view, frame, i) - legend.least) / (legend.most - legend.least));
    spheres_.list.push_back(
        {{particles.x[i], particles.y[i], particles.z[i]}, radius, {colour.r, colour.g, colour.b, 255}});
  }
  values.give_to(program_);
  spheres_.draw();
}

}  // namespace sandsweep::water
