#include "app/document/history.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace sandsweep {
namespace {

size_t image_bytes_beyond(const Document& document, const Document& earlier) {
  const auto images_of = [](const Document& of) {
    std::set<const Image*> images;
    for (const Prize& prize : of.prizes) images.insert(prize.image.get());
    for (const TextureSetting& texture : texture_table())
      images.insert((of.settings.look.*texture.image).get());
    return images;
  };
  const std::set<const Image*> shared = images_of(earlier);
  size_t bytes = 0;
  for (const Image* image : images_of(document)) {
    if (image != nullptr && !shared.contains(image)) bytes += image->values().size_bytes();
  }
  return bytes;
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
  return bytes + image_bytes_beyond(document, earlier);
}

}  // namespace

History::History(Document document, size_t budget_bytes)
    : draft_(std::move(document)), budget_bytes_(budget_bytes) {
  steps_.push_back({"Open", draft_});
}

void History::commit(std::string label) {
  if (!has_draft()) return;
  steps_.resize(position_ + 1);
  steps_.push_back({std::move(label), draft_, bytes_beyond(draft_, steps_.back().document)});
  while (steps_.size() > 2 && bytes() > budget_bytes_) steps_.pop_front();
  position_ = steps_.size() - 1;
}

void History::go_to(size_t position) {
  draft_ = steps_.at(position).document;
  position_ = position;
}

size_t History::bytes() const {
  size_t total = 0;
  for (const Step& step : steps_) total += step.bytes;
  return total;
}

}  // namespace sandsweep
