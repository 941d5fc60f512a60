#include "app/authoring/generate/ground.hpp"

#include "app/authoring/document/resize.hpp"
#include "app/authoring/jobs/threads.hpp"
#include "app/authoring/paint/noise.hpp"

namespace sandsweep::ground {

float lumps(glm::vec2 place, int octaves, uint32_t seed) {
  float sum = 0;
  float weight = 0.85F;
  for (int octave = 0; octave < octaves; ++octave) {
    place = along(place, {0.8F, 0.6F});
    sum += weight * gradient_noise(place, seed + static_cast<uint32_t>(octave));
    weight /= 2;
    place *= 2;
  }
  return sum;
}

ThicknessMap sampled(Size canvas, JobControl* control, const std::function<float(glm::vec2)>& thickness_at) {
  // Nothing in the ground is narrower than a texel of the reference, so two samples to each are enough.
  const Size size = texel_of(canvas) < 0.5F ? canvas.scaled(2 * texel_of(canvas)) : canvas;
  JobControl alone;
  JobControl& job = control == nullptr ? alone : *control;
  ThicknessMap map(size);
  std::atomic<int> next = 0;
  on_threads(job.threads, [&] {
    for (int y = next++; y < size.height; y = next++) {
      job.check();
      job.done = static_cast<double>(y) / size.height;
      for (int x = 0; x < size.width; ++x) map.at(x, y) = level_of(thickness_at(place_of(x, y, size)));
    }
  });
  return resized(map, canvas);
}

}  // namespace sandsweep::ground
