#pragma once

#include <array>
#include <optional>
#include <span>

#include "app/authoring/document/thumb.hpp"
#include "app/tuning/feel/swipe.hpp"

namespace sandsweep::feel {

enum class Style : uint8_t { kCareful, kTypical, kFrantic };
inline constexpr std::array kStyles{Style::kCareful, Style::kTypical, Style::kFrantic};
inline constexpr std::array kStyleNames{"careful", "typical", "frantic"};

// The same values always give the same player.
struct PlayerId {
  Style style = Style::kTypical;
  uint32_t seed = 0;
  int number = 0;
  Thumb thumb{};  // The other styles depart from it as they do from the usual one.
};

// A spot of the prize that still has sand on it.
struct Patch {
  Vec at;
  double cover = 0;                    // How much it catches the eye, from 0 to 1.
  DigTool tool = DigTool::kSoftBrush;  // That suits it.
};

// The tool that suits most of what can be seen. Changing is a bother, so the one `in_hand` counts double.
DigTool choose_tool(std::span<const Patch> sand, DigTool in_hand);

// A model of someone who digs with a thumb. Its habits are estimates, until they are fitted to takes.
class ModelPlayer {
 public:
  struct Habits {
    int ideas;       // How many swipes the player weighs before making the best one.
    double length;   // In shorter sides.
    double seconds;  // That a swipe of this length takes.
    double pause;    // Seconds spent looking after a swipe.
    double miss;     // The standard deviation of the aim, in shorter sides.
    double stray;    // That of the heading, in radians, from the thumb's own arc.
    double lift;
    double haste = 1;  // Of its thumb through the air.
  };

  ModelPlayer(const PlayerId& id, Size canvas);

  // Chooses the next swipe from what can be seen. `sand` is not empty.
  Swipe aim(std::span<const Patch> sand, double tool_radius);
  // The same for a tap, which does not move.
  Swipe aim_tap(std::span<const Patch> sand, double tool_radius);
  [[nodiscard]] int ticks_to_change_tool() const;
  // From the end of a swipe until the player has seen what it did.
  int ticks_to_look();
  // From then until the thumb is down at the start of `next`.
  [[nodiscard]] int ticks_to_reach(const Swipe& next) const;
  void remember(const Swipe& made) { last_ = made; }

 private:
  double uniform();
  double normal();
  Vec notice(std::span<const Patch> sand);
  Vec miss();
  Swipe imagine(Vec through);
  void keep_on_canvas(Swipe& swipe) const;
  template <typename Visit>
  void for_each_in_path(const Swipe& swipe, std::span<const Patch> sand, const Visit& visit) const;
  void start_at_the_sand(Swipe& swipe, std::span<const Patch> sand) const;

  Habits habits_;
  uint32_t chance_;
  Vec corner_;  // The canvas's bottom right.
  double brush_radius_ = 0;
  double reach_;
  double slowness_;
  double shakiness_;
  Vec thumb_joint_;
  std::optional<Swipe> last_;
};

}  // namespace sandsweep::feel
