#pragma once

#include <functional>

#include "app/authoring/banner/pool.hpp"
#include "app/authoring/document/thumb.hpp"
#include "app/authoring/saving/outputs.hpp"
#include "app/publish/production.hpp"
#include "app/runtime/player.hpp"
#include "app/tuning/pool/reading.hpp"

namespace sandsweep::publish {

struct SheetOptions {
  std::string title;
  int size = 240;  // The side of a prize's picture.
  size_t per_page = 48;
  uint32_t seed = 1;
  Thumb thumb{};  // Whose readings count.
  std::function<std::string(const Message&)> words = in_english;
};

// A banner's prizes as they look when they are dug out, rarest first, with their names, rarities and swipes.
class PoolSheet final : public Production {
 public:
  // The first page is `output`, and later ones have -2, -3 and so on before its extension. The GL context
  // must be current during every call. This throws FileError.
  PoolSheet(const gl::Api& api, Preset banner, Pool pool, SheetOptions options, Outputs& outputs,
            const Path& output, Warnings& warnings);

  // Draws one prize, and writes the page that this fills.
  void step() override;
  [[nodiscard]] bool done() const override { return drawn_ == entries_.size(); }
  [[nodiscard]] double progress() const override;
  [[nodiscard]] const Image& picture() const override { return page_; }
  [[nodiscard]] size_t bytes() const override { return bytes_; }

  [[nodiscard]] const std::vector<Path>& pages() const { return pages_; }

 private:
  void begin_page();
  void draw_card(const PoolEntry& entry, const Image& dug_out);
  Image dig_out(const PoolEntry& entry);

  const gl::Api& api_;
  Preset banner_;
  std::vector<PoolEntry> entries_;
  SheetOptions options_;
  tuning::ReadingKeys readings_;
  Outputs& outputs_;
  std::vector<Path> pages_;
  int columns_;
  std::unique_ptr<Player> player_;
  Image page_;
  size_t drawn_ = 0;
  size_t bytes_ = 0;
};

}  // namespace sandsweep::publish
