#include "app/authoring/saving/scratch_folder.hpp"

#include <mutex>
#include <random>
#include <set>
#include <system_error>

#include "app/authoring/saving/file_lock.hpp"

namespace sandsweep {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kScratchStart = ".sandsweep-";
constexpr std::string_view kScratchEnd = ".tmp";

// False if it was there already.
bool make_usable_folder(const Path& folder) {
  if (!fs::create_directory(folder)) return false;
  // A umask that is meant for files, such as 177, would shut its owner out.
  std::error_code ignored;
  if ((fs::status(folder, ignored).permissions() & fs::perms::owner_all) != fs::perms::owner_all)
    fs::permissions(folder, fs::perms::owner_all, fs::perm_options::add, ignored);
  return true;
}

// It is emptied while still claimed: MinGW's remove_all never returns if a sweep removes an entry first.
void remove_claimed(const Path& scratch, [[maybe_unused]] CFile lock) {
  std::error_code error;
  // A tool that outlives an interrupt can add a file meanwhile.
  for (int tries = 0; tries < 5 && (tries == 0 || error); ++tries) {
    for (const Path& entry : list_folder(scratch)) {
      if (entry.filename() != kLockFile) fs::remove_all(entry, error);
    }
#ifdef _WIN32
    lock.reset();  // Windows will not remove an open file.
#endif
    fs::remove(scratch / kLockFile, error);
    fs::remove(scratch, error);
  }
}

// Removes what killed saves left. A crowded folder is swept only once, so that filling one stays linear.
void sweep_scratch(const Path& folder) {
  constexpr size_t kCrowd = 100;
  static std::set<Path> crowded;
  if (crowded.contains(folder)) return;
  const std::vector<Path> entries = list_folder(folder);
  if (entries.size() > kCrowd) crowded.insert(folder);
  for (const Path& path : entries) {
    const std::string name = to_text(path.filename());
    if (!name.starts_with(kScratchStart) || !name.ends_with(kScratchEnd)) continue;
    std::error_code ignored;
    const fs::file_status status = fs::symlink_status(path, ignored);
    // The first release left single files.
    if (!fs::is_directory(status) && !fs::is_regular_file(status)) continue;
    if (FileLock left = lock_file(fs::is_directory(status) ? path / kLockFile : path); left.held)
      remove_claimed(path, std::move(left.file));
  }
}

}  // namespace

ScratchFolder::ScratchFolder(Path parent) : parent_(std::move(parent)) {
  // Or one thread's sweep could take another's folder before it is claimed.
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  sweep_scratch(parent_);
  std::error_code error = std::make_error_code(std::errc::file_exists);
  // Another process's sweep can take the folder in the moment before it is claimed.
  for (int tries = 0; tries < 20; ++tries) {
    const std::string number = std::to_string(std::random_device()());
    path_ = parent_ / std::string(kScratchStart).append(number).append(kScratchEnd);
    if (!make_usable_folder(path_)) continue;
    lock_ = lock_file(path_ / kLockFile).file;
    error = last_error();
    std::error_code ignored;
    if (lock_ && fs::exists(path_ / kLockFile, ignored)) return;
    remove_claimed(path_, std::move(lock_));
  }
  throw std::system_error(error);
}

ScratchFolder::~ScratchFolder() {
  if (!spared_) remove_claimed(path_, std::move(lock_));
}

Path ScratchFolder::subfolder(const char* name) const {
  make_usable_folder(path_ / name);
  return path_ / name;
}

void ScratchFolder::spare() {
  spared_ = true;
  lock_.reset();
  const Path kept = Path(path_).replace_extension(".kept");
  std::error_code error;
  fs::rename(path_, kept, error);
  if (!error) path_ = kept;
}

}  // namespace sandsweep
