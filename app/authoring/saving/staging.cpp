#include "app/authoring/saving/staging.hpp"

#include <algorithm>
#include <system_error>

#include "app/authoring/saving/paths.hpp"

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace sandsweep {
namespace {

namespace fs = std::filesystem;

// In a scratch folder. It mirrors the folder outside, so that a missing folder appears with one rename.
constexpr const char* kStagedFolder = "new";

struct LiveStagings {
  std::mutex mutex;
  std::set<Staging*> all;
};

// Never destroyed, since an interrupt can come while the process exits.
LiveStagings& live_stagings() {
  static auto* const kLive = new LiveStagings;
  return *kLive;
}

bool reaches_disk(std::FILE* file) {
#ifdef _WIN32
  return _commit(_fileno(file)) == 0;
#else
  return fsync(fileno(file)) == 0;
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

void write_bytes(const Path& path, std::string_view bytes, const Destination& to) {
  const CFile file = open_file(path, "wb");
  const bool written = file && std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size() &&
                       std::fflush(file.get()) == 0 && (to.stream || reaches_disk(file.get()));
  if (!written) refuse_to_write(to.name, last_error());
}

// Gives the system's errors the name that the user knows.
template <typename Work>
auto naming(const Destination& to, const Work& work) {
  try {
    return work();
  } catch (const std::system_error& error) {
    refuse_to_write(to.name, error.code());
  }
}

Path nearest_folder(const Path& file) {
  Path folder = file.parent_path();
  while (folder.has_relative_path() && !fs::exists(fs::symlink_status(folder))) folder = folder.parent_path();
  if (!is_folder(folder)) throw std::system_error(std::make_error_code(std::errc::not_a_directory));
  return folder;
}

// The file keeps its name meanwhile, so that a kill cannot lose it.
void back_up(const Path& file, const Path& copy) {
  if (fs::is_symlink(file)) return fs::copy_symlink(file, copy);
  std::error_code no_links;
  fs::create_hard_link(file, copy, no_links);
  if (no_links) fs::copy_file(file, copy);
}

}  // namespace

Staging::Staging() {
  const std::lock_guard lock(live_stagings().mutex);
  live_stagings().all.insert(this);
}

Staging::~Staging() {
  discard();
  const std::lock_guard lock(live_stagings().mutex);
  live_stagings().all.erase(this);
}

Staging::Change Staging::prepare(const Destination& to) {
  const Path folder = nearest_folder(to.file);
  auto scratch = std::ranges::find_if(scratch_, [&](const ScratchFolder& each) {
    std::error_code unknown;
    return each.parent() == folder || fs::equivalent(each.parent(), folder, unknown);
  });
  if (scratch == scratch_.end()) scratch = scratch_.emplace(scratch_.end(), folder);
  return {to, &*scratch, scratch->subfolder(kStagedFolder) / to.file.lexically_relative(folder)};
}

bool Staging::reserve(const Destination& to) {
  if (to.stream) return true;
  const std::lock_guard lock(mutex_);
  return naming(to, [&] {
    const Path aside = prepare(to).aside;
    Path taken = aside;
    while (!fs::exists(taken)) taken = taken.parent_path();
    if (taken == aside || !is_folder(taken)) return false;
    fs::create_directories(aside.parent_path());
    if (!open_file(aside, "wb")) throw std::system_error(last_error());
    return true;
  });
}

void Staging::write(const Destination& to, std::string_view bytes) {
  const std::lock_guard lock(mutex_);
  if (to.stream) {
    streams_.emplace_back(to, bytes);
    return;
  }
  naming(to, [&] {
    Change change = prepare(to);
    fs::create_directories(change.aside.parent_path());
    write_bytes(change.aside, bytes, to);
    std::error_code ignored;
    if (const fs::file_status old = fs::status(to.file, ignored); fs::is_regular_file(old))
      fs::permissions(change.aside, old.permissions(), ignored);
    changes_.push_back(std::move(change));
  });
}

void Staging::remove(const Destination& file) {
  const std::lock_guard lock(mutex_);
  naming(file, [&] {
    if (fs::exists(fs::symlink_status(file.file))) changes_.push_back({file, prepare(file).scratch, {}});
  });
}

Path Staging::workshop(const Destination& beside) {
  const std::lock_guard lock(mutex_);
  return naming(beside, [&] { return prepare(beside).scratch->subfolder("work"); });
}

void Staging::discard() {
  const std::lock_guard lock(mutex_);
  roll_back();
}

void Staging::place(const Change& change, bool undoable, std::set<Path>& placed_folders) {
  Path from = change.aside;
  Path to = change.to.file;
  const Path backup = change.scratch->path() / ("earlier-" + std::to_string(undo_.size() + 1));
  // A step that has been made must not go unrecorded for want of memory.
  if (undo_.size() == undo_.capacity()) undo_.reserve(2 * undo_.size() + 8);
  if (is_folder(to)) throw std::system_error(std::make_error_code(std::errc::is_a_directory));
  const bool replaces = fs::exists(fs::symlink_status(to));
  if (from.empty()) {
    if (!replaces) return;
    fs::rename(to, backup);
    undo_.push_back({change.scratch, backup, to, true});
    return;
  }
  for (Path folder = from.parent_path(); folder.has_relative_path(); folder = folder.parent_path()) {
    if (placed_folders.contains(folder)) return;
  }
  while (!is_folder(to.parent_path()) && from.parent_path() != change.scratch->path() / kStagedFolder) {
    from = from.parent_path();
    to = to.parent_path();
  }
  if (replaces && undoable) back_up(to, backup);
  Undo undo = replaces ? Undo{change.scratch, backup, to, true} : Undo{change.scratch, to, from, false};
  fs::rename(from, to);
  if (undoable) undo_.push_back(std::move(undo));
  if (from != change.aside) placed_folders.insert(from);
}

void Staging::settle() {
  undo_.clear();
  std::set<Path> emptied;
  for (const Change& change : changes_) {
    if (change.aside.empty()) emptied.insert(change.to.name.parent_path());
  }
  roll_back();
  std::error_code not_empty;
  for (Path folder : emptied) {
    while (!fs::is_symlink(folder, not_empty) && fs::remove(folder, not_empty)) folder = folder.parent_path();
  }
}

Message Staging::Stranded::told() const {
  return message("output.not_restored", "the earlier {} could not be put back, and is now {}", to_text(was),
                 to_text(now));
}

std::vector<Staging::Stranded> Staging::roll_back() {
  std::vector<Undo> stuck;
  for (; !undo_.empty(); undo_.pop_back()) {
    const Undo& step = undo_.back();
    std::error_code error;
    fs::rename(step.from, step.to, error);
    if (error && step.restores) stuck.push_back(step);
  }
  std::vector<Stranded> kept;
  for (const Undo& step : stuck) {
    step.scratch->spare();
    kept.push_back({step.to, step.scratch->path() / step.from.filename()});
  }
  changes_.clear();
  streams_.clear();
  scratch_.clear();
  return kept;
}

void Staging::commit(const std::function<void()>& confirm) {
  std::unique_lock lock(mutex_);
  try {
    // A lone rename needs no backup, which on a disk without hard links is a whole copy.
    const bool undoable = confirm || changes_.size() + streams_.size() > 1;
    std::set<Path> placed_folders;
    for (const Change& change : changes_) naming(change.to, [&] { place(change, undoable, placed_folders); });
    for (const ScratchFolder& scratch : scratch_) flush_folder(scratch.parent());
    // What goes down a pipe cannot be taken back, so it goes last.
    const auto streams = std::move(streams_);
    lock.unlock();
    for (const auto& [to, bytes] : streams) write_bytes(to.file, bytes, to);
    if (confirm) confirm();
    lock.lock();
  } catch (const std::exception& error) {
    if (!lock.owns_lock()) lock.lock();
    const std::vector<Stranded> kept = roll_back();
    if (kept.empty()) throw;
    Message told = message_of(error);
    for (const Stranded& each : kept) told = message("output.also", "{}; {}", told, each.told());
    throw Error(told);
  }
  settle();
}

void Staging::abandon_all() {
  live_stagings().mutex.lock();
  for (Staging* staging : live_stagings().all) {
    staging->mutex_.lock();
    for (const Stranded& kept : staging->roll_back())
      std::fprintf(stderr, "%s\n", in_english(kept.told()).c_str());
  }
}

}  // namespace sandsweep
