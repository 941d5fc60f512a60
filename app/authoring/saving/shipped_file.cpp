#include "app/authoring/saving/shipped_file.hpp"

#ifdef _WIN32
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace sandsweep {
namespace {

Path program_file() {
  std::error_code missing;
#ifdef _WIN32
  std::wstring path(32768, L'\0');
  path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
  return path;
#elif defined(__APPLE__)
  uint32_t size = 4096;
  std::string path(size, '\0');
  _NSGetExecutablePath(path.data(), &size);
  return std::filesystem::canonical(path.c_str(), missing);
#else
  return std::filesystem::canonical("/proc/self/exe", missing);
#endif
}

}  // namespace

std::optional<Path> find_shipped_file(const Path& name) {
  const Path folder = program_file().parent_path();
  if (folder.empty()) return std::nullopt;
  for (const Path& file : {folder / name, folder.parent_path() / "share" / "sandsweep" / name}) {
    std::error_code missing;
    if (std::filesystem::is_regular_file(file, missing)) return file;
  }
  return std::nullopt;
}

}  // namespace sandsweep
