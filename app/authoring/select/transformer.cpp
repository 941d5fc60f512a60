#include "app/authoring/select/transformer.hpp"

#include "app/authoring/document/resize.hpp"
#include "app/authoring/select/warp.hpp"

namespace sandsweep {

bool Transformer::current() const {
  return session_ && session_->layer == workspace_.layer() &&
         session_->document_left == workspace_.document() &&
         session_->selection_left == workspace_.selection();
}

bool Transformer::take_up() {
  if (!current()) {
    const Layer& layer = workspace_.document().layers[workspace_.layer()];
    const Selection& selection = workspace_.selection();
    const TiledMap lifted = selection.part_of(layer.thickness);
    const Rect painted = layer.visible ? painted_bounds(lifted) : Rect();
    const Framing framing =
        Framing::around(selection.empty() || painted.empty() ? painted : selection.bounds());
    session_ = {
        workspace_.layer(),    lifted,   selection.rest_of(layer.thickness), selection, framing, framing,
        workspace_.document(), selection};
  }
  return session_->untouched.size.x > 0;
}

void Transformer::set(const Framing& framing, const char* label) {
  Session& session = *session_;
  session.sketch.reset();
  if (framing == session.framing) return;
  // Either way this ends the draft: another's stays as a step of its own, and this one's is taken back.
  workspace_.commit();
  if (session.framing != session.untouched) workspace_.history().retract();
  session.framing = framing;
  if (framing != session.untouched) {
    Layer& layer = workspace_.edit(label).layers[session.layer];
    layer.thickness = session.rest;
    add_warped(session.lifted, framing, layer.thickness);
    // A reload would put it back.
    layer.link.reset();
    workspace_.select(label, carried(session.selection, framing));
  }
  session.document_left = workspace_.document();
  session.selection_left = workspace_.selection();
}

void Transformer::aim(const Framing& framing) {
  Session& session = *session_;
  if (framing == this->framing()) return;
  const Size canvas = session.lifted.size();
  if (!session.sketch) {
    const Rect changes = framing.bounds().joined(session.framing.bounds()).clipped(Rect::of(canvas));
    if (!needs_sketch(changes)) return set(framing);
    session.sketch = {.lifted = sketch_of(session.lifted), .rest = sketch_of(session.rest)};
  }
  Sketch& sketch = *session.sketch;
  Framing reduced = sketch.framing = framing;
  for (glm::dvec2* lengths : {&reduced.origin, &reduced.size, &reduced.shift})
    *lengths /= sketch_step(canvas);
  sketch.layer = sketch.rest;
  add_warped(sketch.lifted, reduced, sketch.layer);
}

const TiledMap* Transformer::sketch() const {
  return session_ && session_->sketch && current() ? &session_->sketch->layer : nullptr;
}

void Transformer::settle() {
  // A copy, since set() drops the sketch that holds it.
  if (sketch() != nullptr) set(Framing(framing()));
}

void Transformer::apply() {
  settle();
  if (changed()) workspace_.commit();
  session_.reset();
}

void Transformer::cancel() {
  if (changed()) set(session_->untouched);
  session_.reset();
}

}  // namespace sandsweep
