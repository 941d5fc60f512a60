#include "sim/core/heap.hpp"

#include <algorithm>

namespace sandsweep {
namespace {

// It lies just before what the caller gets.
struct BlockHeader {
  decltype(Heap::release) release;
  void* user;
  void* start;
  size_t size;
};

constexpr size_t kHeapAlignment = 8;
static_assert(sizeof(BlockHeader) % kHeapAlignment == 0);

thread_local Heap current_heap;

}  // namespace

UsingHeap::UsingHeap(const Heap& heap) : before_(std::exchange(current_heap, heap)) {}
UsingHeap::~UsingHeap() { current_heap = before_; }
Heap UsingHeap::current() { return current_heap; }

void* heap_allocate(size_t size, size_t alignment) {
  const Heap heap = current_heap;
  alignment = std::max(alignment, kHeapAlignment);
  const size_t whole = sizeof(BlockHeader) + alignment - kHeapAlignment + size;
  if (whole < size) throw std::bad_alloc();
  void* start = heap.allocate == nullptr ? ::operator new(whole) : heap.allocate(heap.user, whole);
  if (start == nullptr) throw std::bad_alloc();
  void* block = static_cast<BlockHeader*>(start) + 1;
  size_t room = whole - sizeof(BlockHeader);
  std::align(alignment, size, block, room);
  new (static_cast<BlockHeader*>(block) - 1) BlockHeader{heap.release, heap.user, start, whole};
  return block;
}

void heap_release(void* block) noexcept {
  if (block == nullptr) return;
  const BlockHeader header = static_cast<const BlockHeader*>(block)[-1];
  if (header.release == nullptr) return ::operator delete(header.start);
  header.release(header.user, header.start, header.size);
}

}  // namespace sandsweep
