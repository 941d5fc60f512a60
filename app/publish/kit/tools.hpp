#pragma once

#include <functional>
#include <string>
#include <vector>

#include "app/authoring/jobs/job_control.hpp"

namespace sandsweep::publish {

struct ToolResult {
  int status = -1;  // Negative if it did not exit by itself.
  std::string output;
};

// Waits for a program that has been started, or ends it once the job is cancelled. Call it once.
using RunningTool = std::function<ToolResult(const JobControl&)>;

// Starts a program from the PATH, without a shell. Empty if it cannot be started, and always on Windows.
// `with_errors` adds standard error to the output.
RunningTool start_tool(std::vector<std::string> command, bool with_errors);

}  // namespace sandsweep::publish
