#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <new>
#include <string>
#include <utility>
#include <vector>

// Memory that a game's own allocator can supply. Whatever a player holds that is large, or grows with its
// preset, uses one of the types here.
namespace sandsweep {

// With no functions, it is operator new.
struct Heap {
  void* (*allocate)(void* user, size_t size) = nullptr;  // Aligned to 8 bytes, or null.
  void (*release)(void* user, void* block, size_t size) = nullptr;
  void* user = nullptr;
};

// While it lives, this thread's new blocks come from `heap`. A block remembers where it must go back to.
class UsingHeap {
 public:
  explicit UsingHeap(const Heap& heap);
  UsingHeap(const UsingHeap&) = delete;
  UsingHeap& operator=(const UsingHeap&) = delete;
  ~UsingHeap();

  static Heap current();

 private:
  Heap before_;
};

// Throws std::bad_alloc.
void* heap_allocate(size_t size, size_t alignment = alignof(std::max_align_t));
void heap_release(void* block) noexcept;

template <typename T>
struct HeapAllocator {
  using value_type = T;  // NOLINT(readability-identifier-naming): the standard's name.

  HeapAllocator() = default;
  template <typename Other>
  HeapAllocator(const HeapAllocator<Other>& /*other*/) {}  // NOLINT(google-explicit-constructor)

  T* allocate(size_t count) { return static_cast<T*>(heap_allocate(count * sizeof(T), alignof(T))); }
  void deallocate(T* block, size_t /*count*/) { heap_release(block); }
  bool operator==(const HeapAllocator&) const = default;
};

template <typename T>
using HeapVector = std::vector<T, HeapAllocator<T>>;
using HeapString = std::basic_string<char, std::char_traits<char>, HeapAllocator<char>>;

template <typename T, typename... Arguments>
std::shared_ptr<T> share_on_heap(Arguments&&... arguments) {
  return std::allocate_shared<T>(HeapAllocator<std::remove_const_t<T>>(),
                                 std::forward<Arguments>(arguments)...);
}

// A base for classes that are made with `new` or std::make_unique.
struct OnHeap {
  static void* operator new(size_t size) { return heap_allocate(size); }
  static void* operator new(size_t size, std::align_val_t alignment) {
    return heap_allocate(size, static_cast<size_t>(alignment));
  }
  static void operator delete(void* block) { heap_release(block); }
  static void operator delete(void* block, std::align_val_t /*alignment*/) { heap_release(block); }
};

}  // namespace sandsweep
