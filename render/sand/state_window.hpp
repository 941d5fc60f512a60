#pragma once

#include "render/sand/state_texture.hpp"

namespace sandsweep::sand {

// Lets the changed parts of a CPU solver's state pass through one small texture. They go in bands, packed on
// shelves; when those are full, they must be read before the next round overwrites them.
class StateWindow {
 public:
  struct Piece {
    Rect texels;  // Of the canvas.
    Rect read;    // The same, with a rim of neighbours.
    Point at;     // Where that lies in the texture.

    [[nodiscard]] bool starts_round() const { return at.x == 0 && at.y == 0; }
  };

  StateWindow(const gl::Api& api, Size canvas, int rim)
      : canvas_(canvas),
        rim_(rim),
        texture_(api, size_for(canvas, rim), kStateFormat),
        band_({texture_.size().width, kRows + 2 * rim}) {}

  // `tiles`, and their neighbours within the rim.
  [[nodiscard]] TileMask reached_by(const TileMask& tiles) const {
    TileMask reached;
    tiles.for_each_tight_rect(canvas_, [&](const Rect& rect) { reached.add(with_rim(rect)); });
    return reached;
  }

  template <typename Visit>
  void for_each_piece(const TileMask& reached, const Visit& visit) const {
    const Size room = texture_.size();
    const int widest = room.width == canvas_.width ? room.width : room.width - 2 * rim_;
    Point at{};
    for_each_band(reached.tightened(Rect::of(canvas_)), kRows, [&](const Rect& rows) {
      const Rect band = reached.tightened(rows);
      if (band.empty()) return;
      for (int left = band.left; left < band.right; left += widest) {
        const Rect texels{left, band.top, std::min(left + widest, band.right), band.bottom};
        const Rect read = with_rim(texels);
        if (at.x + read.width() > room.width) at = {0, at.y + kRows + 2 * rim_};
        if (at.y + read.height() > room.height) at = {};
        visit(Piece{texels, read, at});
        at.x += read.width();
      }
    });
  }

  [[nodiscard]] const gl::Texture& texture() const { return texture_; }
  // The texture must be bound. It never allocates.
  void upload(PlaneSource& solver, const Piece& piece) {
    solver.read(piece.read, band_);
    const auto [x, y] = piece.at;
    texture_.upload_to_bound({x, y, x + piece.read.width(), y + piece.read.height()}, band_.row(0));
  }

 private:
  // Enough for one round under a brush that is 12 texels a tick fast, and for few calls.
  static constexpr int kWidth = 512;
  static constexpr int kRows = 80;
  static constexpr int kShelves = 3;

  static Size size_for(Size canvas, int rim) {
    return {std::min(canvas.width, kWidth),
            std::min((canvas.height + kRows - 1) / kRows, kShelves) * (kRows + 2 * rim)};
  }
  [[nodiscard]] Rect with_rim(const Rect& rect) const {
    return rect.grown({rim_, rim_}).clipped(Rect::of(canvas_));
  }

  Size canvas_;
  int rim_;
  gl::Texture texture_;
  ChangingPlanes band_;
};

}  // namespace sandsweep::sand
