// The editor's sound: reading clips, mixing them, and the real window playing into a file.
#include <cstring>
#include <numbers>
#include <random>

#include "app/authoring/saving/open.hpp"
#include "app/authoring/sound/built_in_sounds.hpp"
#include "app/editor/sound/decoding.hpp"
#include "tests/editor/driver.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;
using namespace sandsweep::editor;

namespace {

using Sound = std::vector<float>;

// A second of 100 Hz, at another rate than the mixer's.
Waveform hum() {
  Recording recording{Sound(8000), 8000};
  for (size_t i = 0; i < recording.samples.size(); ++i)
    recording.samples[i] = 0.5F * std::sin(static_cast<float>(i % 80) / 80 * 2 * std::numbers::pi_v<float>);
  return std::make_shared<const Recording>(recording);
}

Sound rendered(Mixer& mixer, double seconds) {
  Sound sound(static_cast<size_t>(seconds * kMixRate));
  mixer.render(sound);
  return sound;
}

float peak_of(const Sound& sound) {
  float peak = 0;
  for (const float sample : sound) peak = std::max(peak, std::abs(sample));
  return peak;
}

int cycles_in(const Sound& sound) {
  int cycles = 0;
  for (size_t i = 1; i < sound.size(); ++i) cycles += sound[i - 1] <= 0 && sound[i] > 0 ? 1 : 0;
  return cycles;
}

float largest_step(const Sound& sound) {
  float step = 0;
  for (size_t i = 1; i < sound.size(); ++i) step = std::max(step, std::abs(sound[i] - sound[i - 1]));
  return step;
}

template <typename Number>
std::string with_number(std::string wav, size_t offset, Number number) {
  std::memcpy(&wav[offset], &number, sizeof number);
  return wav;
}

// While it lives, editors play through this driver of SDL's.
struct SoundDriver {
  SoundDriver(const char* name, const std::string& file) {
    setenv("SDL_AUDIODRIVER", name, 1);
    setenv("SDL_DISKAUDIOFILE", file.c_str(), 1);
  }
  ~SoundDriver() { unsetenv("SDL_AUDIODRIVER"); }
};

std::string sandy_project(const Scratch& home) {
  return home.with("dig.sandsweep", write_project({Document::from({.thickness = scenes::bed({64, 64}, 1)})}));
}

}  // namespace

TEST_CASE("the mixer plays a sound once, at its gain and pitch, and never clips") {
  Mixer mixer;
  const size_t crack = sound_of(CueKind::kCrack);
  mixer.set_sound(crack, hum());
  CHECK(peak_of(rendered(mixer, 0.1)) == 0);
  // Two that start together are one.
  for (int times = 0; times < 2; ++times) mixer.play(crack, 0.5F, 2);
  const Sound sound = rendered(mixer, 0.501);
  CHECK(peak_of(sound) == Approx(0.25).margin(0.01));
  CHECK(cycles_in(sound) == 100);
  CHECK(peak_of(rendered(mixer, 0.1)) == 0);

  for (int times = 0; times < 40; ++times) {
    mixer.play(crack, 1, 1);
    CHECK(peak_of(rendered(mixer, 0.01)) <= 1);
  }
  CHECK(peak_of(rendered(mixer, 0.01)) > 0.95F);
}

TEST_CASE("the mixer's loop glides, wraps without a click, and stops when it is not kept up") {
  Mixer mixer;
  mixer.set_sound(kLoopSound, hum());
  Sound whole;
  for (int frame = 0; frame < 120; ++frame) {
    mixer.set_loop({frame % 7 == 0 ? 0.2F : 1, 1.5F});
    for (const float sample : rendered(mixer, 1.0 / 60)) whole.push_back(sample);
  }
  CHECK(cycles_in(whole) == Approx(300).margin(2));
  CHECK(peak_of(whole) == Approx(0.5).margin(0.01));
  CHECK(largest_step(whole) < 0.011F);
  rendered(mixer, 0.5);
  CHECK(peak_of(rendered(mixer, 0.1)) == 0);
}

