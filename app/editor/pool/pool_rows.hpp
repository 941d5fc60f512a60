#pragma once

#include <map>

#include "app/authoring/document/document.hpp"
#include "app/authoring/jobs/job.hpp"
#include "app/tuning/pool/reading.hpp"

namespace sandsweep::editor {

struct PoolRow {
  const PoolEntry* entry = nullptr;
  size_t rarity = 0;
  std::optional<feel::Target> target{};
  std::optional<tuning::PrizeReading> reading{};
  bool stale = false;  // Something that the reading depends on has changed since.
  bool solved = false;

  [[nodiscard]] int flag_count() const;
};

// From a job that is still running.
struct ArrivedReadings {
  std::map<std::string, tuning::PrizeReading> by_id;
  bool solved = false;  // Or only measured.
};

// The pool's prizes with their readings. Which of those still hold is found in the background, since that
// reads every picture.
class PoolRows {
 public:
  // Call in each frame that shows them, for a banner. Nothing is checked while the user is `busy`.
  void follow(const Document& document, const ArrivedReadings& arrived, bool busy);

  // In the pool's order.
  [[nodiscard]] const std::vector<PoolRow>& all() const { return rows_; }
  // Null if there is none.
  [[nodiscard]] const PoolRow* find(std::string_view id) const;
  // Changes whenever the rows do.
  [[nodiscard]] uint64_t revision() const { return revision_; }
  // Until this is false, `stale` and `solved` may be those of an earlier document.
  [[nodiscard]] bool checking() const { return checking_; }

 private:
  struct Verdict {
    std::string of_reading;
    bool stale = false;
    bool solved = false;
  };
  using Verdicts = std::map<std::string, Verdict>;

  static Verdicts judge(const Document& document, const JobControl& control);
  void rebuild(const Document& document, const ArrivedReadings& arrived);

  std::shared_ptr<const BannerRules> rules_;
  std::shared_ptr<const Pool> pool_;
  size_t arrived_ = 0;
  std::vector<PoolRow> rows_;
  uint64_t revision_ = 0;
  std::optional<Document> checked_;
  Verdicts verdicts_;
  bool checking_ = false;
  Job<Verdicts> check_;
};

enum class PoolColumn : uint8_t { kName, kRarity, kSwipes, kSpread, kFlags };

struct PoolQuery {
  std::string text;    // A part of the id, in either case.
  std::string rarity;  // Empty for any.
  bool flagged_only = false;
  PoolColumn sort = PoolColumn::kRarity;
  bool descending = false;

  bool operator==(const PoolQuery&) const = default;
};

// Indices into `rows`. Those with nothing in the sorted column come last, either way.
std::vector<size_t> rows_for(std::span<const PoolRow> rows, const PoolQuery& query);

}  // namespace sandsweep::editor
