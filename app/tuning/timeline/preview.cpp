#include "app/tuning/timeline/preview.hpp"
#include "app/runtime/threads.hpp"

#include <algorithm>

namespace sandsweep {
namespace {

bool same_kind(const Document& a, const Document& b) {
  return a.settings.water.has_value() == b.settings.water.has_value();
}

}  // namespace

bool same_dig(const Document& a, const Document& b) {
  if (!same_kind(a, b)) return false;
  if (a.settings.water) return a.settings.water->physics == b.settings.water->physics;
  return a.settings.physics == b.settings.physics && a.settings.reveal == b.settings.reveal &&
         a.prizes == b.prizes && a.size() == b.size() && a.difference(b).empty();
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
  if (document.size() != shown_.size() || !same_kind(document, shown_)) {
    start_over(document, player_->backend(), api_);
  } else {
    if (const Rect changed = document.difference(shown_); !changed.empty() && !document.settings.water) {
      document.flatten(changed, flat_.thickness);
      player_->set_thickness(flat_.thickness, changed);
    }
    if (document.prizes != flat_.prizes) player_->set_prizes(flat_.prizes = document.prizes);
    if (document.settings != flat_.settings) player_->set_settings(flat_.settings = document.settings);
  }
  shown_ = document;
}

void Preview::show_look(const Document& document) {
  if (!same_kind(document, shown_)) return;
  shown_.settings.look = document.settings.look;
  if (shown_.settings.water) {
    shown_.settings.water->look = document.settings.water->look;
    if (document.prizes != flat_.prizes) player_->set_prizes(flat_.prizes = shown_.prizes = document.prizes);
  }
  if (shown_.settings != flat_.settings) player_->set_settings(flat_.settings = shown_.settings);
}

}  // namespace sandsweep
