#include "app/authoring/sound/built_in_sounds.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <vector>

#include "app/authoring/paint/noise.hpp"
#include "app/authoring/sound/clip.hpp"

namespace sandsweep {
namespace {

constexpr int kSampleRate = 22050;
constexpr double kRadiansAHertz = 2 * std::numbers::pi / kSampleRate;

using Samples = std::vector<double>;

size_t samples_in(double seconds) { return static_cast<size_t>(seconds * kSampleRate); }
double seconds_in(size_t samples) { return static_cast<double>(samples) / kSampleRate; }
double chance_at(size_t sample, uint32_t seed) { return white_noise(static_cast<int>(sample), 0, seed); }

// Clicks at random, this many a second. As many as there are samples make a hiss.
Samples patter(double seconds, double clicks, uint32_t seed) {
  Samples samples(samples_in(seconds));
  for (size_t i = 0; i < samples.size(); ++i)
    samples[i] = chance_at(i, seed) * kSampleRate <= clicks ? 2 * chance_at(i, seed + 100) - 1 : 0;
  return samples;
}

// A band-pass filter. It goes round twice, so what rings past the end is heard at the start.
Samples band_of(const Samples& source, double hertz, double sharpness) {
  const double width = std::sin(hertz * kRadiansAHertz) / (2 * sharpness);
  const double turn = 2 * std::cos(hertz * kRadiansAHertz);
  Samples band(source.size());
  double last = 0;
  double before = 0;
  for (size_t i = 0; i < 2 * source.size(); ++i) {
    const double now = (source[i % source.size()] + turn * last - (1 - width) * before) / (1 + width);
    band[i % source.size()] = width * (now - before);
    before = last;
    last = now;
  }
  return band;
}

// Times are seconds. It swells for `attack`, and then falls by e in each `decay`.
struct Envelope {
  double start = 0;
  double attack = 0.001;
  double decay = 1e9;

