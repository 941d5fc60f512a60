#include "app/publish/film/film.hpp"

#include <cmath>

#include "app/authoring/jobs/threads.hpp"
#include "app/publish/film/gif/gif_writer.hpp"
#include "app/tuning/sweeps/take.hpp"
#include "sim/core/resample.hpp"

namespace sandsweep::publish {
namespace {

// A pale disc in a white ring, with a dark edge that keeps it visible on snow.
void draw_finger(Image& frame, const tuning::FingerMark& mark) {
  const double line = std::max(frame.size().shorter() / 400.0, 0.75);
  const double reach = mark.radius + 3 * line;
  const auto pixel = [](double at, int side) { return static_cast<int>(std::clamp<double>(at, 0, side)); };
  for (int y = pixel(mark.y - reach, frame.height()); y < pixel(mark.y + reach + 1, frame.height()); ++y) {
    for (int x = pixel(mark.x - reach, frame.width()); x < pixel(mark.x + reach + 1, frame.width()); ++x) {
      const double outside = std::hypot(x + 0.5 - mark.x, y + 0.5 - mark.y) - mark.radius;
      const auto within = [](double distance) { return std::clamp(0.5 - distance, 0.0, 1.0); };
      const double dark = 0.2 * within(std::abs(outside) - 2 * line);
      const double light = std::max(0.85 * within(std::abs(outside) - line), 0.1 * within(outside));
      for (uint8_t* level : {&frame.at(x, y).r, &frame.at(x, y).g, &frame.at(x, y).b})
        *level = static_cast<uint8_t>(std::lround(std::lerp(*level * (1 - dark), 255.0, light)));
    }
  }
}

std::unique_ptr<FrameWriter> make_writer(Outputs& outputs, const Path& output, const FilmOptions& options,
                                         Size size, int64_t ticks) {
  if (ticks > int64_t{kLongestFilmSeconds} * kTicksPerSecond)
    throw FileError(output, message("film.too_long", "a film can be at most 10 minutes long"));
  if (options.format == FilmFormat::kPngs) return png_frame_writer(outputs, output);
  if (options.fps > kMostGifFps)
    throw FileError(output, message("film.too_fast", "a GIF can show at most 50 frames a second"));
  return gif_frame_writer(outputs, output, size, options.quality);
}

}  // namespace

Film::Film(const gl::Api& api, const Preset& preset, const Gesture& take, const FilmOptions& options,
           Outputs& outputs, const Path& output)
    : api_(api),
      options_(options),
      expected_ticks_(options.ticks.value_or(tuning::nominal_length(preset.settings, take))),
      writer_(make_writer(outputs, output, options, picture_size(preset, options.size), expected_ticks_)),
      player_(preset, Backend::kCpu, &api, useful_threads()),
      target_(api, picture_size(preset, options.size), gl::kRgba8) {
  player_.queue(resample(take));
}

bool Film::take_over() const {
  return options_.ticks ? player_.tick() >= *options_.ticks : player_.finished();
}

bool Film::frame_due() const {
  return take_over() || player_.tick() >= (frames_ * kTicksPerSecond + options_.fps / 2) / options_.fps;
}

bool Film::wait_for_encoder(double seconds) const { return !frame_due() || encoding_.ends_within(seconds); }

double Film::seconds() const {
  return static_cast<double>(frames_) / options_.fps +
         (options_.format == FilmFormat::kGif ? options_.hold : 0);
}

double Film::progress() const {
  const int64_t tail = 1 + (options_.ticks ? 0 : tuning::tuning_of(player_.settings()).settling_ticks());
  return done() ? 1
                : std::min(static_cast<double>(player_.tick()) / static_cast<double>(expected_ticks_ + tail),
                           0.99);
}

void Film::shoot() {
  const Size size = target_.texture.size();
  target_.framebuffer.bind();
  options_.drawing.only_changes = true;
  player_.draw(options_.drawing);
  Image frame = gl::read_pixels(api_, size);
  if (options_.finger) {
    for (const tuning::FingerMark& mark : tuning::finger_marks(player_, size)) draw_finger(frame, mark);
  }
  encoding_.finish();
  const double at = static_cast<double>(frames_++) / options_.fps;
  encoding_.start([this, at, frame = std::move(frame)](JobControl&) {
    writer_->add(frame, at);
    return Finished();
  });
  shot_last_ = take_over();
}

void Film::step() {
  if (shot_last_) {
    encoding_.finish();
    bytes_ = writer_->finish(seconds());
  } else if (frame_due()) {
    shoot();
  } else {
    player_.run_to(player_.tick() + 1);
  }
}

}  // namespace sandsweep::publish
