#include "app/editor/pool/pool_table.hpp"

#include <algorithm>
#include <utility>

#include "app/editor/pool/pool_marks.hpp"

namespace sandsweep::editor {
namespace {

constexpr float kPoolRowHeight = 38;
constexpr std::array kPoolHeadings{"Prize", "Rarity", "Swipes", "Against the target", "Flags"};

// The cells of a row, by PoolColumn.
std::array<Box, kPoolHeadings.size()> pool_cells(const Box& row) {
  const float spare = row.size().x - px(64 + 74);
  const std::array widths{std::round(spare * 0.44F), std::round(spare * 0.25F), px(64),
                          std::round(spare * 0.31F), px(74)};
  std::array<Box, kPoolHeadings.size()> cells;
  float left = row.low.x;
  for (size_t column = 0; column < cells.size(); ++column) {
    cells[column] = {{left, row.low.y}, {left + widths[column], row.high.y}};
    left += widths[column];
  }
  return cells;
}

std::string swipes_cell(const PoolRow& row) {
  if (!row.reading) return "–";
  const double swipes = row.reading->swipes.median;
  return std::isfinite(swipes) ? fixed(swipes, swipes == std::floor(swipes) ? 0 : 1) : "∞";
}

// Returns the help of the one under the pointer, or null.
const char* draw_flag_icons(const Box& cell, const PoolRow& row) {
  const char* pointed = nullptr;
  float left = cell.low.x + px(4);
  const auto mark = [&](const char* symbol, const char* help, ImU32 colour) {
    const Box box{{left, cell.low.y}, {left + px(17), cell.high.y}};
    draw_text(box.inset(-px(2), 0), symbol, colour, 0.5F);
    if (box.holds(vec(ImGui::GetMousePos()))) pointed = help;
    left = box.high.x;
  };
  if (row.stale) mark(kStaleIcon, kStaleHelp, kDim);
  for (const tuning::PrizeFlag flag : tuning::kPrizeFlags) {
    if (row.reading && row.reading->has(flag))
      mark(look_of(flag).icon, look_of(flag).help, row.stale ? kFaint : kAlert);
  }
  return pointed;
}

}  // namespace

std::vector<PoolEntry> PoolTable::shown() const {
  std::vector<PoolEntry> entries;
  for (const size_t index : rows_for(rows_.all(), query_)) entries.push_back(*rows_.all()[index].entry);
  return entries;
}

size_t PoolTable::current_place() const {
  const PoolEntry* current = choice_.current();
  size_t place = 0;
  while (place < order_.size() && (current == nullptr || row_at(place).entry->id != current->id)) ++place;
  return place;
}

void PoolTable::step(int direction) {
  const size_t from = current_place();
  const size_t to = from == order_.size() ? 0 : from + static_cast<size_t>(direction);
  if (to < order_.size()) choice_.choose(row_at(to).entry->id);
}

void PoolTable::step_off_selection() {
  const size_t from = current_place();
  for (size_t distance = 1; distance <= order_.size(); ++distance) {
    for (const size_t place : {from + distance, from - distance}) {
      if (place < order_.size() && !choice_.selected().contains(row_at(place).entry->id))
        return choice_.choose(row_at(place).entry->id);
    }
  }
}

void PoolTable::draw_filters() {
  const float flagged = std::round(text_size(tr("Flagged only")).x) + px(30);
  const float rest = free_width() - flagged - px(16);
  text_field("pool/search", query_.text, std::round(rest * 0.55F));
  if (query_.text.empty() && !ImGui::IsItemActive())
    draw_text(last_box().inset(px(9), 0), "\uf002  " + tr("Search"), kFaint);

  std::vector<std::string> names{tr("All rarities")};
  int index = 0;
  for (const Rarity& rarity : workspace_.document().banner->rarities) {
    if (rarity.name == query_.rarity) index = static_cast<int>(names.size());
    names.push_back(rarity.name);
  }
  ImGui::SameLine(0, px(6));
  dropdown("pool/rarity", names, index, std::round(rest * 0.45F));
  query_.rarity = index == 0 ? "" : names[static_cast<size_t>(index)];
  ImGui::SameLine(0, px(10));
  checkbox("Flagged only", query_.flagged_only);
}

void PoolTable::draw_headings(float width) {
  const glm::vec2 corner = vec(ImGui::GetCursorScreenPos());
  const auto cells = pool_cells({corner, corner + glm::vec2(width, px(24))});
  for (size_t index = 0; index < cells.size(); ++index) {
    const auto column = static_cast<PoolColumn>(index);
    if (index > 0) ImGui::SameLine(0, 0);
    if (hotspot(std::string("pool/sort/") + kPoolHeadings[index], cells[index].size()))
      query_.descending = std::exchange(query_.sort, column) == column && !query_.descending;
    std::string text = tr(kPoolHeadings[index]);
    if (query_.sort == column) text += query_.descending ? " \uf0d7" : " \uf0d8";
    const bool centred = column == PoolColumn::kSwipes || column == PoolColumn::kSpread;
    draw_text({last_box().low + px(centred ? 0 : 4, 0), last_box().high}, text,
              ImGui::IsItemHovered() || query_.sort == column ? kText : kDim, centred ? 0.5F : 0,
              Font::kSmall);
  }
  fill({{corner.x, cells[0].high.y - 1}, cells.back().high}, kField, 0);
}

void PoolTable::click(size_t place) {
  const std::string& id = row_at(place).entry->id;
  const size_t from = current_place();
  PrizeIds ids = choice_.selected();
  if (ImGui::GetIO().KeyShift && from < order_.size()) {
    for (size_t each = std::min(from, place); each <= std::max(from, place); ++each)
      ids.insert(row_at(each).entry->id);
    choice_.select(std::move(ids));
  } else if (ImGui::GetIO().KeyCtrl) {
    if (ids.erase(id) == 0) ids.insert(id);
    choice_.select(std::move(ids));
  } else {
    choice_.choose(id);
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) choice_.watch();
  }
}

