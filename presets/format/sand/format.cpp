#include "presets/format/sand/format.hpp"

namespace sandsweep::sand {
namespace {

class Format final : public MediumFormat {
 public:
  [[nodiscard]] const char* kind() const override { return "sand"; }
  [[nodiscard]] Settings defaults() const override { return {Parameters()}; }
  [[nodiscard]] std::span<const Setting<Settings>> table() const override { return table_; }
  [[nodiscard]] std::span<const TextureSetting> textures() const override { return texture_table(); }
  [[nodiscard]] bool has_pile() const override { return true; }
  [[nodiscard]] double repose(const Settings& settings) const override {
    return sand_of(settings).physics.repose;
  }
  [[nodiscard]] Size canvas(const Settings& /*settings*/, Size pile) const override { return pile; }
  void copy_look(const Settings& from, Settings& to) const override { sand_of(to).look = sand_of(from).look; }

 private:
  std::vector<Setting<Settings>> table_ = joined({physics_table(), reveal_table(), look_table()});
};

}  // namespace

const MediumFormat& format() {
  static const Format kFormat;
  return kFormat;
}

}  // namespace sandsweep::sand
