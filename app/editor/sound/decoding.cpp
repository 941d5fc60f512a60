#include "app/editor/sound/decoding.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>

#include "presets/format/error.hpp"

namespace sandsweep::editor {
namespace {

constexpr int kLongestClipSeconds = 30;
constexpr int kLeastClipRate = 4000;
constexpr int kMostClipRate = 384000;

[[noreturn]] void refuse_clip() {
  throw InputError(
      message("clip.unreadable", "the WAV file cannot be read: {}", std::string(SDL_GetError())));
}

// In one channel, at its own rate.
std::vector<float> mono_samples(const SDL_AudioSpec& format, std::span<const Uint8> data) {
  SDL_AudioCVT conversion;
  if (SDL_BuildAudioCVT(&conversion, format.format, format.channels, format.freq, AUDIO_F32SYS, 1,
                        format.freq) < 0)
    refuse_clip();
  std::vector<float> samples(data.size() * static_cast<size_t>(conversion.len_mult) / sizeof(float) + 1);
  conversion.buf = reinterpret_cast<Uint8*>(samples.data());
  conversion.len = static_cast<int>(data.size());
  std::ranges::copy(data, conversion.buf);
  if (SDL_ConvertAudio(&conversion) < 0) refuse_clip();
  samples.resize(static_cast<size_t>(conversion.len_cvt) / sizeof(float));
  for (float& sample : samples) sample = std::isfinite(sample) ? std::clamp(sample, -1.0F, 1.0F) : 0;
  return samples;
}

}  // namespace

Waveform decode_clip(std::string_view bytes) {
  if (!bytes.starts_with("RIFF"))
    throw InputError(message("clip.not_wav", "this is not a WAV file; export the sound as WAV"));
  if (bytes.size() > kMaxClipBytes)
    throw InputError(message("clip.too_large", "a clip may take at most {} MB", kMaxClipBytes >> 20));
  SDL_AudioSpec format;
  Uint8* data = nullptr;
  Uint32 size = 0;
  if (SDL_LoadWAV_RW(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())), 1, &format, &data,
                     &size) == nullptr)
    refuse_clip();
  const std::unique_ptr<Uint8, void (*)(Uint8*)> owner(data, SDL_FreeWAV);
  if (format.freq < kLeastClipRate || format.freq > kMostClipRate)
    throw InputError(
        message("clip.rate", "its sample rate must be from {} to {} Hz", kLeastClipRate, kMostClipRate));
  auto waveform = std::make_shared<Recording>(Recording{mono_samples(format, {data, size}), format.freq});
  if (waveform->samples.empty()) throw InputError(message("clip.empty", "it holds no sound"));
  if (waveform->seconds() > kLongestClipSeconds)
    throw InputError(message("clip.too_long", "a clip may last at most {} seconds", kLongestClipSeconds));
  return waveform;
}

}  // namespace sandsweep::editor
