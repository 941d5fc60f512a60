#include "app/authoring/saving/project_clips.hpp"

#include <nlohmann/json.hpp>

#include "presets/format/base64.hpp"

namespace sandsweep {
namespace {

std::string read_clip_bytes(const JsonNode& node) {
  if (node.spelled_text().size() > 2 * kMaxClipBytes)
    node.fail(message("clip.too_large", "a clip may take at most {} MB", kMaxClipBytes >> 20));
  const std::string text = node.text();
  try {
    return from_base64(text);
  } catch (const InputError& error) {
    node.fail(error.message());
  }
}

}  // namespace

Clips read_clips(const JsonNode& sounds, Warnings& warnings) {
  sounds.check_keys(std::vector<std::string>(kSoundNames.begin(), kSoundNames.end()), warnings);
  Clips clips;
  for (size_t sound = 0; sound < clips.size(); ++sound) {
    const std::optional<JsonNode> node = sounds.find(kSoundNames[sound]);
    if (!node) continue;
    node->check_keys(std::vector<std::string>{"name", "base64"}, warnings);
    clips[sound] =
        std::make_shared<const Clip>(Clip{node->at("name").text(), read_clip_bytes(node->at("base64"))});
  }
  return clips;
}

void write_clips(const Clips& clips, nlohmann::ordered_json& file) {
  for (size_t sound = 0; sound < clips.size(); ++sound) {
    if (!clips[sound]) continue;
    file["project"]["sounds"][kSoundNames[sound]] = {{"name", clips[sound]->name},
                                                     {"base64", to_base64(clips[sound]->bytes)}};
    file["version"] = 2;
  }
}

}  // namespace sandsweep
