#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "app/authoring/import/binary/byte_reader.hpp"

struct zip;
struct zip_stat;  // NOLINT(readability-identifier-naming): libzip names it.

namespace sandsweep {

bool is_zip(std::string_view bytes);

// Looks entries up by name. The bytes must outlive it. Everything here throws InputError.
class ZipArchive {
 public:
  ZipArchive(std::string_view bytes, BinaryFormat format);
  ~ZipArchive();

  [[nodiscard]] bool has(const std::string& name) const { return indices_.contains(name); }
  [[nodiscard]] uint64_t size_of(const std::string& name) const;
  [[nodiscard]] std::string read(const std::string& name, size_t most_bytes) const;
  // At most `count` bytes, with no check that they are right.
  [[nodiscard]] std::string start_of(const std::string& name, size_t count) const;

 private:
  struct Source;

  [[nodiscard]] struct ::zip_stat entry_of(const std::string& name) const;
  [[nodiscard]] std::string unpack(const std::string& name, size_t count, size_t allowance) const;

  ByteReader file_;
  std::unique_ptr<Source> source_;
  std::unique_ptr<::zip, void (*)(::zip*)> archive_;
  std::map<std::string, uint64_t> indices_;
};

}  // namespace sandsweep
