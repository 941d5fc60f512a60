#include "presets/format/sand/format.hpp"

#include "presets/format/sand/strata.hpp"

namespace sandsweep::sand {
namespace {

constexpr SettingInfo kPilePictures[] = {
    in_version_2(
        {"strata.N.image", "Thickness", "", 0, 0,
         "A grey picture of the stratum's thickness, in which white is 1. Each lies on the one before."}),
    in_version_2({"floor.image", "Floor", "", 0, 0,
                  "A grey picture of the solid ground, stretched over the canvas. It displaces sand."})};

class Format final : public MediumFormat {
 public:
  [[nodiscard]] const char* kind() const override { return "sand"; }
  [[nodiscard]] Settings defaults() const override { return {Parameters()}; }
  [[nodiscard]] std::span<const Setting<Settings>> table() const override { return table_; }
  [[nodiscard]] std::span<const TextureSetting> textures() const override { return texture_table(); }
  [[nodiscard]] std::span<const SettingList> lists() const override { return {&strata_list(), 1}; }
  [[nodiscard]] size_t strata(const Settings& settings) const override {
    return strata_list().size(settings);
  }
  [[nodiscard]] std::span<const SettingInfo> pile_pictures() const override { return kPilePictures; }
  [[nodiscard]] double repose(const Settings& settings) const override {
    return sand_of(settings).physics.repose;
  }
  [[nodiscard]] Size canvas(const Settings& /*settings*/, Size pile) const override { return pile; }
  [[nodiscard]] std::optional<Message> refusal(const Settings& settings) const override {
    const Physics& physics = sand_of(settings).physics;
    if (physics.excavates() || (physics.upper_count == 0 && physics.hardness == 0)) return std::nullopt;
    return needs_floor(settings, "strata");
  }
  void copy_look(const Settings& from, Settings& to) const override { sand_of(to).look = sand_of(from).look; }

 private:
  std::vector<Setting<Settings>> table_ =
      joined({physics_table(), reveal_table(), look_table(), payoff_table()});
};

}  // namespace

const MediumFormat& format() {
  static const Format kFormat;
  return kFormat;
}

}  // namespace sandsweep::sand
