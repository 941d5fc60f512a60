#pragma once

#include <map>

#include "app/authoring/document/document.hpp"
#include "app/authoring/jobs/job.hpp"
#include "app/tuning/feel/study.hpp"

namespace sandsweep::editor {

// Keeps the simulated players' results, and the named takes', in step with a sand document. A quick estimate
// on a small canvas comes first, and the result at full size once the designer pauses.
class FeelReadings {
 public:
  struct Reading {
    feel::Study study;
    Image heat_map;
    Warnings warnings;
    bool estimate = false;
  };

  // Call in each frame that shows them. Returns true if reading() is new. Throws what a job threw.
  bool follow(const Document& document, double now);
  // Drops the work in hand. follow() takes it up again.
  void cancel();
  // Keeps the work in hand, but makes it wait.
  void hold(bool held) {
    models_.hold(held);
    replays_.hold(held);
  }

  [[nodiscard]] const std::optional<Reading>& reading() const { return reading_; }
  // Null until it has been replayed.
  [[nodiscard]] const feel::Dig* dig_of(const NamedTake& take) const;
  // The reading is of an earlier document.
  [[nodiscard]] bool stale() const { return stage_ == Stage::kEstimate; }
  [[nodiscard]] bool busy() const { return stage_ != Stage::kDone || replays_.running(); }
  [[nodiscard]] double done() const { return models_.done(); }

 private:
  enum class Stage : uint8_t { kEstimate, kFullSize, kDone };
  using TakeDigs = std::map<std::shared_ptr<const Gesture>, feel::Dig>;

  bool follow_models(const Document& document, double now);
  void follow_takes(const Document& document);

  std::optional<Document> document_;
  double changed_at_ = 0;
  Stage stage_ = Stage::kEstimate;
  std::optional<Reading> reading_;
  TakeDigs takes_;
  Job<Reading> models_;
  Job<TakeDigs> replays_;
};

}  // namespace sandsweep::editor
