#include "render/gl/program_binary.hpp"

#include <cstring>

#include "sim/core/digest.hpp"
#include "sim/core/heap.hpp"

namespace sandsweep::gl {
namespace {

// The driver's own bytes follow. Some drivers crash on damaged ones, so those never reach them.
struct EntryHeader {
  uint64_t check;  // Of the key, and of all that follows.
  uint64_t format;
};

uint64_t entry_key(const Api& api, uint64_t source_key) {
  return digest(api.renderer, digest(api.version, source_key));
}

uint64_t entry_check(std::string_view entry, uint64_t key) {
  return digest(entry.substr(sizeof(EntryHeader::check)), key);
}

}  // namespace

bool load_binary(const Api& api, const ProgramCache& cache, uint64_t source_key, GLuint program) {
  if (cache.load == nullptr || !api.has_program_binaries) return false;
  const uint64_t key = entry_key(api, source_key);
  size_t size = 0;
  const auto* entry = static_cast<const char*>(cache.load(cache.user, key, &size));
  EntryHeader header{};
  if (entry == nullptr || size <= sizeof header) return false;
  std::memcpy(&header, entry, sizeof header);
  if (header.check != entry_check({entry, size}, key)) return false;
  api.ProgramBinary(program, static_cast<GLenum>(header.format), entry + sizeof header,
                    static_cast<GLsizei>(size - sizeof header));
  GLint linked = GL_FALSE;
  api.GetProgramiv(program, GL_LINK_STATUS, &linked);
  return linked != GL_FALSE;
}

void expect_to_store_binary(const Api& api, const ProgramCache& cache, GLuint program) {
  if (cache.store != nullptr && api.has_program_binaries)
    api.ProgramParameteri(program, GL_PROGRAM_BINARY_RETRIEVABLE_HINT, GL_TRUE);
}

void store_binary(const Api& api, const ProgramCache& cache, uint64_t source_key, GLuint program) {
  if (cache.store == nullptr || !api.has_program_binaries) return;
  GLint length = 0;
  api.GetProgramiv(program, GL_PROGRAM_BINARY_LENGTH, &length);
  if (length <= 0) return;
  HeapString entry(sizeof(EntryHeader) + static_cast<size_t>(length), '\0');
  GLsizei written = 0;
  GLenum format = 0;
  api.GetProgramBinary(program, length, &written, &format, &entry[sizeof(EntryHeader)]);
  if (written <= 0) return;
  entry.resize(sizeof(EntryHeader) + static_cast<size_t>(written));

  const uint64_t key = entry_key(api, source_key);
  EntryHeader header{.format = format};
  std::memcpy(entry.data(), &header, sizeof header);
  header.check = entry_check(entry, key);
  std::memcpy(entry.data(), &header, sizeof header);
  cache.store(cache.user, key, entry.data(), entry.size());
}

}  // namespace sandsweep::gl
