#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace sandsweep {

class ArchiveError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// The plain form is what version 1 wrote. The compact one is smaller and slower.
enum class Packing : uint8_t { kPlain, kCompact };

// Writes or reads whole numbers as bytes that are the same on every processor. One function describes a
// value for both directions, so they cannot drift apart, and everything that is read has a stated range.
class Archive {
 public:
  Archive() = default;
  explicit Archive(std::string_view bytes) : reading_(true), unread_(bytes) {}

  // Throws ArchiveError if the bytes run out or the value is out of range.
  template <typename Number>
  void number(Number& value, int64_t least, int64_t most) {
    value = static_cast<Number>(transfer(static_cast<int64_t>(value), least, most));
  }
  void flag(bool& value) { number(value, 0, 1); }
  // Returns the byte that was written or read.
  uint8_t byte(uint8_t value);
  // Gives `list` its length. Each item takes a byte or more, so a false length cannot exhaust memory.
  template <typename List>
  void length(List& list, size_t most = INT32_MAX) {
    size_t count = list.size();
    number(count, 0, static_cast<int64_t>(most));
    require(count <= unread_.size(), "it is cut short");
    list.resize(count);
  }
  // Only reading checks it.
  void require(bool holds, const char* otherwise) const {
    if (reading_ && !holds) throw ArchiveError(otherwise);
  }

  // How what follows is packed, where there is a choice.
  void set_packing(Packing packing) { packing_ = packing; }

  [[nodiscard]] Packing packing() const { return packing_; }
  [[nodiscard]] bool reading() const { return reading_; }
  [[nodiscard]] std::string_view unread() const { return unread_; }
  [[nodiscard]] const std::string& written() const { return written_; }

 private:
  int64_t transfer(int64_t value, int64_t least, int64_t most);

  bool reading_ = false;
  Packing packing_ = Packing::kPlain;
  std::string_view unread_;
  std::string written_;
};

}  // namespace sandsweep
