#include "app/publish/kit/kit.hpp"

#include "app/authoring/saving/preset_export.hpp"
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

constexpr const char* kKitReadme = "README.md";
constexpr const char* kKitPreset = "kit.preset.json";
constexpr const char* kKitGesture = "kit.gesture.json";
constexpr const char* kKitChecks = "expected.json";
constexpr const char* kKitShaders = "shaders";
constexpr std::string_view kChecksStart = "{\"checks\": [";

struct CheckFile {
  std::string_view key;
  Content content;

  [[nodiscard]] std::string name(int64_t tick) const {
    return "expected/" + std::string(key) + "-" + std::to_string(tick) + usual_extension(content);
  }
};
constexpr CheckFile kParticlesCheck{"particles", Content::kParticles};
constexpr CheckFile kThicknessCheck{"thickness", Content::kPng};
constexpr CheckFile kFrameCheck{"frame", Content::kPng};

// Writes the files of the player's present tick, and returns its entry for expected.json.
std::string write_check(Player& player, const gl::Api* api, Size picture, Outputs& outputs,
                        const Path& folder) {
  std::string entry =
      "{\"tick\": " + std::to_string(player.tick()) + ", \"hash\": \"" + hash_text(player.hash()) + "\"";
  const auto add = [&](const CheckFile& file, const std::string& bytes) {
    const std::string name = file.name(player.tick());
    outputs.write(folder / name, bytes);
    entry += ", \"" + std::string(file.key) + "\": \"" + name + "\"";
  };
  if (player.has_liquid()) add(kParticlesCheck, particles_csv(player.liquid().particles()));
  if (player.has_bed()) add(kThicknessCheck, encode_png(player.thickness()));
  if (api != nullptr) add(kFrameCheck, encode_png(capture_frame(*api, player, picture)));
  return entry + "}";
}

bool file_starts_with(const Path& file, std::string_view start) {
  std::error_code missing;
  return std::filesystem::is_regular_file(file, missing) && read_file(file).starts_with(start);
}

// A README that someone has put in place of the kit's is theirs.
bool holds_a_kit(const Path& folder) {
  const std::string_view readme = embedded::kit_readme();
  std::error_code missing;
  if (std::filesystem::exists(folder / kKitReadme, missing))
    return file_starts_with(folder / kKitReadme, readme.substr(0, readme.find_first_of("\r\n")));
  return content_of(folder / kKitPreset) == Content::kPreset &&
         file_starts_with(folder / kKitChecks, kChecksStart);
}

}  // namespace

OutputFolder kit_outputs(const Path& folder) {
  OutputFolder kit{folder,
                   {{folder / kKitReadme},
                    {folder / kKitPreset, Content::kPreset},
                    {folder / kKitGesture, Content::kGesture},
                    {folder / kKitChecks, Content::kOtherJson}}};
  for (const int tick : kCheckedTicks) {
    for (const CheckFile& file : {kParticlesCheck, kThicknessCheck, kFrameCheck})
      kit.files.push_back({folder / file.name(tick), file.content});
  }
  for (const Path& file : shader_files(folder / kKitShaders)) kit.files.push_back({file});

  if (holds_a_kit(folder)) return kit;
  for (const OutputFile& file : kit.files) {
    if (std::error_code missing; std::filesystem::exists(file.name, missing)) {
      throw FileError(file.name, message("kit.in_the_way",
                                         "the kit would replace this file, which is not from an earlier kit; "
                                         "choose another folder"));
    }
  }
  return kit;
}

void write_kit(const Preset& preset, Outputs& outputs, const Path& folder, Warnings& warnings) {
  outputs.write(folder / kKitReadme, embedded::kit_readme());
  outputs.write(folder / kKitPreset, export_preset(preset));
  // Already one sample a tick, so that a port need not resample.
  const Gesture gesture = resample(read_gesture(JsonNode::parse(embedded::conformance_gesture()), warnings));
  outputs.write(folder / kKitGesture, write_gesture(gesture));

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
    checks +=
        (checks.empty() ? "\n  " : ",\n  ") + write_check(player, api, picture_size(preset), outputs, folder);
  }
  outputs.write(folder / kKitChecks, std::string(kChecksStart) + checks + "\n]}\n");
  write_shaders(outputs, folder / kKitShaders, warnings);
}

}  // namespace sandsweep::publish
