#include "app/tuning/timeline/preview.hpp"
#include "app/authoring/jobs/threads.hpp"

#include <algorithm>

namespace sandsweep {

bool same_dig(const Document& a, const Document& b) {
  if (!same_simulation(a.settings, b.settings)) return false;
  return !a.has_pile() ||
         (a.shown_prizes() == b.shown_prizes() && a.size() == b.size() && a.difference(b).empty());
}

Preview::Preview(const Document& document, Backend backend, const gl::Api* api) {
  start_over(document, backend, api);
}

void Preview::start_over(const Document& document, Backend backend, const gl::Api* api) {
  Preset flat = document.to_preset();
  auto next = std::make_unique<Player>(flat, backend, api, background_threads());
  if (player_) earlier_revisions_ = revision() + 1;
  player_ = std::move(next);
  api_ = api;
  flat_ = std::move(flat);
  shown_ = document;
}

void Preview::show(const Document& document) {
  if (document == shown_) return;
  if (document.size() != shown_.size() || !same_medium(document.settings, shown_.settings)) {
    start_over(document, player_->backend(), api_);
  } else {
    if (const Rect changed = document.difference(shown_); !changed.empty() && document.has_pile()) {
      document.flatten(changed, flat_);
      player_->set_thickness(flat_.thickness, changed);
    }
    if (document.shown_prizes() != flat_.prizes) player_->set_prizes(flat_.prizes = document.shown_prizes());
    if (document.settings != flat_.settings) player_->set_settings(flat_.settings = document.settings);
  }
  shown_ = document;
}

void Preview::show_look(const Document& document) {
  if (!same_medium(document.settings, shown_.settings)) return;
  format_of(shown_.settings).copy_look(document.settings, shown_.settings);
  // With nothing over them, prizes are only part of the picture.
  if (!document.has_pile() && document.shown_prizes() != flat_.prizes) {
    shown_.prizes = document.prizes;
    shown_.prize_tags = document.prize_tags;
    player_->set_prizes(flat_.prizes = document.shown_prizes());
  }
  if (shown_.settings != flat_.settings) player_->set_settings(flat_.settings = shown_.settings);
}

}  // namespace sandsweep
