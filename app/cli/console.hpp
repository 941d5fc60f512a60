#pragma once

namespace sandsweep::cli {

#ifdef _WIN32
// While it lives, the process has what the program expects: UTF-8 output with plain line ends, and the user's
// language in LANG. Arguments and the environment are UTF-8 through app/package/windows.manifest.
class Console {
 public:
  Console();
  Console(const Console&) = delete;
  Console& operator=(const Console&) = delete;
  ~Console();

 private:
  unsigned code_page_;
};
#else
class [[maybe_unused]] Console {};
#endif

// Says why the program ends: on standard error, or in a message box if it has none.
void say_failure(const char* message);

}  // namespace sandsweep::cli
