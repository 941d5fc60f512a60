#include "app/authoring/paint/painter.hpp"

#include <algorithm>
#include <cmath>

namespace sandsweep {

Painter::Painter(Workspace& workspace)
    : workspace_(workspace),
      for_layers_{builtin_brushes().front(), plain_brushes()[0]},
      for_heights_{plain_brushes()[1], plain_brushes()[2]} {}

std::span<const Brush> Painter::plain_brushes() {
  static const Brush kBrushes[] = {
      {.name = "Eraser", .mode = PaintMode::kSubtract, .size = 48, .flow = 1, .hardness = 0.4},
      {.name = "Emboss", .size = 10, .flow = 1, .opacity = 0.2, .hardness = 0.3},
      // At the usual relief, its groove holds sand.
      {.name = "Engrave",
       .mode = PaintMode::kSubtract,
       .size = 7,
       .flow = 1,
       .opacity = 0.6,
       .hardness = 0.4}};
  return kBrushes;
}

void Painter::choose(const Brush& brush) {
  if (tool != Tool::kEraser) tool = Tool::kBrush;
  this->brush() = brush;
  kit().eraser.mode = PaintMode::kSubtract;
}

void Painter::swap_mode() {
  PaintMode& mode = kit().brush.mode;
  if (tool == Tool::kBrush) mode = mode == PaintMode::kAdd ? PaintMode::kSubtract : PaintMode::kAdd;
  tool = Tool::kBrush;
}

void Painter::step_size(int direction) {
  Brush& current = brush();
  const double step = std::max(std::round(current.size / (direction > 0 ? 6 : 7)), 1.0);
  current.size += direction * step;
  current = within_ranges(current);
}

bool Painter::can_sculpt() const {
  const Document& document = workspace_.document();
  return has_floor(document.settings) && !document.prizes.empty() &&
         !document.prize_tags.at(workspace_.prize()).hidden;
}

bool Painter::begin(const PenSample& sample, bool eraser_end, bool from_last) {
  end();
  layer_ = workspace_.layer();
  const Document& document = workspace_.document();
  if (sculpting ? !can_sculpt() : !document.layers[layer_].visible) return false;

  workspace_.commit();
  const bool erasing = eraser_end || tool == Tool::kEraser;
  const Brush& used = erasing ? kit().eraser : kit().brush;
  label_ = erasing ? "Eraser" : used.name;
  pours_ = used.pours();
  StrokeOptions options{.seed = ++strokes_,
                        .symmetry = symmetry,
                        .repose = format_of(document.settings).repose(document.settings)};
  if (sculpting) {
    label_ = "Paint the height";
    sheet_.emplace(document.prizes[workspace_.prize()], document.size());
    options.selection = sheet_->fitted(workspace_.selection());
    if (options.selection.empty() && !workspace_.selection().empty()) {
      sheet_.reset();
      return true;
    }
    stroke_.emplace(sheet_->fitted(used), sheet_->map(), options);
  } else {
    options.selection = workspace_.selection();
    stroke_.emplace(used, document.layers[layer_].thickness, options);
  }
  if (from_last && last_) add({last_->at, sample.pressure, sample.tilt, sample.seconds});
  move(sample);
  return true;
}

void Painter::add(const PenSample& sample) {
  stroke_->add(sheet_ ? sheet_->fitted(sample) : sample, target());
}

void Painter::follow_sheet() {
  if (std::shared_ptr<const ThicknessMap> height = sheet_ ? sheet_->take_change() : nullptr)
    workspace_.edit(label_).prizes[workspace_.prize()].height = std::move(height);
}

void Painter::move(const PenSample& sample) {
  if (!stroke_) return;
  add(sample);
  follow_sheet();
  last_ = sample;
}

void Painter::hold(double seconds) {
  if (pouring() && last_) move({last_->at, last_->pressure, last_->tilt, std::max(seconds, last_->seconds)});
}

void Painter::cancel() {
  if (!stroke_) return;
  stroke_.reset();
  sheet_.reset();
  workspace_.history().go_to(workspace_.history().position());
}

void Painter::end() {
  if (!stroke_) return;
  stroke_->finish(target());
  stroke_.reset();
  follow_sheet();
  // A reload would wipe out the stroke.
  if (!sheet_ && workspace_.history().has_draft()) workspace_.edit(label_).layers[layer_].link.reset();
  sheet_.reset();
  workspace_.commit();
}

}  // namespace sandsweep
