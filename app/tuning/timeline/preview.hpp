#pragma once

#include <memory>
#include <optional>

#include "app/authoring/document/document.hpp"
#include "app/runtime/player.hpp"

namespace sandsweep {

// True if the same touches would move the same sand or water in both.
bool same_dig(const Document& a, const Document& b);

// The shipped player, kept in step with a document through its public calls.
class Preview {
 public:
  Preview(const Document& document, Backend backend, const gl::Api* api);

  // If that changes anything but the look, the player goes back to tick 0.
  void show(const Document& document);
  // Whether show() would redo so much of the canvas that it cannot follow a drag.
  [[nodiscard]] bool is_slow_to_show(const Document& document) const;
  // Keeps the dig, whatever else has changed.
  void show_look(const Document& document);
  // Makes a new player, at tick 0. If that throws, nothing has changed.
  void start_over(const Document& document, Backend backend, const gl::Api* api);

  // Why the document's pull could not be made. The bare pile then stands in for it.
  [[nodiscard]] const std::optional<Message>& fault() const { return fault_; }
  [[nodiscard]] bool can_draw() const { return api_ != nullptr; }
  Player& player() { return *player_; }
  [[nodiscard]] const Player& player() const { return *player_; }
  // Changes whenever the picture may have.
  [[nodiscard]] uint64_t revision() const { return earlier_revisions_ + player_->revision(); }

 private:
  [[nodiscard]] bool must_start_over(const Document& document) const;
  // `flat` is the document as it is painted.
  Preset scene_of(const Document& document, const Preset& flat);
  void show_pull(const Document& document);
  void follow_rarity_look(const Document& document);

  const gl::Api* api_ = nullptr;
  Document shown_;
  Preset flat_;  // As it is painted.
  std::optional<Message> fault_;
  std::unique_ptr<Player> player_;
  uint64_t earlier_revisions_ = 0;
};

// A document on the smaller canvas of sketch_of(), which stands in for the Preview during a large edit.
class SketchPreview {
 public:
  explicit SketchPreview(const gl::Api* api) : api_(api) {}

  // `stand_in` may be null. Otherwise it is already small, and takes the place of the layer at `index`.
  Preview& show(const Document& document, size_t index, const TiledMap* stand_in);

 private:
  struct SketchedLayer {
    TiledMap full;
    TiledMap sketch;
  };

  const gl::Api* api_;
  std::vector<SketchedLayer> layers_;
  std::optional<Preview> preview_;
};

}  // namespace sandsweep