TEST_CASE("the shipped sounds are the built-in ones, and are small, and start and end without a click") {
  size_t bytes = 0;
  for (size_t sound = 0; sound < kSoundNames.size(); ++sound) {
    CAPTURE(kSoundNames[sound]);
    const std::string file =
        read_file(scenes::source_path("presets/sounds/" + std::string(kSoundNames[sound]) + ".wav"));
    bytes += file.size();
    const Sound shipped = decode_clip(file)->samples;
    // Another C library may round the last bit otherwise.
    CHECK(std::ranges::equal(shipped, decode_clip(built_in_sound(sound))->samples,
                             [](float a, float b) { return std::abs(a - b) < 1e-4F; }));
    CHECK(peak_of(shipped) > 0.25F);
    CHECK(std::abs(shipped.front() - shipped.back()) <
          (sound == kLoopSound ? largest_step(shipped) / 2 : 0.01F));
  }
  CHECK(bytes < 200'000);
}

TEST_CASE("a clip that cannot be played is refused with its cause, however it is damaged") {
  const std::string wav = built_in_sound(1);
  constexpr size_t kChannelsAt = 22;
  constexpr size_t kRateAt = 24;
  constexpr size_t kBlockAt = 32;
  constexpr size_t kDataSizeAt = 40;
  const Waveform stereo =
      decode_clip(with_number(with_number(wav, kChannelsAt, uint16_t{2}), kBlockAt, uint16_t{4}));
  CHECK(stereo->samples.size() == decode_clip(wav)->samples.size() / 2);
  CHECK_THROWS_WITH(decode_clip("OggS and so on"), says("export the sound as WAV"));
  CHECK_THROWS_WITH(decode_clip(wav.substr(0, 30)), says("cannot be read"));
  CHECK_THROWS_WITH(decode_clip(with_number(wav, kRateAt, uint32_t{10})), says("sample rate"));
  CHECK_THROWS_WITH(decode_clip(with_number(wav, kDataSizeAt, uint32_t{0})), says("no sound"));
  CHECK_THROWS_WITH(decode_clip(wav + std::string(kMaxClipBytes, '\0')), says("at most 8 MB"));
  const std::string long_one =
      with_number(with_number(wav + std::string(2'000'000, '\0'), 4, uint32_t{2'000'036}), kDataSizeAt,
                  uint32_t{2'000'000});
  CHECK_THROWS_WITH(decode_clip(long_one), says("30 seconds"));

  std::mt19937 random(1);
  int played = 0;
  for (int trial = 0; trial < 500; ++trial) {
    const std::string damaged =
        with_number(wav, random() % 44, static_cast<uint8_t>(random() >> random() % 32));
    Mixer mixer;
    try {
      mixer.set_sound(kLoopSound, decode_clip(damaged));
    } catch (const InputError&) {
      continue;
    }
    mixer.set_loop({1, 2});
    CHECK(peak_of(rendered(mixer, 0.005)) <= 1);
    ++played;
  }
  CHECK((played > 50 && played < 450));
}

TEST_CASE("the window plays a chosen clip while it is brushed, and keeps it in the project") {
  const Scratch home;
  const Display display;
  const SoundDriver disk("disk", home / "heard.raw");
  const std::string file = sandy_project(home);
  Driver editor(display, home, {file}, {{"right_tab", 5}});
  const auto saved_loop = [&] {
    editor.key("ctrl+s");
    Warnings warnings;
    return open_as_project(file, warnings).project.document.clips[kLoopSound];
  };
  // All that the device has been given since it was last asked.
  size_t listened_to = 0;
  const auto heard = [&] {
    const std::string bytes = read_file(home / "heard.raw").substr(listened_to);
    Sound sound(bytes.size() / sizeof(float));
    std::memcpy(sound.data(), bytes.data(), sound.size() * sizeof(float));
    listened_to += sound.size() * sizeof(float);
    return sound;
  };
  // No built-in sound stays on one side of zero.
  const std::string steady =
      built_in_sound(1).replace(44, std::string::npos, built_in_sound(1).size() - 44, '\x40');

  editor.click("Effects");
  editor.click("Sounds");
  editor.click("loop/Choose a sound");
  editor.enter(home.with("song.wav", "ID3 and so on"));
  CHECK(editor.state()["dialog"] == "The file could not be imported");
  editor.key("Return");
  editor.click("loop/Choose a sound");
  editor.enter(home.with("steady.wav", steady));
  REQUIRE(saved_loop() != nullptr);
  CHECK(saved_loop()->bytes == steady);

  editor.click("Mute");
  editor.drag("canvas", {0.3, 0.3}, {0.7, 0.3});
  CHECK(editor.state()["widgets"].contains("cue lane"));
  CHECK(peak_of(heard()) == 0);
  editor.click("Mute");
  editor.key("space");
  const Sound replayed = heard();
  CHECK(peak_of(replayed) > 0);
  CHECK(std::ranges::min(replayed) >= 0);

  editor.key("ctrl+z");
  CHECK(saved_loop() == nullptr);
}

TEST_CASE("with no sound device the window says so, and plays on") {
  const Scratch home;
  const Display display;
  const SoundDriver none("none", "");
  Driver editor(display, home, {sandy_project(home)});
  editor.drag("canvas", {0.3, 0.3}, {0.7, 0.3});
  editor.click("no sound device");
  CHECK(editor.state()["dialog"].get<std::string>().empty());
  CHECK(editor.state()["length"] > 0);
  CHECK_THAT(editor.process().err(), !says("ALSA"));
}
