#pragma once

#include <map>

#include "app/authoring/banner/pool.hpp"
#include "app/authoring/jobs/job.hpp"
#include "app/editor/ui/widgets.hpp"
#include "render/gl/texture.hpp"

namespace sandsweep::editor {

// Small pictures of the prizes that are in sight, decoded in the background. It keeps only the latest.
class PoolThumbnails {
 public:
  explicit PoolThumbnails(const gl::Api& api) : api_(api) {}

  // Call once a frame, before any is drawn.
  void update();
  // An empty frame, until it is ready.
  void draw(const Box& box, const PoolEntry& entry);
  [[nodiscard]] size_t size() const { return known_.size(); }

 private:
  using Art = std::shared_ptr<const PrizeArt>;
  using Decoded = std::vector<std::pair<Art, Image>>;
  struct Known {
    std::optional<gl::Texture> texture;  // None if the picture is damaged.
    uint64_t used = 0;
  };

  const gl::Api& api_;
  std::map<Art, Known> known_;
  std::vector<Art> wanted_;
  uint64_t frame_ = 0;
  Job<Decoded> job_;
};

}  // namespace sandsweep::editor
