#pragma once

#include <map>
#include <string>
#include <string_view>

#include "app/authoring/import/binary/byte_reader.hpp"

namespace sandsweep {

enum class Wrapping : uint8_t { kNone, kZlib };

// Inflates the rest of `packed`, which must give exactly `size` bytes. Throws InputError.
std::string inflated(const ByteReader& packed, size_t size, Wrapping wrapping);

bool is_zip(std::string_view bytes);

// Looks entries up by name. The bytes must outlive it. Everything here throws InputError.
class ZipArchive {
 public:
  ZipArchive(std::string_view bytes, BinaryFormat format);

  [[nodiscard]] bool has(const std::string& name) const { return entries_.contains(name); }
  [[nodiscard]] size_t size_of(const std::string& name) const { return entry_of(name).size; }
  [[nodiscard]] std::string read(const std::string& name, size_t most_bytes) const;
  // At most `count` bytes, with no check that they are right.
  [[nodiscard]] std::string start_of(const std::string& name, size_t count) const;

 private:
  struct Entry {
    uint16_t method;
    uint32_t checksum;
    uint32_t packed_size;
    uint32_t size;
    uint32_t offset;
  };

  [[nodiscard]] const Entry& entry_of(const std::string& name) const;
  [[nodiscard]] ByteReader packed_bytes(const std::string& name) const;

  ByteReader file_;
  std::map<std::string, Entry> entries_;
};

}  // namespace sandsweep
