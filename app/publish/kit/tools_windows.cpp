#include "app/publish/kit/tools.hpp"

#ifdef _WIN32

#include <windows.h>

#include <algorithm>

#include "app/authoring/saving/disk.hpp"

namespace sandsweep::publish {
namespace {

struct CloseOwned {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using OwnedHandle = std::unique_ptr<void, CloseOwned>;

// As a C program's start-up code takes it apart again.
std::wstring command_line_of(const std::vector<std::string>& command) {
  std::wstring line;
  for (const std::string& word : command) {
    line += line.empty() ? L"\"" : L" \"";
    size_t backslashes = 0;
    for (const wchar_t letter : to_path(word).wstring()) {
      if (letter == L'"') line.append(backslashes + 1, L'\\');
      backslashes = letter == L'\\' ? backslashes + 1 : 0;
      line += letter;
    }
    line.append(backslashes, L'\\') += L'"';
  }
  return line;
}

// CreateProcess itself would look in the working folder first.
std::wstring program_on_path(const std::string& name) {
  constexpr DWORD kLongest = 32768;
  std::wstring folders(kLongest, L'\0');
  std::wstring found(kLongest, L'\0');
  GetEnvironmentVariableW(L"PATH", folders.data(), kLongest);
  found.resize(SearchPathW(folders.c_str(), to_path(name).c_str(), L".exe", kLongest, found.data(), nullptr));
  return found;
}

class CreatedTool final : public Tool {
 public:
  ~CreatedTool() override { end(); }

  bool create(const std::vector<std::string>& command, bool with_errors) {
    const std::wstring program = program_on_path(command[0]);
    OwnedHandle its_input;
    OwnedHandle its_output;
    if (program.empty() || !make_pipe(its_input, input_) || !make_pipe(output_, its_output)) return false;
    for (HANDLE end : {its_input.get(), its_output.get()})
      SetHandleInformation(end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    STARTUPINFOW start{};
    start.cb = sizeof start;
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = its_input.get();
    start.hStdOutput = its_output.get();
    start.hStdError = with_errors ? its_output.get() : GetStdHandle(STD_ERROR_HANDLE);
    PROCESS_INFORMATION made{};
    std::wstring line = command_line_of(command);
    if (!CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE, CREATE_NO_WINDOW, nullptr,
                        nullptr, &start, &made))
      return false;
    CloseHandle(made.hThread);
    process_.reset(made.hProcess);
    return true;
  }

  bool feed(std::string_view bytes, const JobControl& control) override {
    for (DWORD count = 0; !bytes.empty() && !control.cancelled; bytes.remove_prefix(count)) {
      take_output();
      const auto part = static_cast<DWORD>(std::min<size_t>(bytes.size(), kPipeBytes));
      if (!WriteFile(input_.get(), bytes.data(), part, &count, nullptr)) break;
    }
    return bytes.empty();
  }

  ToolResult wait(const JobControl& control) override {
    input_.reset();
    while (!control.cancelled && WaitForSingleObject(process_.get(), 50) == WAIT_TIMEOUT) take_output();
    take_output();
    DWORD status = 0;
    if (!control.cancelled && GetExitCodeProcess(process_.get(), &status))
      result_.status = static_cast<int>(status);
    end();
    return result_;
  }

 private:
  static constexpr DWORD kPipeBytes = 1 << 20;

  static bool make_pipe(OwnedHandle& reading, OwnedHandle& writing) {
    HANDLE from = nullptr;
    HANDLE to = nullptr;
    if (!CreatePipe(&from, &to, nullptr, kPipeBytes)) return false;
    reading.reset(from);
    writing.reset(to);
    return true;
  }

  void take_output() {
    DWORD count = 0;
    if (!PeekNamedPipe(output_.get(), nullptr, 0, nullptr, &count, nullptr) || count == 0) return;
    std::string block(count, '\0');
    if (ReadFile(output_.get(), block.data(), count, &count, nullptr)) result_.output.append(block, 0, count);
  }

  // It must have let go of its files before their folder is removed.
  void end() {
    if (process_ && TerminateProcess(process_.get(), 1)) WaitForSingleObject(process_.get(), INFINITE);
    process_.reset();
  }

  OwnedHandle input_;
  OwnedHandle output_;
  OwnedHandle process_;
  ToolResult result_;
};

}  // namespace

std::unique_ptr<Tool> Tool::start(std::vector<std::string> command, bool with_errors) {
  auto tool = std::make_unique<CreatedTool>();
  if (!tool->create(command, with_errors)) return nullptr;
  return tool;
}

}  // namespace sandsweep::publish

#endif
