#pragma once

#include "render/sand/sand_renderer.hpp"
#include "render/water/sheet/sheet.hpp"
#include "render/water/silt/bed_cover.hpp"
#include "render/water/water_renderer.hpp"

namespace sandsweep::water {

// A tank with silt. Sand's renderer draws the bare ground and its prizes once, and the sheet lays the silt
// and the water over that. From the side, the same picture without water is the tank's floor. Every call
// needs a gl::HostState alive.
class SiltRenderer {
 public:
  // `terrain` must outlive it.
  SiltRenderer(const gl::Api& api, const sand::Terrain& terrain);

  // These are as sand's.
  void terrain_changed(const Rect& changed);
  void set_prizes(std::span<const Prize> prizes);
  void set_payoff(const Payoff& payoff, bool for_any);
  // And these as water's.
  bool prepare(const Parameters& scene, const DrawOptions& options, Size viewport);
  void draw(const Frame& frame, const DrawOptions& options, const gl::HostState& host);
  [[nodiscard]] bool moves_with_time() const;

 private:
  // The bed as it is seen from above: in the host's viewport, or on the tank's floor.
  struct TopView {
    DrawOptions options;
    Size size;
    bool on_floor;

    [[nodiscard]] bool has_area() const {
      return !Rect::of(size).empty() &&
             std::isnormal((options.right - options.left) * (options.bottom - options.top));
    }
    bool operator==(const TopView&) const = default;
  };

  static TopView top_view(const Parameters& scene, const DrawOptions& options, Size viewport);
  void set_up(const Parameters& scene, const TopView& view);
  [[nodiscard]] DrawOptions ground_options() const;
  void draw_ground(const Frame& frame, bool textures_changed);
  // False if the target, which `holds_last` picture, needed nothing.
  bool draw_from_top(const Frame& frame, const gl::HostState& host, bool holds_last);

  const gl::Api& api_;
  const sand::Terrain& terrain_;
  sand::SandRenderer ground_;
  BedCover cover_;
  Sheet sheet_;
  Parameters scene_;
  Parameters floor_scene_;  // Without what the tank draws itself.
  std::optional<TopView> view_;
  std::optional<gl::Target> bare_;
  bool bare_stale_ = true;
  std::optional<gl::Target> floor_;
  std::optional<WaterRenderer> tank_;
  Rect shown_in_;
  int64_t tick_ = 0;
};

}  // namespace sandsweep::water
