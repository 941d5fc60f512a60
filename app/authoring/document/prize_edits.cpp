#include "app/authoring/document/prize_edits.hpp"

#include <algorithm>
#include <utility>

#include "app/authoring/relief/heights.hpp"
#include "sim/core/pose.hpp"
#include "sim/core/stretch.hpp"

namespace sandsweep {
namespace {

size_t append_prize(Document& document, Prize prize, std::string name) {
  const size_t index = document.prizes.size();
  document.prize_tags.at(index) = {std::move(name)};
  document.prizes.push_back(std::move(prize));
  return index;
}

// A height that was made from the outline alone is made again from the new one.
void follow_outline(Prize& prize, const Image& old) {
  for (const auto shape : {inflated, slab_of}) {
    if (*prize.height != shape(old)) continue;
    prize.height = std::make_shared<const ThicknessMap>(shape(*prize.image));
    return;
  }
}

}  // namespace

size_t add_prize(Document& document, std::shared_ptr<const Image> picture, std::string name) {
  Prize prize{std::move(picture)};
  if (has_floor(document.settings)) inflate(prize);
  return append_prize(document, std::move(prize), std::move(name));
}

size_t duplicate_prize(Document& document, size_t index, std::string name) {
  Prize copy = document.prizes[index];
  // A step toward the middle, so that both can be seen.
  for (double* place : {&copy.x, &copy.y})
    *place = std::round((*place + (*place > 0.5 ? -0.08 : 0.08)) * 1000) / 1000;
  size_t place = append_prize(document, std::move(copy), std::move(name));
  for (; place > index + 1; --place) swap_prizes(document, place, place - 1);
  return place;
}

void replace_prize(Document& document, size_t index, std::shared_ptr<const Image> picture) {
  Prize& prize = document.prizes[index];
  prize.image = std::move(picture);
  prize.mask = nullptr;
  prize.finishes = nullptr;
  if (prize.height) inflate(prize);
  document.drop_unused_links();
}

void refresh_prize(Prize& prize, std::shared_ptr<const Image> picture) {
  const std::shared_ptr<const Image> old = std::exchange(prize.image, std::move(picture));
  if (prize.height) follow_outline(prize, *old);
}

void swap_prizes(Document& document, size_t one, size_t other) {
  std::swap(document.prizes[one], document.prizes[other]);
  std::swap(document.prize_tags.at(one), document.prize_tags.at(other));
}

void remove_prize(Document& document, size_t index) {
  for (; index + 1 < document.prizes.size(); ++index) swap_prizes(document, index, index + 1);
  document.prizes.pop_back();
  document.prize_tags.at(index) = {};
  document.drop_unused_links();
}

void inflate(Prize& prize) { prize.height = std::make_shared<const ThicknessMap>(inflated(*prize.image)); }

void keep_in_range(Prize& prize) {
  for (const Setting<Prize>& setting : prize_table()) {
    const SettingValue value = setting.in(prize);
    if (double* const* number = std::get_if<double*>(&value))
      **number = std::clamp(**number, setting.least, setting.most);
  }
}

std::optional<double> opacity_on(const Prize& prize, ImagePoint at) {
  if (std::min(at.x, at.y) < 0 || std::max(at.x, at.y) >= 1) return std::nullopt;
  return level_at(*prize.image, at, [](Pixel<uint8_t> pixel) { return pixel.a; }) / 255;
}

std::optional<size_t> prize_at(const Document& document, double x, double y) {
  const Size canvas = document.canvas();
  std::optional<size_t> framed;
  for (size_t index = document.prizes.size(); index-- > 0;) {
    const Prize& prize = document.prizes[index];
    const std::optional<double> opacity =
        opacity_on(prize, Pose(prize, canvas).in_picture(x * canvas.width, y * canvas.height));
    if (document.prize_tags.at(index).hidden || !opacity) continue;
    if (*opacity >= 0.5) return index;
    if (!framed) framed = index;
  }
  return framed;
}

}  // namespace sandsweep
