#include "app/publish/kit/kit.hpp"

#include "app/authoring/water/export.hpp"
#include "app/publish/kit/shader_export.hpp"
#include "app/publish/offscreen/context.hpp"
#include "embedded/publish.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/png.hpp"
#include "presets/format/text.hpp"
#include "sim/core/resample.hpp"

namespace sandsweep::publish {
namespace {

// The start, the first tick that moves sand, two fingers, just after the last stroke, and later.
constexpr std::array kCheckedTicks{0, 2, 20, 48, 120};

// Writes the files of the player's present tick, and returns its entry for expected.json.
std::string write_check(Player& player, const gl::Api* api, Size picture, const Path& folder) {
  const std::string tick = std::to_string(player.tick());
  std::string entry = "{\"tick\": " + tick + ", \"hash\": \"" + hash_text(player.hash()) + "\"";
  const auto add = [&](const std::string& key, const char* extension, const std::string& bytes) {
    const std::string name = "expected/" + key + "-" + tick + extension;
    write_file(folder / name, bytes);
    entry += ", \"" + key + "\": \"" + name + "\"";
  };
  if (player.has_liquid()) add("particles", ".csv", particles_csv(player.liquid().particles()));
  if (player.has_bed()) add("thickness", ".png", encode_png(player.thickness()));
  if (api != nullptr) add("frame", ".png", encode_png(capture_frame(*api, player, picture)));
  return entry + "}";
}

}  // namespace

void write_kit(const Preset& preset, const Path& folder, Warnings& warnings) {
  make_folder(folder / "expected");
  write_file(folder / "README.md", embedded::kit_readme());
  write_file(folder / "kit.preset.json", write_preset(preset));
  // Already one sample a tick, so that a port need not resample.
  const Gesture gesture = resample(read_gesture(JsonNode::parse(embedded::conformance_gesture()), warnings));
  write_file(folder / "kit.gesture.json", write_gesture(gesture));

  std::optional<HeadlessContext> context;
  try {
    context.emplace();
  } catch (const gl::Error& error) {
    warnings.push_back(
        in_file(to_text(folder),
                message("kit.no_pictures", "the kit has no shaded pictures: {}", message_of(error))));
  }
  const gl::Api* api = context ? &context->api() : nullptr;
  Player player(preset, Backend::kCpu, api);
  player.queue(gesture);
  std::string checks;
  for (const int tick : kCheckedTicks) {
    player.run_to(tick);
    checks += (checks.empty() ? "\n  " : ",\n  ") + write_check(player, api, picture_size(preset), folder);
  }
  write_file(folder / "expected.json", "{\"checks\": [" + checks + "\n]}\n");
  write_shaders(folder / "shaders", warnings);
}

}  // namespace sandsweep::publish
