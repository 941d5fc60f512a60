#include "app/cli/console.hpp"

#include <cstdio>
#include <initializer_list>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdlib>
#else
#include <fcntl.h>
#include <unistd.h>
#endif

namespace sandsweep::cli {

#ifdef _WIN32
Console::Console() : code_page_(GetConsoleOutputCP()) {
  SetConsoleOutputCP(CP_UTF8);
  if (_fileno(stdout) >= 0) _setmode(_fileno(stdout), _O_BINARY);
  if (std::getenv("LANG") == nullptr && PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE)
    _putenv("LANG=zh");
}

// The code page belongs to the console, which outlives the program.
Console::~Console() {
  std::fflush(stdout);
  SetConsoleOutputCP(code_page_);
}
#else
Console::Console() {
  // Each is opened the wrong way round, so that using it still fails.
  for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(stream, F_GETFD) < 0) ::open("/dev/null", stream == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}
#endif

bool errors_go_to_terminal() {
#ifdef _WIN32
  return _isatty(_fileno(stderr)) != 0;
#else
  return isatty(STDERR_FILENO) != 0;
#endif
}

void say_failure(const char* message) {
#ifdef _WIN32
  if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN)
    MessageBoxA(nullptr, message, "Sandsweep", MB_ICONERROR);
#endif
  for (const char* part : {"sandsweep: ", message, "\n"}) std::fputs(part, stderr);
}

}  // namespace sandsweep::cli
