#include "app/studio/preview.hpp"

namespace sandsweep {

bool same_dig(const Document& a, const Document& b) {
  return a.settings.physics == b.settings.physics && a.prizes == b.prizes && a.size() == b.size() &&
         a.difference(b).empty();
}

Preview::Preview(const Document& document, Backend backend, const gl::Api* api)
    : api_(api), shown_(document), flat_(document.to_preset()) {
  set_backend(backend);
}

void Preview::set_backend(Backend backend) {
  auto next = std::make_unique<Player>(flat_, backend, api_);
  if (player_) earlier_revisions_ = revision() + 1;
  player_ = std::move(next);
}

void Preview::show(const Document& document) {
  if (document == shown_) return;
  if (document.size() != shown_.size()) {
    flat_ = document.to_preset();
    set_backend(player_->backend());
  } else {
    if (const Rect changed = document.difference(shown_); !changed.empty()) {
      document.flatten(changed, flat_.thickness);
      player_->set_thickness(flat_.thickness, changed);
    }
    if (document.prizes != flat_.prizes) player_->set_prizes(flat_.prizes = document.prizes);
    if (document.settings != flat_.settings) player_->set_settings(flat_.settings = document.settings);
  }
  shown_ = document;
}

void Preview::show_look(const sand::Look& look) {
  if (look == flat_.settings.look) return;
  shown_.settings.look = flat_.settings.look = look;
  player_->set_settings(flat_.settings);
}

}  // namespace sandsweep
