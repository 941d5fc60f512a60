#ifdef _WIN32

#include <windows.h>
// These two need the one above.
#include <commdlg.h>
#include <objbase.h>

#include <thread>

#include "app/editor/platform/system_dialog.hpp"

namespace sandsweep::editor {
namespace {

std::wstring wide(const std::string& text) { return to_path(text).native(); }

// A label and a list of patterns, each ended by a zero.
std::wstring filter_for(const std::vector<std::string>& extensions) {
  std::wstring patterns;
  for (const std::string& extension : extensions)
    patterns += (patterns.empty() ? L"*" : L";*") + wide(extension);
  return patterns + L'\0' + patterns + L'\0';
}

SystemAnswer show(const FileQuestion& question, HWND owner) {
  std::error_code ignored;
  const Path start = std::filesystem::absolute(question.start, ignored).make_preferred();
  const Path folder = question.saving ? start.parent_path() : start;
  const std::wstring title = wide(question.title);
  const std::wstring filter = filter_for(question.extensions);
  std::wstring name = question.saving ? start.filename().native() : L"";
  name.resize(32768);
  // The editor adds the extension and asks before replacing a file, as it does on every system.
  OPENFILENAMEW dialog{.lStructSize = sizeof dialog,
                       .hwndOwner = owner,
                       .lpstrFilter = filter.c_str(),
                       .lpstrFile = name.data(),
                       .nMaxFile = static_cast<DWORD>(name.size()),
                       .lpstrInitialDir = folder.c_str(),
                       .lpstrTitle = title.c_str(),
                       .Flags = OFN_EXPLORER | OFN_HIDEREADONLY | OFN_NOCHANGEDIR | OFN_PATHMUSTEXIST};
  if (!question.saving) dialog.Flags |= OFN_FILEMUSTEXIST;
  if ((question.saving ? GetSaveFileNameW : GetOpenFileNameW)(&dialog) != FALSE)
    return {.path = name.c_str()};
  return {.failed = CommDlgExtendedError() != 0};
}

}  // namespace

SystemDialog ask_system(const FileQuestion& question) {
  if (question.folder) return {};
  std::packaged_task<SystemAnswer()> task([question, owner = GetActiveWindow()] {
    const HRESULT started = CoInitializeEx(nullptr, COINIT_APARTMENTTHREADED | COINIT_DISABLE_OLE1DDE);
    SystemAnswer answer = show(question, owner);
    if (SUCCEEDED(started)) CoUninitialize();
    return answer;
  });
  const std::shared_future<SystemAnswer> answer = task.get_future();
  // The dialog waits on its owner's thread, so that thread must never wait to join this one.
  std::thread(std::move(task)).detach();
  return [answer](JobControl& control) {
    while (answer.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) control.check();
    return answer.get();
  };
}

}  // namespace sandsweep::editor

#endif
