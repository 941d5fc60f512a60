#include "presets/format/water/format.hpp"

#include "sim/water/cost.hpp"

namespace sandsweep::water {
namespace {

template <auto kList, auto kTable>
constexpr SettingList fixture_list(const char* key, const char* label, const char* item_label) {
  return {
      key,
      label,
      item_label,
      kMaxFixtures,
      [](const Settings& settings) { return (water_of(settings).physics.*kList).size(); },
      [](Settings& settings, size_t index) {
        return bound(kTable(), (water_of(settings).physics.*kList)[index]);
      },
      [](Settings& settings) { return bound(kTable(), (water_of(settings).physics.*kList).emplace_back()); }};
}

constexpr SettingList kFixtureLists[] = {
    fixture_list<&Physics::emitters, emitter_table>("emitters", "Emitters", "Emitter {}"),
    fixture_list<&Physics::volumes, volume_table>("volumes", nullptr, "Volume {}"),
    fixture_list<&Physics::obstacles, obstacle_table>("obstacles", nullptr, "Obstacle {}")};

class Format final : public MediumFormat {
 public:
  [[nodiscard]] const char* kind() const override { return "water"; }
  [[nodiscard]] Settings defaults() const override { return {Parameters()}; }
  [[nodiscard]] std::span<const Setting<Settings>> table() const override { return table_; }
  [[nodiscard]] std::span<const SettingList> lists() const override { return kFixtureLists; }
  [[nodiscard]] bool has_pile() const override { return false; }

  [[nodiscard]] Size canvas(const Settings& settings, Size /*pile*/) const override {
    return canvas_of(water_of(settings).physics.tank);
  }

  [[nodiscard]] std::optional<Size> side_view(const Settings& settings) const override {
    if (water_of(settings).look.camera.viewpoint == Viewpoint::kTop) return std::nullopt;
    return Size{768, 576};
  }

  [[nodiscard]] std::optional<Message> refusal(const Settings& settings) const override {
    return water::refusal(water_of(settings).physics);
  }

  void copy_look(const Settings& from, Settings& to) const override {
    water_of(to).look = water_of(from).look;
  }

 private:
  std::vector<Setting<Settings>> table_ = joined({physics_table(), look_table()});
};

}  // namespace

const MediumFormat& format() {
  static const Format kFormat;
  return kFormat;
}

}  // namespace sandsweep::water
