#include "presets/format/water/format.hpp"

#include "sim/water/cost.hpp"

namespace sandsweep::water {
namespace {

template <auto kList, auto kTable>
constexpr SettingList fixture_list(const char* key, const char* label, const char* item_label,
                                   int since = 1) {
  return {
      key,
      label,
      item_label,
      kMaxFixtures,
      [](const Settings& settings) { return (water_of(settings).physics.*kList).size(); },
      [](Settings& settings, size_t index) {
        return bound(kTable(), (water_of(settings).physics.*kList)[index]);
      },
      [](Settings& settings) { return bound(kTable(), (water_of(settings).physics.*kList).emplace_back()); },
      since};
}

constexpr SettingList kFixtureLists[] = {
    fixture_list<&Physics::emitters, emitter_table>("emitters", "Emitters", "Emitter {}"),
    fixture_list<&Physics::volumes, volume_table>("volumes", nullptr, "Volume {}"),
    fixture_list<&Physics::obstacles, obstacle_table>("obstacles", nullptr, "Obstacle {}"),
    fixture_list<&Physics::drains, drain_table>("drains", nullptr, "Drain {}", 2)};

constexpr SettingInfo kFloorPicture =
    in_version_2({"floor.image", "Floor", "", 0, 0,
                  "A grey picture of the solid ground under the silt, stretched over the canvas."});

// Sand's own rows, which water has only with silt.
std::vector<Setting<Settings>> for_silt(std::span<const Setting<Settings>> table) {
  std::vector<Setting<Settings>> rows(table.begin(), table.end());
  for (Setting<Settings>& row : rows) {
    row.since = 2;
    if (row.applies == nullptr) row.applies = has_floor;
  }
  return rows;
}

class Format final : public MediumFormat {
 public:
  [[nodiscard]] const char* kind() const override { return "water"; }
  [[nodiscard]] Settings defaults() const override { return {Parameters()}; }
  [[nodiscard]] std::span<const Setting<Settings>> table() const override { return table_; }
  [[nodiscard]] std::span<const SettingList> lists() const override { return kFixtureLists; }
  [[nodiscard]] std::span<const TextureSetting> textures() const override { return texture_table(); }
  [[nodiscard]] bool has_pile(const Settings& settings) const override {
    return water_of(settings).physics.silted;
  }
  [[nodiscard]] bool pile_is_optional() const override { return true; }
  void add_pile(Settings& settings) const override { water_of(settings).physics.silted = true; }
  [[nodiscard]] size_t strata(const Settings& settings) const override { return has_pile(settings) ? 1 : 0; }
  [[nodiscard]] std::span<const SettingInfo> pile_pictures() const override { return {&kFloorPicture, 1}; }
  [[nodiscard]] double repose(const Settings& /*settings*/) const override { return 20; }

  [[nodiscard]] Size canvas(const Settings& settings, Size pile) const override {
    return has_pile(settings) ? pile : canvas_of(water_of(settings).physics.tank);
  }

  [[nodiscard]] std::optional<Size> side_view(const Settings& settings) const override {
    if (water_of(settings).look.camera.viewpoint == Viewpoint::kTop) return std::nullopt;
    return Size{768, 576};
  }

  [[nodiscard]] std::optional<Message> refusal(const Settings& settings) const override {
    const Settings usual = defaults();
    for (const Setting<Settings>& setting : silt_rows_) {
      if (!has_pile(settings) && numbers_of(setting.of(settings)) != numbers_of(setting.of(usual)))
        return needs_floor(settings, setting.key);
    }
    return water::refusal(water_of(settings).physics);
  }

  void copy_look(const Settings& from, Settings& to) const override {
    water_of(to).look = water_of(from).look;
  }

 private:
  std::vector<Setting<Settings>> silt_rows_ =
      for_silt(joined({silt_table(), reveal_table(), payoff_table()}));
  std::vector<Setting<Settings>> table_ = joined({physics_table(), silt_rows_, look_table()});
};

}  // namespace

const MediumFormat& format() {
  static const Format kFormat;
  return kFormat;
}

}  // namespace sandsweep::water
