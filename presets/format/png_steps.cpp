#include "presets/format/png_steps.hpp"

#include <cstring>

#include "presets/format/base64.hpp"
#include "presets/format/error.hpp"
#include "sim/core/tile_mask.hpp"
#include "third_party/stb_codec.hpp"

namespace sandsweep {
namespace {

constexpr size_t kBytesInStep = size_t{256} << 10;

// `guess` takes the bytes to the left, above, and above to the left.
template <typename Guess>
void add_guesses(uint8_t* row, const uint8_t* above, size_t length, size_t pixel_bytes, const Guess& guess) {
  for (size_t first = 0; first < pixel_bytes; ++first) {
    int left = 0;
    int corner = 0;
    for (size_t i = first; i < length; i += pixel_bytes) {
      const int up = above[i];
      left = row[i] = static_cast<uint8_t>(row[i] + guess(left, up, corner));
      corner = up;
    }
  }
}

bool unfilter(uint8_t filter, uint8_t* row, const uint8_t* above, size_t length, size_t pixel_bytes) {
  const auto undo = [&](const auto& guess) { add_guesses(row, above, length, pixel_bytes, guess); };
  if (filter == 1) undo([](int left, int /*up*/, int /*corner*/) { return left; });
  if (filter == 2) undo([](int /*left*/, int up, int /*corner*/) { return up; });
  if (filter == 3) undo([](int left, int up, int /*corner*/) { return (left + up) / 2; });
  if (filter == 4) undo([](int left, int up, int corner) { return paeth(left, up, corner); });
  return filter <= 4;
}

}  // namespace

PngSteps::State PngSteps::step() {
  try {
    const bool going = !base64_.empty() ? unpack_some_base64()
                       : !png_          ? find_pixels()
                       : rows_.empty()  ? inflate()
                                        : decode_some_rows();
    if (!going) return State::kGaveUp;
  } catch (const InputError&) {
    return State::kGaveUp;
  }
  return png_ && next_row_ == png_->size.height ? State::kDone : State::kWorking;
}

bool PngSteps::unpack_some_base64() {
  constexpr size_t kLetters = 4096;
  if (file_.empty()) file_.reserve(base64_.size() / 4 * 3 + 3);
  for (size_t done = 0; done < kBytesInStep && !base64_.empty(); done += kLetters) {
    const std::string bytes = from_base64(base64_.substr(0, kLetters));
    base64_.remove_prefix(std::min(kLetters, base64_.size()));
    // Spaces would leave bits over for the next piece.
    if (!base64_.empty() && bytes.size() != kLetters / 4 * 3) return false;
    file_.append(bytes);
  }
  return true;
}

bool PngSteps::find_pixels() {
  png_ = plain_png(file_, kMaxCanvasSide);
  HeapString().swap(file_);
  return png_ && (wants_grey_ ? png_->channels == 1 : png_->sample_bytes == 1);
}

bool PngSteps::inflate() {
  const size_t stride = png_->row_bytes() + 1;
  rows_.resize(stride * static_cast<size_t>(png_->size.height + 1));
  const bool whole = stb::inflate(png_->deflated, std::span(rows_).subspan(stride));
  HeapString().swap(png_->deflated);
  return whole;
}

bool PngSteps::decode_some_rows() {
  if (next_row_ == 0 && wants_grey_) grey_ = ThicknessMap(png_->size);
  if (next_row_ == 0 && !wants_grey_) picture_ = Image(png_->size);
  const size_t stride = png_->row_bytes() + 1;
  for (size_t done = 0; done < kBytesInStep && next_row_ < png_->size.height; done += stride, ++next_row_) {
    uint8_t* row = &rows_[stride * static_cast<size_t>(next_row_ + 1) + 1];
    if (!unfilter(row[-1], row, row - stride, stride - 1, png_->channels * png_->sample_bytes)) return false;
    store_row(row);
  }
  return true;
}

void PngSteps::store_row(const uint8_t* samples) {
  const size_t channels = png_->channels;
  const size_t sample_bytes = png_->sample_bytes;
  const auto width = static_cast<size_t>(png_->size.width);
  if (wants_grey_) {
    for (uint16_t& level : std::span(&grey_.at(0, next_row_), width)) {
      level = static_cast<uint16_t>(samples[0] << 8 | samples[sample_bytes - 1]);
      samples += sample_bytes;
    }
  } else if (channels == 4) {
    std::memcpy(static_cast<void*>(&picture_.at(0, next_row_)), samples, 4 * width);
  } else {
    const size_t apart = channels == 3 ? 1 : 0;
    for (Pixel<uint8_t>& pixel : std::span(&picture_.at(0, next_row_), width)) {
      pixel = {samples[0], samples[apart], samples[2 * apart], channels == 2 ? samples[1] : uint8_t{255}};
      samples += channels;
    }
  }
}

}  // namespace sandsweep
