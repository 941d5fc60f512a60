#include "app/studio/recovery.hpp"

#include <fcntl.h>

#include <algorithm>
#include <random>

#ifdef _WIN32
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace sandsweep {
namespace {

namespace fs = std::filesystem;

constexpr const char* kProject = "work.sandsweep";
constexpr const char* kOrigin = "origin.txt";  // The name on the first line, then the path.

}  // namespace

// The system lets go of it however the process ends.
class Recovery::Lock {
 public:
  explicit Lock(const Path& folder) {
#ifdef _WIN32
    file_ = _wsopen((folder / "lock").c_str(), _O_RDWR | _O_CREAT, _SH_DENYRW, _S_IWRITE);
    held_ = file_ >= 0;
#else
    file_ = open((folder / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    held_ = file_ >= 0 && flock(file_, LOCK_EX | LOCK_NB) == 0;
#endif
  }
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;
  ~Lock() {
    if (file_ >= 0) close(file_);
  }

  [[nodiscard]] bool held() const { return held_; }

 private:
  int file_;
  bool held_;
};

Recovery::Recovery(Path root)
    : root_(std::move(root)), folder_(root_ / std::to_string(std::random_device()())) {}

Recovery::~Recovery() = default;

void Recovery::update(const Workspace& workspace, const Gesture& gesture, double now) {
  if (writing_.valid()) {
    if (writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
    try {
      writing_.get();
    } catch (const FileError&) {
      copied_.reset();
      throw;
    }
  }
  if (!workspace.modified()) {
    if (lock_) discard();
    return;
  }
  if (now < next_copy_ || copied_ == workspace.document()) return;

  next_copy_ = now + kIntervalSeconds;
  make_folder(folder_);
  if (!lock_) lock_ = std::make_unique<Lock>(folder_);
  copied_ = workspace.document();
  const std::string origin = workspace.name() + '\n' + to_text(workspace.file());
  writing_ = std::async(std::launch::async, [folder = folder_, origin, project = Project{*copied_, gesture}] {
    write_file(folder / kOrigin, origin);
    write_file(folder / kProject, write_project(project));
  });
}

void Recovery::discard() {
  writing_ = {};
  lock_.reset();
  copied_.reset();
  discard({.project = folder_ / kProject});
}

void Recovery::adopt(const Orphan& orphan) {
  discard();
  folder_ = orphan.project.parent_path();
  lock_ = std::make_unique<Lock>(folder_);
}

void Recovery::discard(const Orphan& orphan) {
  std::error_code ignored;
  fs::remove_all(orphan.project.parent_path(), ignored);
}

std::vector<Recovery::Orphan> Recovery::orphans() const {
  std::vector<Orphan> found;
  std::error_code missing;
  for (const Path& folder : list_folder(root_)) {
    if (!fs::exists(folder / kProject, missing) || !Lock(folder).held()) continue;
    const std::string origin = fs::exists(folder / kOrigin, missing) ? read_file(folder / kOrigin) : "";
    const size_t line_end = origin.find('\n');
    found.push_back({folder / kProject, to_path(origin.substr(line_end + 1)), origin.substr(0, line_end)});
  }
  std::sort(found.begin(), found.end(), [&](const Orphan& a, const Orphan& b) {
    return fs::last_write_time(a.project, missing) > fs::last_write_time(b.project, missing);
  });
  return found;
}

}  // namespace sandsweep
