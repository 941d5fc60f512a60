#pragma once

#include <optional>

#include "app/authoring/document/document.hpp"
#include "sim/core/stretch.hpp"

// Changes to a document's prizes, which keep their names and links with them.
namespace sandsweep {

// These two need room for one more, and return its index. Over a floor, a new prize is inflated.
size_t add_prize(Document& document, std::shared_ptr<const Image> picture, std::string name);
size_t duplicate_prize(Document& document, size_t index, std::string name);
// Keeps its place and its settings. What was fitted to the old picture goes, and a solid prize is inflated
// anew.
void replace_prize(Document& document, size_t index, std::shared_ptr<const Image> picture);
// For a new version of the same picture. Everything stays, and a height that was only made from the outline
// follows it.
void refresh_prize(Prize& prize, std::shared_ptr<const Image> picture);
void swap_prizes(Document& document, size_t one, size_t other);
void remove_prize(Document& document, size_t index);
void inflate(Prize& prize);
// Moves each of its numbers into the range that a file allows.
void keep_in_range(Prize& prize);

// From 0 to 1, or nothing outside its frame.
std::optional<double> opacity_on(const Prize& prize, ImagePoint at);
// The topmost shown prize that is opaque at the place, or else the topmost whose frame holds it. The place
// runs from 0 to 1 across the canvas.
std::optional<size_t> prize_at(const Document& document, double x, double y);

}  // namespace sandsweep
