#include "app/authoring/import/binary/zip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>
#include <climits>
#include <new>

#include "presets/format/error.hpp"

namespace sandsweep {
namespace {

constexpr std::string_view kEntrySignature = "PK\3\4";
constexpr uint16_t kStored = 0;
constexpr uint16_t kDeflated = 8;
constexpr size_t kBestDeflateRatio = 1032;
constexpr size_t kLongestEnding = 22 + 65535;  // A record and a comment.

// Fills `bytes` as far as it can, and cuts it to that. True if the data ended there, as it should.
bool inflate_into(std::string& bytes, std::string_view packed, Wrapping wrapping) {
  z_stream stream{};
  stream.next_in = reinterpret_cast<const Bytef*>(packed.data());
  stream.avail_in = static_cast<uInt>(std::min<size_t>(packed.size(), UINT_MAX));
  stream.next_out = reinterpret_cast<Bytef*>(bytes.data());
  stream.avail_out = static_cast<uInt>(bytes.size());
  if (inflateInit2(&stream, wrapping == Wrapping::kZlib ? MAX_WBITS : -MAX_WBITS) != Z_OK)
    throw std::bad_alloc();
  const bool ended = inflate(&stream, Z_FINISH) == Z_STREAM_END;
  bytes.resize(stream.total_out);
  inflateEnd(&stream);
  return ended;
}

}  // namespace

std::string inflated(const ByteReader& packed, size_t size, Wrapping wrapping) {
  if (size / kBestDeflateRatio > packed.left()) packed.cut_short();
  std::string bytes(size, '\0');
  if (!inflate_into(bytes, packed.rest(), wrapping) || bytes.size() != size)
    packed.damaged(message("zip.cannot_unpack", "its compressed data cannot be unpacked"));
  return bytes;
}

bool is_zip(std::string_view bytes) { return bytes.starts_with(kEntrySignature); }

ZipArchive::ZipArchive(std::string_view bytes, BinaryFormat format) : file_(bytes, format, Endian::kLittle) {
  const size_t tail = bytes.size() - std::min(bytes.size(), kLongestEnding);
  const size_t in_tail = bytes.substr(tail).rfind("PK\5\6");
  if (in_tail == std::string_view::npos) file_.cut_short();
  const size_t ending = tail + in_tail;
  const uint16_t count = file_.from(ending + 10).u16();
  ByteReader directory = file_.from(file_.from(ending + 16).u32());
  for (int i = 0; i < count; ++i) {
    ByteReader record = directory.part(46);
    if (record.take(4) != "PK\1\2")
      file_.damaged(message("zip.bad_directory", "its list of contents cannot be read"));
    const Entry entry{.method = record.from(6).u16(),
                      .checksum = record.from(12).u32(),
                      .packed_size = record.from(16).u32(),
                      .size = record.from(20).u32(),
                      .offset = record.from(38).u32()};
    entries_.emplace(clean_name(directory.take(record.from(24).u16())), entry);
    directory.skip(record.from(26).u16());  // Extra fields.
    directory.skip(record.from(28).u16());  // A comment.
  }
}

const ZipArchive::Entry& ZipArchive::entry_of(const std::string& name) const {
  const auto found = entries_.find(name);
  if (found == entries_.end()) file_.damaged(message("zip.no_entry", "it lacks {}", name));
  return found->second;
}

ByteReader ZipArchive::packed_bytes(const std::string& name) const {
  const Entry& entry = entry_of(name);
  if (entry.method != kStored && entry.method != kDeflated)
    file_.damaged(message("zip.compression", "{} has an unknown compression", name));

  const ByteReader header = file_.from(entry.offset);
  if (!header.rest().starts_with(kEntrySignature))
    file_.damaged(message("zip.misplaced", "{} is not where it is listed", name));
  const uint64_t header_size = 30U + header.from(26).u16() + header.from(28).u16();
  if (entry.method == kStored && entry.size != entry.packed_size)
    file_.damaged(message("zip.two_sizes", "{} has two sizes", name));
  return header.from(header_size).part(entry.packed_size);
}

std::string ZipArchive::start_of(const std::string& name, size_t count) const {
  constexpr size_t kAmplePackedBytes = 1 << 16;
  const std::string_view packed = packed_bytes(name).rest();
  if (entry_of(name).method == kStored) return std::string(packed.substr(0, count));
  std::string bytes(count, '\0');
  inflate_into(bytes, packed.substr(0, kAmplePackedBytes), Wrapping::kNone);
  return bytes;
}

std::string ZipArchive::read(const std::string& name, size_t most_bytes) const {
  const Entry& entry = entry_of(name);
  if (entry.size > most_bytes) throw InputError(message("zip.large_entry", "{} is too large to read", name));
  const ByteReader packed = packed_bytes(name);
  std::string bytes =
      entry.method == kStored ? std::string(packed.rest()) : inflated(packed, entry.size, Wrapping::kNone);
  if (crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()) != entry.checksum) {
    file_.damaged(message("zip.checksum", "the checksum of {} is wrong", name));
  }
  return bytes;
}

}  // namespace sandsweep