  [[nodiscard]] double at(double time) const {
    return time < start ? 0 : std::min((time - start) / attack, 1.0) * std::exp((start - time) / decay);
  }
};

void mix_in(Samples& sound, const Samples& part, double gain, const Envelope& envelope) {
  for (size_t i = 0; i < sound.size(); ++i) sound[i] += part[i] * gain * envelope.at(seconds_in(i));
}

void add_tone(Samples& sound, double hertz, double gain, const Envelope& envelope) {
  Samples tone(sound.size());
  for (size_t i = 0; i < tone.size(); ++i)
    tone[i] = std::sin(hertz * kRadiansAHertz * static_cast<double>(i));
  mix_in(sound, tone, gain, envelope);
}

// A small bell, whose overtones die first.
void add_chime(Samples& sound, double hertz, double start, double decay, double gain = 1) {
  add_tone(sound, hertz, gain, {start, 0.004, decay});
  add_tone(sound, hertz * 2.003, 0.3 * gain, {start, 0.003, decay / 2});
  add_tone(sound, hertz * 4.21, 0.08 * gain, {start, 0.002, decay / 5});
}

// Ends in silence, not a click.
Samples faded_out(Samples sound) {
  const size_t tail = sound.size() / 4;
  for (size_t i = 0; i < tail; ++i) sound[sound.size() - 1 - i] *= seconds_in(i) / seconds_in(tail);
  return sound;
}

Samples brushing_sound() {
  constexpr double kSeconds = 1.1;
  Samples sound = band_of(band_of(patter(kSeconds, kSampleRate, 1), 2600, 0.6), 3000, 0.5);
  const Samples body = band_of(patter(kSeconds, kSampleRate, 2), 650, 0.9);
  const Samples grains = band_of(patter(kSeconds, 700, 3), 4800, 1.5);
  for (size_t i = 0; i < sound.size(); ++i) sound[i] += 0.7 * body[i] + 2.2 * grains[i];
  return sound;
}

Samples scrape_sound() {
  constexpr double kSeconds = 0.22;
  Samples sound(samples_in(kSeconds));
  const Samples grit = patter(kSeconds, 900, 4);
  mix_in(sound, band_of(grit, 1250, 5), 1.4, {0, 0.02, 0.2});
  mix_in(sound, band_of(grit, 3100, 4), 1, {0, 0.02, 0.12});
  mix_in(sound, band_of(patter(kSeconds, kSampleRate, 5), 420, 1.5), 0.3, {0, 0.03, 0.15});
  return faded_out(sound);
}

Samples crack_sound() {
  constexpr double kSeconds = 0.3;
  Samples sound(samples_in(kSeconds));
  mix_in(sound, band_of(patter(kSeconds, kSampleRate, 6), 1900, 0.7), 1.6, {0, 0.0005, 0.012});
  add_tone(sound, 135, 0.55, {0, 0.002, 0.035});
  add_tone(sound, 310, 0.25, {0, 0.001, 0.02});
  // The chips come down.
  mix_in(sound, band_of(patter(kSeconds, 260, 7), 2700, 3), 2.6, {0.02, 0.02, 0.11});
  return faded_out(sound);
}

Samples prize_touch_sound() {
  Samples sound(samples_in(0.22));
  add_tone(sound, 2093, 1, {0, 0.0005, 0.045});
  add_tone(sound, 3310, 0.5, {0, 0.0005, 0.025});
  add_tone(sound, 5650, 0.25, {0, 0.0005, 0.012});
  return faded_out(sound);
}

// The three events climb one chord of C major.
Samples glimpse_sound() {
  Samples sound(samples_in(0.45));
  add_chime(sound, 784, 0, 0.16);
  return faded_out(sound);
}

Samples recognised_sound() {
  Samples sound(samples_in(0.7));
  add_chime(sound, 784, 0, 0.16, 0.8);
  add_chime(sound, 1046.5, 0.11, 0.22);
  return faded_out(sound);
}

Samples complete_sound() {
  Samples sound(samples_in(1.35));
  double start = 0;
  for (const double hertz : {523.25, 784.0, 1046.5, 1318.5, 1568.0}) {
    add_chime(sound, hertz, start, 0.3 + start / 2);
    start += 0.075;
  }
  add_tone(sound, 261.6, 0.6, {0, 0.08, 0.5});
  return faded_out(sound);
}

std::string wav_of(const Samples& sound, double peak) {
  std::string bytes;
  const auto put = [&bytes](size_t value, int count) {
    for (int byte = 0; byte < count; ++byte) bytes += static_cast<char>(value >> 8 * byte & 255);
  };
  bytes += "RIFF";
  put(36 + 2 * sound.size(), 4);
  bytes += "WAVEfmt ";
  put(16, 4);
  put(1, 2);  // PCM,
  put(1, 2);  // in one channel.
  put(kSampleRate, 4);
  put(size_t{2} * kSampleRate, 4);
  put(2, 2);
  put(16, 2);
  bytes += "data";
  put(2 * sound.size(), 4);
  const auto [least, most] = std::ranges::minmax(sound);
  for (const double sample : sound)
    put(static_cast<size_t>(std::lround(sample / std::max(-least, most) * peak * 32767)), 2);
  return bytes;
}

}  // namespace

std::string built_in_sound(size_t sound) {
  struct Recipe {
    Samples (*make)();
    double peak;
  };
  constexpr std::array<Recipe, kSoundNames.size()> kRecipes{{{brushing_sound, 0.5},
                                                             {scrape_sound, 0.5},
                                                             {crack_sound, 0.8},
                                                             {prize_touch_sound, 0.35},
                                                             {glimpse_sound, 0.3},
                                                             {recognised_sound, 0.4},
                                                             {complete_sound, 0.6}}};
  return wav_of(kRecipes.at(sound).make(), kRecipes.at(sound).peak);
}

}  // namespace sandsweep
