#include "app/cli/console.hpp"

#include <cstdio>
#include <initializer_list>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdlib>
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
#endif

void say_failure(const char* message) {
#ifdef _WIN32
  if (GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN)
    MessageBoxA(nullptr, message, "Sandsweep", MB_ICONERROR);
#endif
  for (const char* part : {"sandsweep: ", message, "\n"}) std::fputs(part, stderr);
}

}  // namespace sandsweep::cli
