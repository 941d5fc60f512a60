#pragma once

#include <future>
#include <optional>
#include <string>
#include <vector>

namespace sandsweep::publish {

struct ToolResult {
  int status = -1;  // Negative if it did not exit by itself.
  std::string output;
};

// Starts a program from the PATH, without a shell. Nothing if it cannot be started, and always on Windows.
// `with_errors` adds standard error to the output.
std::optional<std::future<ToolResult>> start_tool(std::vector<std::string> command, bool with_errors);

}  // namespace sandsweep::publish