void PoolTable::draw_row(size_t place) {
  const PoolRow& row = row_at(place);
  list_row("pool/prize/" + row.entry->id, choice_.selected().contains(row.entry->id), px(kPoolRowHeight));
  if (ImGui::IsItemClicked()) click(place);
  const auto [name, rarity, swipes, spread, flags] = pool_cells(last_box());
  thumbnails_.draw({name.low + px(3, 3), name.low + px(35, 35)}, *row.entry);
  const Box words{name.low + px(43, 0), name.high - px(4, 0)};
  draw_text(words, row.entry->id);
  draw_rarity(rarity.inset(px(4), 0), *workspace_.document().banner, row.rarity, kDim);
  draw_text(swipes, swipes_cell(row), row.stale || !row.reading ? kFaint : kText, 0.5F);
  draw_spread_bar({spread.low + px(8, 0), spread.high - px(8, 0)}, row);

  const glm::vec2 mouse = vec(ImGui::GetMousePos());
  if (const char* help = draw_flag_icons(flags, row)) tooltip(tr(help));
  if (swipes.holds(mouse) || spread.holds(mouse)) tooltip(reading_text(row), row.stale ? tr(kStaleHelp) : "");
  if (name.holds(mouse) && text_size(row.entry->id).x > words.size().x) tooltip(row.entry->id);
}

void PoolTable::draw_rows() {
  const float height = px(kPoolRowHeight);
  const PoolEntry* current = choice_.current();
  if (current != nullptr && std::exchange(scrolled_to_, current->id) != current->id &&
      current_place() < order_.size()) {
    const float top = static_cast<float>(current_place()) * height;
    ImGui::SetScrollY(std::min(std::max(ImGui::GetScrollY(), top + height - ImGui::GetWindowHeight()), top));
  }
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(order_.size()), height);
  while (clipper.Step()) {
    for (int place = clipper.DisplayStart; place < clipper.DisplayEnd; ++place)
      draw_row(static_cast<size_t>(place));
  }
  if (!order_.empty()) return;
  ImGui::Dummy({free_width(), px(80)});
  draw_text(last_box(), tr("No prize passes these filters."), kDim, 0.5F);
}

void PoolTable::follow_rows() {
  if (std::exchange(ordered_revision_, rows_.revision()) == rows_.revision() && ordered_for_ == query_)
    return;
  ordered_for_ = query_;
  order_ = rows_for(rows_.all(), query_);
}

void PoolTable::draw(float footer) {
  draw_filters();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  draw_headings(free_width() - ImGui::GetStyle().ScrollbarSize);
  const bool asked_anew = query_ != ordered_for_;
  follow_rows();
  ImGui::BeginChild("rows", {0, -footer}, false, ImGuiWindowFlags_AlwaysVerticalScrollbar);
  if (asked_anew) ImGui::SetScrollY(0);
  draw_rows();
  ImGui::EndChild();
  ImGui::PopStyleVar();
}

}  // namespace sandsweep::editor
