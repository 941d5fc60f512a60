#pragma once

#include <optional>
#include <string>
#include <vector>

namespace sandsweep::ports {

struct ToolResult {
  bool succeeded = false;
  std::string output;  // Standard output and standard error.
};

// Runs a program from the PATH, without a shell. Nothing if it cannot be started.
std::optional<ToolResult> run_tool(std::vector<std::string> command);

}  // namespace sandsweep::ports
