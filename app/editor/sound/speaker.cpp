#include "app/editor/sound/speaker.hpp"

#include <SDL.h>

#include <filesystem>

namespace sandsweep::editor {

Speaker::Speaker() {
  SDL_SetMainReady();
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
#ifdef __linux__
  // Without a sound card, ALSA would fill the terminal with complaints. SDL_AUDIODRIVER still comes first.
  if (std::error_code missing; !std::filesystem::exists("/dev/snd", missing))
    SDL_SetHint("SDL_AUDIODRIVER", "pulseaudio");
#endif
  SDL_AudioSpec format{
      .freq = kMixRate, .format = AUDIO_F32SYS, .channels = 1, .samples = 512, .userdata = this};
  format.callback = [](void* speaker, Uint8* out, int bytes) {
    static_cast<Speaker*>(speaker)->change([&](Mixer& mixer) {
      mixer.render({reinterpret_cast<float*>(out), static_cast<size_t>(bytes) / sizeof(float)});
    });
  };
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) device_ = SDL_OpenAudioDevice(nullptr, 0, &format, nullptr, 0);
  if (is_open()) {
    SDL_PauseAudioDevice(device_, 0);
  } else {
    fault_ = SDL_GetError();
  }
}

Speaker::~Speaker() {
  if (is_open()) SDL_CloseAudioDevice(device_);
  SDL_Quit();
}

}  // namespace sandsweep::editor
