#include "app/authoring/saving/recovery.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <random>

#include "app/authoring/document/banner_edits.hpp"
#include "presets/format/base64.hpp"

namespace sandsweep {
namespace {

namespace fs = std::filesystem;

constexpr const char* kProject = "work.sandsweep";
constexpr std::string_view kComment = "// ";

std::string stamp_of(const Path& file) {
  std::error_code missing;
  // libc++ counts in 128 bits.
  return std::to_string(static_cast<int64_t>(fs::last_write_time(file, missing).time_since_epoch().count()));
}

// The copy's first line. As a file of its own, a kill could pair it with another document's copy.
std::string origin_comment(const Workspace& workspace) {
  return std::string(kComment) + to_base64(workspace.name()) + ',' + to_base64(to_text(workspace.file())) +
         ',' + stamp_of(workspace.file()) + '\n';
}

Recovery::Orphan read_origin(const Path& copy) {
  std::ifstream text(copy, std::ios::binary);
  text.ignore(std::ssize(kComment));
  const auto next = [&text](char end) {
    std::array<char, 1 << 14> field{};
    text.getline(field.data(), std::ssize(field), end);
    return std::string(field.data());
  };
  try {
    Recovery::Orphan orphan{.project = copy, .name = from_base64(next(','))};
    const Path original = to_path(from_base64(next(',')));
    // A file that was saved after the copy holds newer work, which Save must not replace without asking.
    if (next('\n') == stamp_of(original)) orphan.original = original;
    return orphan;
  } catch (const InputError&) {
    return {.project = copy, .name = kProject};
  }
}

void remove_folder(const Path& folder) {
  std::error_code ignored;
  fs::remove_all(folder, ignored);
}

}  // namespace

Recovery::Recovery(Path root)
    : root_(std::move(root)), folder_(root_ / std::to_string(std::random_device()())) {}

Recovery::~Recovery() = default;

void Recovery::update(const Workspace& workspace, const Gesture& gesture, double now) {
  try {
    writing_.take();
  } catch (const FileError&) {
    copied_.reset();
    throw;
  } catch (const std::exception& error) {
    copied_.reset();
    throw FileError(folder_ / kProject, message_of(error));
  }
  if (writing_.running()) return;
  if (!workspace.modified()) {
    if (lock_) discard();
    return;
  }
  if (now < next_copy_) return;
  std::error_code missing;
  const bool current = copied_ && copied_->document == workspace.document() && copied_->gesture == gesture;
  if (current && fs::exists(folder_ / kProject, missing)) return;

  next_copy_ = now + kIntervalSeconds;
  // A large pool takes seconds to write, and must not keep a core and the disk busy.
  if (const auto& pool = workspace.document().pool) next_copy_ += static_cast<double>(bytes_of(*pool) >> 21);
  make_folder(folder_);
  // A cleaner may have removed the folder, and the lock with it.
  if (!lock_ || !fs::exists(folder_ / kLockFile, missing)) lock_ = lock_file(folder_ / kLockFile);
  copied_ = {workspace.document(), gesture};
  writing_.start(
      [copy = folder_ / kProject, origin = origin_comment(workspace), project = *copied_](JobControl&) {
        write_file(copy, origin + write_project(project));
        return Finished();
      });
}

void Recovery::discard() {
  writing_.stop();
  lock_.reset();
  copied_.reset();
  remove_folder(folder_);
}

void Recovery::adopt(const Orphan& orphan) {
  discard();
  next_copy_ = 0;
  FileLock lock = lock_file(orphan.project.parent_path() / kLockFile);
  if (!lock.held) return;  // Another editor was offered it too, and took it first.
  folder_ = orphan.project.parent_path();
  lock_ = std::move(lock);
}

void Recovery::discard(const Orphan& orphan) {
  const bool abandoned = lock_file(orphan.project.parent_path() / kLockFile).held;
  if (abandoned) remove_folder(orphan.project.parent_path());
}

std::vector<Recovery::Orphan> Recovery::orphans() const {
  std::vector<Orphan> found;
  std::error_code missing;
  for (const Path& folder : list_folder(root_)) {
    const bool ours = to_text(folder.filename()).find_first_not_of("0123456789") == std::string::npos;
    if (!ours || !lock_file(folder / kLockFile).held) continue;
    if (fs::exists(folder / kProject, missing)) {
      found.push_back(read_origin(folder / kProject));
    } else if (!missing) {
      remove_folder(folder);
    }
  }
  std::sort(found.begin(), found.end(), [&](const Orphan& a, const Orphan& b) {
    return fs::last_write_time(a.project, missing) > fs::last_write_time(b.project, missing);
  });
  return found;
}

}  // namespace sandsweep
