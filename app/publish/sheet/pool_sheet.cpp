#include "app/publish/sheet/pool_sheet.hpp"

#include <cmath>

#include "app/publish/drawing/lettering.hpp"
#include "app/publish/drawing/shapes.hpp"
#include "app/publish/offscreen/context.hpp"
#include "presets/format/banner/pull.hpp"
#include "presets/format/png.hpp"
#include "presets/format/text.hpp"
#include "render/payoff_moments.hpp"

namespace sandsweep::publish {
namespace {

constexpr int kMostColumns = 8;

// A page's measures, which all follow from the side of a prize's picture.
struct SheetLayout {
  int picture;

  [[nodiscard]] int px(int usual) const { return std::max(usual * picture / 240, 1); }
  [[nodiscard]] Size card() const { return {picture + px(12), picture + px(66)}; }
  [[nodiscard]] Rect card_at(int column, int row) const {
    const int left = px(24) + column * (card().width + px(12));
    const int top = px(76) + row * (card().height + px(12));
    return {left, top, left + card().width, top + card().height};
  }
};

// Of those that give a wide page, the number that leaves its last row fullest.
int columns_for(size_t prizes) {
  const auto count = static_cast<int>(prizes);
  const int least = std::clamp(static_cast<int>(std::ceil(std::sqrt(1.5 * count))), 2, kMostColumns);
  const auto gaps = [count](int columns) { return (columns - count % columns) % columns; };
  return least < kMostColumns && gaps(least + 1) < gaps(least) ? least + 1 : least;
}

// The square about the prize, with room for it to rise. It stays on the canvas.
DrawOptions framing(const Prize& prize, Size canvas) {
  const Placement frame = place(prize, canvas);
  const double side = std::min<double>(1.6 * std::max(frame.width, frame.height), canvas.shorter());
  const auto start = [side](double centre, int length) {
    return static_cast<float>(std::clamp(centre * length - side / 2, 0.0, length - side) / length);
  };
  DrawOptions options{.left = start(prize.x, canvas.width), .top = start(prize.y, canvas.height)};
  options.right = options.left + static_cast<float>(side / canvas.width);
  options.bottom = options.top + static_cast<float>(side / canvas.height);
  options.quality = Quality::kHigh;
  return options;
}

}  // namespace

PoolSheet::PoolSheet(const gl::Api& api, Preset banner, Pool pool, SheetOptions options, Outputs& outputs,
                     const Path& output, Warnings& warnings)
    : api_(api),
      banner_(std::move(banner)),
      entries_(std::move(pool.entries)),
      options_(std::move(options)),
      readings_(banner_, options_.thumb),
      outputs_(outputs),
      columns_(columns_for(std::min(entries_.size(), options_.per_page))) {
  if (entries_.empty()) throw FileError(output, message("sheet.no_prizes", "the pool has no prizes to show"));
  std::ranges::stable_sort(entries_, std::greater(),
                           [this](const PoolEntry& entry) { return &banner_.banner->rarity(entry.rarity); });
  std::vector<OutputFile> files;
  for (size_t page = 0; page * options_.per_page < entries_.size(); ++page) {
    const std::string name =
        to_text(output.stem()) + '-' + std::to_string(page + 1) + to_text(output.extension());
    pages_.push_back(page == 0 ? output : output.parent_path() / to_path(name));
    files.push_back({pages_.back(), Content::kPng});
  }
  outputs.plan(files);
  const auto unwritable = std::ranges::find_if(
      entries_, [](const PoolEntry& entry) { return !can_write(entry.id + entry.rarity); });
  if (unwritable == entries_.end()) return;
  warnings.push_back(
      in_file(to_text(output),
              message("sheet.no_font", "no font here has all the letters of {}, so some show as boxes",
                      json_string(unwritable->id + " (" + unwritable->rarity + ")"))));
}

double PoolSheet::progress() const {
  return static_cast<double>(drawn_) / static_cast<double>(entries_.size());
}

void PoolSheet::begin_page() {
  const SheetLayout layout{options_.size};
  const auto count = static_cast<int>(std::min(entries_.size() - drawn_, options_.per_page));
  const Rect last = layout.card_at(columns_ - 1, (count - 1) / columns_);
  page_ = blank_page({last.right + layout.px(24), last.bottom + layout.px(24)});

  Message note = message("sheet.prizes", "Prizes: {}", entries_.size());
  if (pages_.size() > 1)
    note = message("sheet.page", "{}  ·  Page {} of {}", note, drawn_ / options_.per_page + 1, pages_.size());
  const TextStyle quiet{1.0 * layout.px(19), kDimColour, false, 1};
  Rect line{layout.px(26), layout.px(16), last.right - layout.px(2), layout.px(64)};
  write_text(options_.words(note), quiet, line, page_);
  line.right -= text_width(options_.words(note), quiet) + layout.px(24);
  write_text(options_.title, {1.0 * layout.px(32), kTextColour, true}, line, page_);
}

Image PoolSheet::dig_out(const PoolEntry& entry) {
  Preset scene = pulled(banner_, std::array{opened(entry)}, options_.seed);
  // The gust then takes the sand away where it lies, which is quicker and ends the same.
  kind_of(scene.settings).make_cheapest(scene.settings);
  if (player_) {
    player_->set_scene(scene);
  } else {
    player_ = std::make_unique<Player>(scene, Backend::kCpu, &api_);
  }
  player_->touch(make_skip(0));
  player_->run_to(kGustTicks + Moments::kTicksToRest);
  return capture_frame(api_, *player_, {options_.size, options_.size},
                       framing(scene.prizes.front(), scene.canvas()));
}

void PoolSheet::draw_card(const PoolEntry& entry, const Image& dug_out) {
  const SheetLayout layout{options_.size};
  const auto at = static_cast<int>(drawn_ % options_.per_page);
  const Rect card = layout.card_at(at % columns_, at / columns_);
  fill_box(card, layout.px(12), kCardColour, page_);
  paste(dug_out, card.left + layout.px(6), card.top + layout.px(6), layout.px(7), page_);

  Rect line{card.left + layout.px(12), card.bottom - layout.px(56), card.right - layout.px(12),
            card.bottom - layout.px(30)};
  write_text(entry.id, {1.0 * layout.px(20), kTextColour, true}, line, page_);
  line = {line.left, line.bottom, line.right, card.bottom - layout.px(10)};
  const TextStyle quiet{1.0 * layout.px(17), kDimColour};
  const std::optional<tuning::PrizeReading> reading = readings_.reading(entry);
  if (reading) {
    const double swipes = reading->swipes.median;
    const std::string text =
        options_.words(std::isfinite(swipes) ? message("sheet.swipes", "Swipes: {}", number_text(swipes))
                                             : message("sheet.unfinished", "Never finished"));
    write_text(text, {quiet.size, quiet.colour, false, 1}, line, page_);
    line.right -= text_width(text, quiet) + layout.px(8);
  }
  const int dot = layout.px(10);
  const int top = (line.top + line.bottom - dot) / 2;
  const Colour colour = settings_for(banner_.banner->rarity(entry.rarity), banner_.settings).payoff.colour;
  fill_box({line.left, top, line.left + dot, top + dot}, dot / 2.0, colour, page_);
  line.left += dot + layout.px(6);
  write_text(entry.rarity, quiet, line, page_);
}

void PoolSheet::step() {
  const Path& file = pages_[drawn_ / options_.per_page];
  const PoolEntry& entry = entries_[drawn_];
  if (drawn_ % options_.per_page == 0) begin_page();
  try {
    draw_card(entry, dig_out(entry));
  } catch (const InputError& error) {
    throw FileError(file, in_file(entry.id, error.message()));
  }
  if (++drawn_ % options_.per_page != 0 && !done()) return;
  const std::string png = encode_png(page_);
  outputs_.write(file, png);
  bytes_ += png.size();
}

}  // namespace sandsweep::publish
