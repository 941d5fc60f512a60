#pragma once

#include "app/editor/pool/pool_choice.hpp"
#include "app/editor/pool/pool_rows.hpp"
#include "app/editor/pool/pool_thumbnails.hpp"

namespace sandsweep::editor {

// The filters, the headings and a row for each prize. Only the rows in sight are drawn.
class PoolTable {
 public:
  PoolTable(const Workspace& workspace, const PoolRows& rows, PoolChoice& choice, PoolThumbnails& thumbnails)
      : workspace_(workspace), rows_(rows), choice_(choice), thumbnails_(thumbnails) {}

  void on_opened() { query_ = {}; }
  // Call whenever the rows may have changed.
  void follow_rows();
  // It leaves `footer` pixels free below.
  void draw(float footer);

  // Those that pass the filters, in the table's order.
  [[nodiscard]] std::vector<PoolEntry> shown() const;
  [[nodiscard]] size_t shown_count() const { return order_.size(); }
  // Chooses the prize below the current one, or above it.
  void step(int direction);
  // Chooses the nearest that is not selected, before those are removed.
  void step_off_selection();

 private:
  [[nodiscard]] const PoolRow& row_at(size_t place) const { return rows_.all()[order_[place]]; }
  // Past the end if it is not in the table.
  [[nodiscard]] size_t current_place() const;
  void draw_filters();
  void draw_headings(float width);
  void draw_rows();
  void draw_row(size_t place);
  void click(size_t place);

  const Workspace& workspace_;
  const PoolRows& rows_;
  PoolChoice& choice_;
  PoolThumbnails& thumbnails_;
  PoolQuery query_;
  PoolQuery ordered_for_;
  uint64_t ordered_revision_ = 0;
  std::vector<size_t> order_;
  std::string scrolled_to_;
};

}  // namespace sandsweep::editor
