#include "app/authoring/saving/disk.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <mutex>
#include <random>
#include <set>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

#include "presets/format/file_size.hpp"

namespace sandsweep {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kScratchStart = ".sandsweep-";
constexpr std::string_view kScratchEnd = ".tmp";

struct Close {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

File open(const Path& path, const char* mode) {
#ifdef _WIN32
  return File(_wfopen(path.c_str(), Path(mode).c_str()));
#else
  return File(std::fopen(path.c_str(), mode));
#endif
}

bool reaches_disk(std::FILE* file) {
#ifdef _WIN32
  return _commit(_fileno(file)) == 0;
#else
  return fsync(fileno(file)) == 0 || errno == EINVAL;  // Pipes and terminals have no disk.
#endif
}

// Makes a rename outlast a power cut. Windows has no such call.
void flush_folder([[maybe_unused]] const Path& folder) {
#ifndef _WIN32
  const int handle = ::open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (handle < 0) return;
  fsync(handle);
  close(handle);
#endif
}

// False if another process is writing it. Windows needs no lock, since it will not remove an open file.
bool claim([[maybe_unused]] std::FILE* file) {
#ifdef _WIN32
  return true;
#else
  return flock(fileno(file), LOCK_EX | LOCK_NB) == 0;
#endif
}

// Removes what killed saves left. A crowded folder is swept only once, so that filling one stays linear.
void sweep_scratch_files(const Path& folder) {
  constexpr size_t kCrowd = 100;
  static std::mutex mutex;
  static std::set<Path> crowded;
  if (const std::lock_guard lock(mutex); crowded.contains(folder)) return;
  const std::vector<Path> entries = list_folder(folder);
  if (const std::lock_guard lock(mutex); entries.size() > kCrowd) crowded.insert(folder);
  for (const Path& path : entries) {
    const std::string name = to_text(path.filename());
    std::error_code ignored;
    if (!name.starts_with(kScratchStart) || !name.ends_with(kScratchEnd)) continue;
    if (!fs::is_regular_file(path, ignored)) continue;
    if (const File file = open(path, "r+b"); !file || !claim(file.get())) continue;
    fs::remove(path, ignored);
  }
}

std::error_code last_error() { return {errno, std::generic_category()}; }

std::error_code write_bytes(const Path& path, std::string_view bytes) {
  const File file = open(path, "wb");
  if (file) claim(file.get());
  const bool written = file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                       std::fflush(file.get()) == 0 && reaches_disk(file.get());
  return written ? std::error_code() : last_error();
}

std::error_code replace(const Path& path, const fs::file_status& old, std::string_view bytes) {
  // Renaming would succeed over a read-only file, such as one that is not checked out.
  if (fs::exists(old) && !open(path, "r+b")) return last_error();
  std::error_code error;
  const Path target = fs::weakly_canonical(fs::absolute(path, error), error);  // A link stays a link.
  if (error) return error;

  sweep_scratch_files(target.parent_path());
  // Another process's sweep can take the scratch file in the moment before or after it is claimed.
  for (int tries = 0; tries < 3; ++tries) {
    const std::string number = std::to_string(std::random_device()());
    const Path scratch = target.parent_path() / std::string(kScratchStart).append(number).append(kScratchEnd);
    std::error_code ignored;
    error = write_bytes(scratch, bytes);
    if (!error && fs::exists(old)) fs::permissions(scratch, old.permissions(), ignored);
    if (!error) fs::rename(scratch, target, error);
    if (error) fs::remove(scratch, ignored);
    if (error != std::errc::no_such_file_or_directory) break;
  }
  if (!error) flush_folder(target.parent_path());
  return error;
}

}  // namespace

FileError::FileError(const Path& path, const Message& cause) : Error(in_file(to_text(path), cause)) {}

Message cause_of(std::error_code error) {
  const std::pair<std::errc, Message> usual[] = {
      {std::errc::no_such_file_or_directory, message("system.missing", "No such file or directory")},
      {std::errc::permission_denied, message("system.denied", "Permission denied")},
      {std::errc::no_space_on_device, message("system.full", "No space left on device")},
      {std::errc::read_only_file_system, message("system.read_only", "Read-only file system")},
      {std::errc::is_a_directory, message("system.folder", "Is a directory")},
      {std::errc::filename_too_long, message("system.long_name", "File name too long")},
      {std::errc::file_too_large, message("system.too_large", "File too large")},
  };
  for (const auto& [code, cause] : usual) {
    if (error == code) return cause;
  }
  return verbatim(error.message());
}

std::string to_text(const Path& path) {
  const std::u8string text = path.u8string();
  return {text.begin(), text.end()};
}

Path to_path(std::string_view text) { return std::u8string(text.begin(), text.end()); }

Path folder_of(const Path& file) { return fs::absolute(file).lexically_normal().parent_path(); }

std::vector<Path> list_folder(const Path& folder) {
  std::vector<Path> entries;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
    entries.push_back(entry->path());
  }
  std::sort(entries.begin(), entries.end());
  return entries;
}

void make_folder(const Path& folder) {
  std::error_code error;
  fs::create_directories(folder, error);
  if (error) throw FileError(folder, message("disk.cannot_make", "cannot be made: {}", cause_of(error)));
}

std::string read_file(const Path& path) {
  const File file = open(path, "rb");
  if (!file)
    throw FileError(path, message("disk.cannot_open", "cannot be opened: {}", cause_of(last_error())));
  std::error_code not_regular;
  const uintmax_t size = fs::file_size(path, not_regular);
  std::string bytes;
  try {
    if (!not_regular) {
      check_file_size(size);
      bytes.reserve(size);
    }
    std::array<char, 1 << 16> block{};
    while (const size_t count = std::fread(block.data(), 1, block.size(), file.get())) {
      check_file_size(bytes.size() + count);
      // A pipe has no size, and doubling would hold a long one twice.
      if (not_regular && bytes.size() > kMaxFileBytes / 8) bytes.reserve(kMaxFileBytes);
      bytes.append(block.data(), count);
    }
  } catch (const InputError& error) {
    throw FileError(path, error.message());
  }
  if (std::ferror(file.get()) != 0)
    throw FileError(path, message("disk.cannot_read", "cannot be read: {}", cause_of(last_error())));
  return bytes;
}

void refuse_to_overwrite(const Path& output, std::initializer_list<Path> inputs) {
  for (const Path& input : inputs) {
    std::error_code missing;
    if (fs::equivalent(output, input, missing)) {
      throw FileError(output,
                      message("disk.would_destroy",
                              "writing here would destroy the file that is being read; choose another name"));
    }
  }
}

void write_file(const Path& path, std::string_view bytes) {
  std::error_code missing;
  const fs::file_status old = fs::status(path, missing);
  // A pipe or a device must be written to, not replaced.
  const bool special = fs::exists(old) && !fs::is_regular_file(old);
  const std::error_code error = special ? write_bytes(path, bytes) : replace(path, old, bytes);
  if (error == std::errc::no_such_file_or_directory)
    throw FileError(path, message("disk.no_folder", "cannot be written: its folder does not exist"));
  if (error) throw FileError(path, message("disk.cannot_write", "cannot be written: {}", cause_of(error)));
}

}  // namespace sandsweep
