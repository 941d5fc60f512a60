#include "app/publish/film/film.hpp"

#include <cmath>

#include "app/authoring/jobs/threads.hpp"
#include "app/publish/film/gif/gif_writer.hpp"
#include "app/publish/film/video_writer.hpp"
#include "app/tuning/sweeps/take.hpp"
#include "render/gl/texture.hpp"
#include "render/payoff_moments.hpp"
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

VideoKind video_kind_of(FilmFormat format) {
  return format == FilmFormat::kMp4 ? VideoKind::kMp4 : VideoKind::kWebm;
}

std::unique_ptr<FrameWriter> make_writer(Outputs& outputs, const Path& output, const FilmOptions& options,
                                         Size size, int64_t ticks) {
  if (ticks > int64_t{kLongestFilmSeconds} * kTicksPerSecond)
    throw FileError(output, message("film.too_long", "a film can be at most 10 minutes long"));
  if (options.format == FilmFormat::kPngs) return png_frame_writer(outputs, output);
  if (options.format == FilmFormat::kStill) return still_frame_writer(outputs, output);
  if (is_video(options.format))
    return video_frame_writer(outputs, output, video_kind_of(options.format), size, options.fps,
                              options.quality);
  if (options.fps > kMostGifFps)
    throw FileError(output, message("film.too_fast", "a GIF can show at most 50 frames a second"));
  return gif_frame_writer(outputs, output, size, options.quality);
}

Size scene_size(std::span<const FilmScene> scenes, size_t index, const FilmOptions& options) {
  const Size natural = picture_size(scenes.front().preset);
  const Size size = picture_size(scenes[index].preset,
                                 options.size > 0 ? options.size : std::max(natural.width, natural.height));
  // A video keeps its colours at half the resolution.
  return is_video(options.format) ? Size{size.width + size.width % 2, size.height + size.height % 2} : size;
}

// The tick by which the payoffs of the prizes that are complete have played.
int64_t payoff_end(const Player& player) {
  int64_t latest = -Moments::kTicksToRest;
  for (const Event& event : player.reveal().prize_events()) {
    const Prize& prize = player.prizes()[static_cast<size_t>(event.prize)];
    if (event.kind != EventKind::kComplete ||
        !shows_anything(prize.payoff ? *prize.payoff : player.settings().payoff))
      continue;
    // Those that came out early rise once more at the end.
    const bool ended = player.reveal().ending() != Ending::kNone;
    latest = ended ? player.reveal().events().back().tick : event.tick;
  }
  return latest + Moments::kTicksToRest;
}

}  // namespace

std::optional<Message> format_fault(FilmFormat format) {
  return is_video(format) ? video_fault(video_kind_of(format)) : std::nullopt;
}

Size film_size(std::span<const FilmScene> scenes, const FilmOptions& options) {
  const Size first = scene_size(scenes, 0, options);
  return scenes.size() == 1 ? first : SideBySide::size_for({first, scene_size(scenes, 1, options)});
}

// One scene's player, and what it draws into.
struct Film::Stage {
  Stage(const gl::Api& api, const Preset& preset, Size size)
      : player(preset, Backend::kCpu, &api, useful_threads()), target(api, size, gl::kRgba8) {}

  Image shoot(const FilmOptions& options) {
    const Size size = target.texture.size();
    target.framebuffer.bind();
    player.draw(options.drawing);
    Image frame = gl::read_pixels(target.texture.api(), size);
    if (!options.finger) return frame;
    for (const tuning::FingerMark& mark : tuning::finger_marks(player, size)) draw_finger(frame, mark);
    return frame;
  }

  Player player;
  gl::Target target;
};

Film::Film(const gl::Api& api, std::span<const FilmScene> scenes, const Gesture& take,
           const FilmOptions& options, Outputs& outputs, const Path& output)
    : options_(options) {
  options_.drawing.only_changes = true;
  for (const FilmScene& scene : scenes)
    expected_ticks_ = std::max(expected_ticks_, tuning::nominal_length(scene.preset.settings, take));
  expected_ticks_ = options.ticks.value_or(expected_ticks_);
  writer_ = make_writer(outputs, output, options, film_size(scenes, options), expected_ticks_);
  for (size_t index = 0; index < scenes.size(); ++index) {
    stages_.push_back(std::make_unique<Stage>(api, scenes[index].preset, scene_size(scenes, index, options)));
    player(index).queue(resample(take));
  }
  if (scenes.size() == 1) return;
  pair_.emplace(std::array{scene_size(scenes, 0, options), scene_size(scenes, 1, options)},
                std::array{scenes[0].label, scenes[1].label});
}

Film::~Film() = default;

Player& Film::player(size_t scene) { return stages_[scene]->player; }

int64_t Film::tick() const { return stages_.front()->player.tick(); }

bool Film::take_over() const {
  if (options_.ticks) return tick() >= *options_.ticks;
  return std::ranges::all_of(stages_, [](const std::unique_ptr<Stage>& stage) {
    return stage->player.finished() && stage->player.tick() >= payoff_end(stage->player);
  });
}

bool Film::frame_due() const {
  if (options_.format == FilmFormat::kStill) return take_over();
  return take_over() || tick() >= (shot_ * kTicksPerSecond + options_.fps / 2) / options_.fps;
}

bool Film::ready_within(double seconds) const { return !frame_due() || encoding_.ends_within(seconds); }

int64_t Film::frames() const {
  const bool held = is_video(options_.format) && part_ != Part::kShooting;
  return shot_ + (held ? std::llround(options_.hold * options_.fps) : 0);
}

double Film::seconds() const {
  if (options_.format == FilmFormat::kStill) return 0;
  return static_cast<double>(frames()) / options_.fps +
         (options_.format == FilmFormat::kGif ? options_.hold : 0);
}

double Film::progress() const {
  const Player& first = stages_.front()->player;
  const int64_t settled = expected_ticks_ + tuning::tuning_of(first.settings()).settling_ticks();
  const int64_t end = options_.ticks.value_or(std::max(settled, payoff_end(first))) + 1;
  return done() ? 1 : std::min(static_cast<double>(tick()) / static_cast<double>(end), 0.99);
}

void Film::shoot() {
  picture_ = stages_[0]->shoot(options_);
  if (pair_) picture_ = pair_->of(picture_, stages_[1]->shoot(options_));
  encoding_.finish();
  const double at = static_cast<double>(shot_++) / options_.fps;
  encoding_.start([this, at, frame = picture_](JobControl& control) {
    writer_->add(frame, at, control);
    return size_t{0};
  });
  if (take_over()) part_ = Part::kShot;
}

void Film::step() {
  if (part_ == Part::kFinishing) {
    bytes_ = encoding_.finish();
  } else if (part_ == Part::kShot) {
    encoding_.finish();
    encoding_.start([this, end = seconds()](JobControl& control) { return writer_->finish(end, control); });
    part_ = Part::kFinishing;
  } else if (frame_due()) {
    shoot();
  } else {
    for (const std::unique_ptr<Stage>& stage : stages_) stage->player.run_to(stage->player.tick() + 1);
  }
}

}  // namespace sandsweep::publish
