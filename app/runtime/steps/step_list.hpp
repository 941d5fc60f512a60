#pragma once

#include <algorithm>
#include <span>

#include "app/runtime/include/sandsweep.h"
#include "sim/core/heap.hpp"

namespace sandsweep::steps {

// The steps that an engine has yet to be given, and their bytes. It keeps its memory from frame to frame.
class StepList {
 public:
  // Zeros, for the caller to fill before it asks for more.
  template <typename Value>
  std::span<Value> room(size_t count, sandsweep_part& part) {
    forget_handed_over();
    const size_t start = words_.size();
    words_.resize(start + (count * sizeof(Value) + kWord - 1) / kWord);
    part = {static_cast<uint32_t>(start * kWord), static_cast<uint32_t>(count * sizeof(Value))};
    return {reinterpret_cast<Value*>(words_.data() + start), count};
  }

  template <typename Value>
  sandsweep_part copy(std::span<const Value> values) {
    sandsweep_part part{};
    std::copy(values.begin(), values.end(), room<Value>(values.size(), part).begin());
    return part;
  }

  void add(const sandsweep_step& step) {
    forget_handed_over();
    steps_.push_back(step);
  }

  // The latest of its kind about that texture, or null if none is still to be handed over.
  sandsweep_step* latest(int32_t kind, uint32_t texture) {
    forget_handed_over();
    const auto found = std::find_if(steps_.rbegin(), steps_.rend(), [&](const sandsweep_step& step) {
      return step.kind == kind && step.textures[0] == texture;
    });
    return found == steps_.rend() ? nullptr : &*found;
  }

  float* floats_of(const sandsweep_part& part) {
    return reinterpret_cast<float*>(words_.data() + part.offset / kWord);
  }

  sandsweep_steps hand_over() {
    forget_handed_over();
    handed_over_ = true;
    return {.count = static_cast<int32_t>(steps_.size()),
            .stride = sizeof(sandsweep_step),
            .steps = steps_.data(),
            .bytes = reinterpret_cast<const uint8_t*>(words_.data()),
            .byte_count = words_.size() * kWord};
  }

 private:
  static constexpr size_t kWord = 4;
  // Loading uploads far more than any frame does.
  static constexpr size_t kMostKeptWords = 1 << 19;

  struct alignas(kWord) Word {
    unsigned char bytes[kWord];
  };

  void forget_handed_over() {
    if (!std::exchange(handed_over_, false)) return;
    steps_.clear();
    if (words_.capacity() > kMostKeptWords && words_.size() < words_.capacity() / 4)
      words_ = HeapVector<Word>();
    words_.clear();
  }

  HeapVector<sandsweep_step> steps_;
  HeapVector<Word> words_;
  bool handed_over_ = false;
};

}  // namespace sandsweep::steps
