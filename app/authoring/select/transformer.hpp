#pragma once

#include <optional>

#include "app/authoring/document/workspace.hpp"
#include "app/authoring/select/framing.hpp"

namespace sandsweep {

// Moves, scales and turns the current layer, or what is selected of it, and the selection with it. Each
// change starts again from the untouched layer, and replaces the undo step that the change before made. So
// between drags the document is as it is shown, and whatever else edits, saves or undoes it simply ends the
// transform.
class Transformer {
 public:
  explicit Transformer(Workspace& workspace) : workspace_(workspace) {}

  // Goes on with the transform in progress, or else starts one. False if the layer is hidden, or if there is
  // nothing on it to move.
  bool take_up();
  // These three need take_up() to have succeeded since anything else was edited.
  [[nodiscard]] const Framing& framing() const {
    return session_->sketch ? session_->sketch->framing : session_->framing;
  }
  // The workspace is left to commit it.
  void set(const Framing& framing, const char* label = "Transform");
  // Like set(), for a drag. If too much would change to keep up with it, only sketch() does, until settle().
  void aim(const Framing& framing);
  // What the layer is about to be, at the size of sketch_of(). Null if the document is up to date.
  [[nodiscard]] const TiledMap* sketch() const;
  void settle();

  // False once something else has been done.
  [[nodiscard]] bool current() const;
  void apply();
  void cancel();

 private:
  struct Sketch {
    TiledMap lifted;
    TiledMap rest;
    Framing framing;
    TiledMap layer;
  };
  struct Session {
    size_t layer = 0;
    TiledMap lifted;
    TiledMap rest;
    Selection selection;
    Framing untouched;
    Framing framing;
    // As this left them. If either differs, something else has been done.
    Document document_left;
    Selection selection_left;
    std::optional<Sketch> sketch{};
  };

  // True while a change can still be cancelled.
  [[nodiscard]] bool changed() const { return current() && session_->framing != session_->untouched; }

  Workspace& workspace_;
  std::optional<Session> session_;
};

}  // namespace sandsweep
