#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "app/authoring/jobs/job_control.hpp"

namespace sandsweep::publish {

struct ToolResult {
  int status = -1;  // Negative if it did not exit by itself.
  std::string output;
};

// A program from the PATH, started without a shell. It is ended if it outlives this.
class Tool {
 public:
  // Null if it cannot be started. `with_errors` adds standard error to the output.
  static std::unique_ptr<Tool> start(std::vector<std::string> command, bool with_errors);
  virtual ~Tool() = default;

  // To its standard input. False if it has stopped reading, or the job is cancelled. The process must survive
  // SIGPIPE.
  virtual bool feed(std::string_view bytes, const JobControl& control) = 0;
  // Ends its input and waits for it, or ends it once the job is cancelled. Call it once.
  virtual ToolResult wait(const JobControl& control) = 0;
};

// The same for one that takes no input: the result is its wait(), or empty.
using RunningTool = std::function<ToolResult(const JobControl&)>;
inline RunningTool start_tool(std::vector<std::string> command, bool with_errors) {
  const std::shared_ptr<Tool> tool = Tool::start(std::move(command), with_errors);
  return tool ? RunningTool([tool](const JobControl& control) { return tool->wait(control); }) : nullptr;
}

}  // namespace sandsweep::publish
