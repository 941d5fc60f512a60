#include "app/tuning/timeline/preview.hpp"

#include <algorithm>

#include "app/authoring/document/played_pull.hpp"
#include "app/authoring/document/resize.hpp"
#include "app/authoring/jobs/threads.hpp"
#include "presets/format/banner/pull.hpp"

namespace sandsweep {
namespace {

Rect reach_of_changes(std::span<const Prize> before, std::span<const Prize> after, Size canvas) {
  Rect reach;
  for (size_t index = 0; index < std::max(before.size(), after.size()); ++index) {
    if (index < std::min(before.size(), after.size()) && before[index] == after[index]) continue;
    for (const std::span<const Prize> prizes : {before, after}) {
      if (index < prizes.size()) reach = reach.joined(sand::Terrain::reach_of(prizes[index], canvas));
    }
  }
  return reach;
}

}  // namespace

bool same_dig(const Document& a, const Document& b) {
  if (!same_simulation(a.settings, b.settings) || !same_pull(a, b)) return false;
  return !a.has_pile() ||
         (a.shown_prizes() == b.shown_prizes() && a.size() == b.size() && a.difference(b).empty());
}

Preview::Preview(const Document& document, Backend backend, const gl::Api* api) {
  start_over(document, backend, api);
}

void Preview::start_over(const Document& document, Backend backend, const gl::Api* api) {
  Preset flat = document.as_painted();
  fault_.reset();
  auto next = plays_pull(document)
                  ? std::make_unique<Player>(scene_of(document, flat), backend, api, background_threads())
                  : std::make_unique<Player>(flat, backend, api, background_threads());
  if (player_) earlier_revisions_ = revision() + 1;
  player_ = std::move(next);
  api_ = api;
  flat_ = std::move(flat);
  shown_ = document;
}

bool Preview::must_start_over(const Document& document) const {
  return document.size() != shown_.size() || !same_medium(document.settings, shown_.settings) ||
         has_floor(document.settings) != has_floor(shown_.settings);
}

bool Preview::is_slow_to_show(const Document& document) const {
  if (must_start_over(document)) return false;
  const Rect changed = document.difference(shown_).joined(
      reach_of_changes(flat_.prizes, document.shown_prizes(), document.size()));
  const bool new_physics =
      has_floor(document.settings) && !same_simulation(document.settings, shown_.settings);
  return needs_sketch(new_physics ? Rect::of(document.size()) : changed);
}

Preset Preview::scene_of(const Document& document, const Preset& flat) {
  fault_.reset();
  if (!plays_pull(document)) return flat;
  try {
    Preset scene = pulled(flat, won_prizes(document), document.pull.seed);
    // The scene's own payoff is the same, and can be changed without ending the dig.
    if (scene.prizes.size() == 1) scene.prizes[0].payoff = nullptr;
    return scene;
  } catch (const InputError& error) {
    fault_ = error.message();
    return flat;
  }
}

// Also for the step from a pull back to the bare pile.
void Preview::show_pull(const Document& document) {
  if (const Rect changed = document.difference(shown_); !changed.empty()) document.flatten(changed, flat_);
  flat_.settings = document.settings;
  flat_.prizes = document.shown_prizes();
  flat_.banner = document.banner;
  same_dig(document, shown_) ? follow_rarity_look(document) : player_->set_scene(scene_of(document, flat_));
  shown_ = document;
}

void Preview::follow_rarity_look(const Document& document) {
  const Settings wanted = played_settings(document);
  Settings settings = player_->settings();
  format_of(settings).copy_look(wanted, settings);
  settings.payoff = wanted.payoff;
  if (settings != player_->settings()) player_->set_settings(settings);
}

void Preview::show(const Document& document) {
  if (document == shown_ && same_pull(document, shown_)) return;
  if (must_start_over(document)) return start_over(document, player_->backend(), api_);
  if (plays_pull(document) || plays_pull(shown_)) return show_pull(document);

  Rect changed = document.has_pile() ? document.difference(shown_) : Rect();
  if (!changed.empty()) document.flatten(changed, flat_);
  const bool new_physics = !same_simulation(document.settings, shown_.settings);
  if (document.settings != shown_.settings) player_->set_settings(flat_.settings = document.settings);
  if (const std::vector<Prize> prizes = document.shown_prizes(); prizes != flat_.prizes) {
    if (has_floor(document.settings))
      changed = changed.joined(reach_of_changes(flat_.prizes, prizes, document.size()));
    player_->set_prizes(flat_.prizes = prizes);
  }
  if (!changed.empty() || (new_physics && has_floor(document.settings))) player_->set_pile(flat_, changed);
  shown_ = document;
}

void Preview::show_look(const Document& document) {
  if (!same_medium(document.settings, shown_.settings)) return;
  if (plays_pull(shown_)) {
    if (document != shown_ && same_dig(document, shown_)) show_pull(document);
    return;
  }
  format_of(shown_.settings).copy_look(document.settings, shown_.settings);
  shown_.settings.payoff = document.settings.payoff;
  // With nothing over them, prizes are only part of the picture.
  if (!document.has_pile() && document.shown_prizes() != flat_.prizes) {
    shown_.prizes = document.prizes;
    shown_.prize_tags = document.prize_tags;
    player_->set_prizes(flat_.prizes = document.shown_prizes());
  }
  if (shown_.settings != flat_.settings) player_->set_settings(flat_.settings = shown_.settings);
}

Preview& SketchPreview::show(const Document& document, size_t index, const TiledMap* stand_in) {
  Document sketch = document;
  layers_.resize(document.layers.size());
  for (size_t i = 0; i < layers_.size(); ++i) {
    const TiledMap& full = document.layers[i].thickness;
    if (layers_[i].full != full) layers_[i] = {full, sketch_of(full)};
    sketch.layers[i].thickness = stand_in != nullptr && i == index ? *stand_in : layers_[i].sketch;
  }
  if (!preview_) preview_.emplace(sketch, Backend::kCpu, api_);
  preview_->show(sketch);
  return *preview_;
}

}  // namespace sandsweep
