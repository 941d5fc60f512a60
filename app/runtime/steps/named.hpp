#pragma once

#include <cstdint>

#include "sim/core/heap.hpp"

namespace sandsweep::steps {

// The living objects of one kind, each with a `name`. There are few, so they are searched in turn.
template <typename Object>
class Named {
 public:
  Object& add(uint32_t name) {
    Object& object = objects_.emplace_back();
    object.name = name;
    return object;
  }

  Object* find(uint32_t name) {
    for (Object& object : objects_) {
      if (object.name == name) return &object;
    }
    return nullptr;
  }

  // GL makes an object when its name is first bound.
  Object& operator[](uint32_t name) {
    Object* found = find(name);
    return found != nullptr ? *found : add(name);
  }

  void remove(uint32_t name) {
    Object* found = find(name);
    if (found == nullptr) return;
    std::swap(*found, objects_.back());
    objects_.pop_back();
  }

 private:
  HeapVector<Object> objects_;
};

}  // namespace sandsweep::steps
