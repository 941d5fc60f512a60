#pragma once

#include <algorithm>
#include <cmath>
#include <cstring>
#include <stdexcept>

#include "app/runtime/c_api/creation.hpp"
#include "app/runtime/c_api/drawing.hpp"
#include "app/runtime/include/sandsweep.h"
#include "app/runtime/input/host_input.hpp"
#include "app/runtime/player.hpp"
#include "app/runtime/steps/recorder.hpp"
#include "render/library_slot.hpp"

namespace sandsweep::boundary {

// What the players of a group have in common. A player outside any has its own.
struct Shared {
  PictureStore pictures;
  gl::LibrarySlot library;
};

}  // namespace sandsweep::boundary

struct sandsweep_group : sandsweep::OnHeap {
  std::shared_ptr<sandsweep::boundary::Shared> shared;
};

struct sandsweep_player : sandsweep::OnHeap {
  sandsweep_config config{};
  std::shared_ptr<sandsweep::boundary::Shared> shared;
  std::unique_ptr<sandsweep::boundary::Creation> creation;  // Null once it can play.
  std::unique_ptr<sandsweep::steps::Recorder> recorder;     // Null unless it draws in steps.
  std::unique_ptr<sandsweep::Player> player;
  std::unique_ptr<sandsweep::boundary::HeldBanner> held;  // Null unless it plays a banner.
  sandsweep::HostInput input;
  sandsweep::EventsPolled polled;
  std::optional<sandsweep::Gesture> recording;
  // Of the last draw.
  uint32_t textures_version = 0;
  uint32_t steps_picture = 0;

  // What the game has been handed pointers to.
  std::array<char, 512> error{};
  sandsweep::HeapVector<sandsweep_rect> changed;
  sandsweep::HeapString warnings;
  sandsweep::HeapString saved;
  sandsweep::HeapString recording_text;
  sandsweep::HeapString receipt_text;
};

// What every call of sandsweep.h does to check its arguments and to report a failure.
namespace sandsweep::boundary {

// Cuts it to fit, between characters.
void copy_text(std::string_view text, std::span<char> out);
// Only in a catch block. No exception leaves the runtime.
sandsweep_result report_exception(std::span<char> message);

inline void require(bool holds, const char* otherwise) {
  if (!holds) throw std::invalid_argument(otherwise);
}

template <typename... Numbers>
bool all_finite(Numbers... numbers) {
  return (std::isfinite(numbers) && ...);
}

inline std::string_view bytes_of(const void* data, size_t size) {
  require(data != nullptr, "the file's bytes must not be null");
  return {static_cast<const char*>(data), size};
}

inline Heap heap_of(const sandsweep_config& config) { return {config.allocate, config.release, config.user}; }
inline bool is_level_1(const sandsweep_config& config) {
  return config.size <= offsetof(sandsweep_config, group);
}
inline bool can_play(const sandsweep_player* handle) { return handle != nullptr && !handle->creation; }

// While it lives, this thread works for that player.
class Serving {
 public:
  explicit Serving(const sandsweep_player& handle)
      : heap_(heap_of(handle.config)), recorder_(handle.recorder.get()) {}

 private:
  UsingHeap heap_;
#ifdef SANDSWEEP_NO_GL
  [[maybe_unused]] const steps::Recorder* recorder_;
#else
  steps::Recorder::Using recorder_;
#endif
};

template <typename Body>
sandsweep_result with_handle(sandsweep_player* handle, const Body& body) {
  if (handle == nullptr) return SANDSWEEP_BAD_ARGUMENT;
  const Serving serving(*handle);
  try {
    body();
    return SANDSWEEP_OK;
  } catch (...) {
    return report_exception(handle->error);
  }
}

template <typename Body>
sandsweep_result with(sandsweep_player* handle, const Body& body) {
  return with_handle(handle, [&] {
    require(can_play(handle), "the player is not made yet: call sandsweep_prepare until nothing is left");
    body(*handle->player);
  });
}

// Starts its clock, its events and its recording afresh.
void begin_dig(sandsweep_player& handle);

[[noreturn]] void refuse_new_field();

template <typename Struct>
size_t size_of(const Struct& given) {
  constexpr uint32_t kLargest = 4096;  // Beyond this it was never set.
  require(given.size >= sizeof given.size && given.size <= kLargest,
          "the struct's size field must be set to its sizeof");
  return given.size;
}

// A game built against an older header passes a shorter struct; the rest stays zero. One built against a
// later header must leave what that added at zero, or it would be ignored without a word.
template <typename Struct>
Struct widened(const Struct* given) {
  Struct whole{};
  if (given == nullptr) return whole;
  const std::string_view bytes(reinterpret_cast<const char*>(given), size_of(*given));
  if (bytes.find_first_not_of('\0', sizeof whole) != std::string_view::npos) refuse_new_field();
  std::memcpy(&whole, given, std::min(bytes.size(), sizeof whole));
  return whole;
}

// Fills as much of the game's struct as it has.
template <typename Struct, typename Make>
void fill(Struct* out, const Make& make) {
  require(out != nullptr, "the struct to fill must not be null");
  const size_t size = size_of(*out);
  Struct whole = make();
  whole.size = out->size;
  std::memcpy(out, &whole, std::min(size, sizeof whole));
}

}  // namespace sandsweep::boundary
