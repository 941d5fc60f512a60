#include "app/editor/file_writer.hpp"

#include <utility>

namespace sandsweep::editor {

void FileWriter::write(const char* failure, const std::function<Warnings()>& work,
                       const std::function<void(const Warnings&)>& done) {
  when_free([=, this] {
    failure_ = failure;
    done_ = done;
    job_.start([work](JobControl& /*control*/) { return work(); });
  });
}

void FileWriter::when_free(std::function<void()> step) {
  if (job_.running() || (!waiting_.empty() && !taking_turn_)) {
    waiting_.push_back(std::move(step));
  } else {
    step();
  }
}

bool FileWriter::update() {
  if (!busy() || !job_.ends_within(0)) return false;
  dialogs_.attempt(failure_, [this](Warnings& /*warnings*/) {
    // It must not go on saying that the file is being written, if that failed.
    if (job_.running()) dialogs_.notify("");
    if (const std::optional<Warnings> warnings = job_.finish()) std::exchange(done_, nullptr)(*warnings);
  });
  while (busy() && !job_.running()) {
    const std::function<void()> step = std::move(waiting_.front());
    waiting_.pop_front();
    taking_turn_ = true;
    step();
    taking_turn_ = false;
  }
  return true;
}

}  // namespace sandsweep::editor
