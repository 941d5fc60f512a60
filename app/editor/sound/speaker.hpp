#pragma once

#include <mutex>
#include <string>

#include "app/editor/sound/mixer.hpp"

namespace sandsweep::editor {

// The system's sound device, playing a mixer.
class Speaker {
 public:
  // It may find none, which is no error.
  Speaker();
  Speaker(const Speaker&) = delete;
  Speaker& operator=(const Speaker&) = delete;
  ~Speaker();

  [[nodiscard]] bool is_open() const { return device_ != 0; }
  // If it is not, why, in the system's words.
  [[nodiscard]] const std::string& fault() const { return fault_; }

  template <typename Change>
  void change(const Change& apply) {
    const std::lock_guard lock(mutex_);
    apply(mixer_);
  }

 private:
  std::mutex mutex_;
  Mixer mixer_;
  uint32_t device_ = 0;
  std::string fault_;
};

}  // namespace sandsweep::editor
