#include "app/authoring/document/history.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "app/authoring/document/banner_edits.hpp"

namespace sandsweep {
namespace {

// The size of each picture, mask, clip, take and pool, by its address.
std::map<const void*, size_t> shared_parts(const Document& document) {
  std::map<const void*, size_t> parts;
  const auto add = [&](const auto& grid) {
    if (grid) parts[grid.get()] = grid->values().size_bytes();
  };
  for (const Prize& prize : document.prizes) {
    add(prize.image);
    add(prize.mask);
    add(prize.height);
    add(prize.finishes);
  }
  for (const std::shared_ptr<const Clip>& clip : document.clips)
    parts[clip.get()] = clip ? clip->bytes.size() : 0;
  for (const TextureSetting& texture : format_of(document.settings).textures())
    add(texture.of(document.settings));
  for (const NamedTake& take : document.takes)
    parts[take.gesture.get()] = std::span(*take.gesture).size_bytes();
  if (document.pool) {
    size_t& list = parts[document.pool.get()];
    for (const PoolEntry& entry : document.pool->entries) {
      list += sizeof entry + entry.id.size() + entry.solved.size();
      parts[entry.art.get()] = bytes_of(*entry.art);
    }
  }
  return parts;
}

size_t bytes_beyond(const Document& document, const Document& earlier) {
  size_t bytes = sizeof(History::Step) + document.layers.size() * sizeof(Layer);
  for (const Layer& layer : document.layers) {
    // Layers can be reordered, so any earlier one may be the one that it shares with.
    size_t least = SIZE_MAX;
    for (const Layer& other : earlier.layers)
      least = std::min(least, layer.thickness.bytes_beyond(other.thickness));
    bytes += least;
  }
  const std::map<const void*, size_t> held = shared_parts(earlier);
  for (const auto& [address, size] : shared_parts(document)) bytes += held.contains(address) ? 0 : size;
  return bytes;
}

}  // namespace

History::History(Document document, size_t budget_bytes)
    : draft_(std::move(document)), budget_bytes_(budget_bytes) {
  steps_.push_back({"Open", draft_});
}

const Selection& History::selection() const {
  static const Selection kNone;
  return selection_.shape().size() == draft_.size() ? selection_ : kNone;
}

void History::commit(std::string label) {
  selection_ = selection();
  if (!has_draft()) return;
  steps_.resize(position_ + 1);
  const size_t added =
      bytes_beyond(draft_, steps_.back().document) + selection_.bytes_beyond(steps_.back().selection);
  steps_.push_back({std::move(label), draft_, added, selection_});
  steps_.back().document.pull = {};
  while (steps_.size() > 2 && bytes() > budget_bytes_) steps_.pop_front();
  position_ = steps_.size() - 1;
}

void History::go_to(size_t position) {
  PlayedPull pull = draft_.pull;
  draft_ = steps_.at(position).document;
  draft_.pull = std::move(pull);
  selection_ = steps_[position].selection;
  position_ = position;
}

void History::retract() {
  undo();
  steps_.resize(position_ + 1);
}

size_t History::bytes() const {
  size_t total = 0;
  for (const Step& step : steps_) total += step.bytes;
  return total;
}

}  // namespace sandsweep
