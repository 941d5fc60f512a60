#pragma once

namespace sandsweep::cli {

// While it lives, the process has what the program expects. On Windows that is UTF-8 output with plain line
// ends, and the user's language in LANG; arguments and the environment are UTF-8 through
// app/package/windows.manifest. Elsewhere it is that no file takes the number of a closed standard stream.
class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
#ifdef _WIN32
  ~Console();

 private:
  unsigned code_page_;
#endif
};

bool errors_go_to_terminal();

// Says why the program ends: on standard error, or in a message box if it has none.
void say_failure(const char* message);

}  // namespace sandsweep::cli
