#pragma once

#include <map>

#include "app/authoring/saving/content.hpp"
#include "app/authoring/saving/staging.hpp"

namespace sandsweep {

struct OutputFile {
  Path name;
  Content content = Content::kUnknown;  // Unknown may replace anything.
  Path rewrites;                        // The one input that it may replace, if any.
};

// A folder that one job fills, and that may also hold other people's files.
struct OutputFolder {
  Path name;
  // The job's own, named as `name / ...`. Each is written, or else removed as stale. The job may also write
  // under names that are free.
  std::vector<OutputFile> files;
};

// The one way for a command or an export to write: protect() its inputs, plan() before any long work,
// write(), and commit(). Until then nothing has changed, and destroying it leaves nothing. Its calls throw
// FileError, and may come from any one thread at a time.
class Outputs {
 public:
  void protect(const std::vector<Path>& inputs);

  // Call once. It refuses an output that cannot be written, is an input or another output under any name,
  // has a name that promises another format, or would replace a file of another kind.
  void plan(const std::vector<OutputFile>& files, const std::vector<OutputFolder>& folders = {});

  // `name` is a planned file's, or lies in a planned folder.
  void write(const Path& name, std::string_view bytes);
  // A folder for what other programs write on the way to `name`.
  Path workshop(const Path& name);

  // If this fails, or `confirm` throws, every earlier file is as it was.
  void commit(const std::function<void()>& confirm = {});

 private:
  struct Planned {
    Destination to;
    bool stale = false;  // It is in a folder, and has not been written.
  };

  void admit(const OutputFile& output, const Destination& to);
  void require_not_input(const Destination& to, const Path& rewrites) const;
  [[nodiscard]] Destination destination_of(const Path& name) const;

  std::vector<Path> inputs_;
  std::multimap<uintmax_t, Path> inputs_by_size_;  // A banner has thousands of inputs and of outputs.
  std::map<Path, Planned> planned_;
  std::vector<Path> folders_;
  Staging staging_;
};

}  // namespace sandsweep
