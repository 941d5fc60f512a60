#include "app/authoring/saving/content.hpp"

#include <algorithm>
#include <array>

#include "app/authoring/import/picture.hpp"
#include "app/authoring/saving/c_file.hpp"
#include "app/authoring/saving/project.hpp"
#include "presets/format/text.hpp"
#include "presets/format/versions.hpp"

namespace sandsweep {
namespace {

constexpr std::pair<std::string_view, Content> kOwnSignatures[] = {
    {"\x89PNG", Content::kPng},
    {"GIF8", Content::kGif},
    {"\x1A\x45\xDF\xA3", Content::kWebm},
    {"<!DOCTYPE html", Content::kPage},
    {"<!doctype html", Content::kPage},
    {"x,y,z,vx,vy,vz,", Content::kParticles},
    {"\xEF\xBB\xBFid,rarity,", Content::kPoolTable},
    {"# Metres, with y up.", Content::kMesh},
};

std::string start_of(const Path& path) {
  std::array<char, 32> start{};
  const CFile file = open_file(path, "rb");
  return {start.data(), file ? std::fread(start.data(), 1, start.size(), file.get()) : 0};
}

Content json_content(std::string_view bytes) {
  try {
    const JsonNode json = JsonNode::parse(bytes);
    const FileKind kind = kind_of(json);
    // Reports have some of the same keys.
    if (kind == FileKind::kGesture) return json.find("valid") ? Content::kOtherJson : Content::kGesture;
    if (kind == FileKind::kProject) return Content::kProject;
    if (kind == FileKind::kPrize) return Content::kPrize;
    if (kind == FileKind::kReceipt) return Content::kReceipt;
    return json.find("version") && json.find("kind") ? Content::kPreset : Content::kOtherJson;
  } catch (const InputError&) {
    const std::string start = to_utf8(bytes.substr(0, 256));
    const size_t first = start.find_first_not_of(" \t\r\n");
    return first != std::string::npos && start[first] == '{' ? Content::kOtherJson : Content::kUnknown;
  }
}

}  // namespace

Content content_of(const Path& file) {
  std::error_code missing;
  if (!std::filesystem::is_regular_file(file, missing)) return Content::kUnknown;
  const std::string start = start_of(file);
  for (const auto& [signature, content] : kOwnSignatures) {
    if (start.starts_with(signature)) return content;
  }
  if (start.find("ftypiso") == 4 || start.find("ftypmp4") == 4) return Content::kMp4;
  try {
    const std::string bytes = read_file(file);
    return is_picture(bytes) ? Content::kOtherPicture : json_content(bytes);
  } catch (const Error&) {
    return Content::kUnknown;
  }
}

Message noun_for(Content content) {
  switch (content) {
    case Content::kPreset:
      return message("content.preset", "a preset");
    case Content::kProject:
      return message("content.project", "a project");
    case Content::kGesture:
      return message("content.gesture", "a gesture");
    case Content::kPrize:
      return message("content.prize", "a banner's prize");
    case Content::kReceipt:
      return message("content.receipt", "a receipt");
    case Content::kOtherJson:
      return message("content.json", "a JSON file");
    case Content::kPng:
      return message("content.png", "a PNG picture");
    case Content::kGif:
      return message("content.gif", "a GIF");
    case Content::kMp4:
      return message("content.mp4", "an MP4 film");
    case Content::kWebm:
      return message("content.webm", "a WebM film");
    case Content::kOtherPicture:
      return message("content.picture", "a picture in another format");
    case Content::kPage:
      return message("content.page", "a web page");
    case Content::kParticles:
      return message("content.particles", "a list of particles");
    case Content::kMesh:
      return message("content.mesh", "a mesh");
    case Content::kPoolTable:
      return message("content.pool_table", "a table of a pool's prizes");
    case Content::kUnknown:
      break;
  }
  return message("content.unknown", "a file");
}

std::string usual_extension(Content content) {
  constexpr std::pair<Content, const char*> kExtensions[] = {
      {Content::kPreset, ".json"},   {Content::kProject, kProjectExtension},
      {Content::kGesture, ".json"},  {Content::kOtherJson, ".json"},
      {Content::kPng, ".png"},       {Content::kGif, ".gif"},
      {Content::kMp4, ".mp4"},       {Content::kWebm, ".webm"},
      {Content::kPage, ".html"},     {Content::kMesh, ".obj"},
      {Content::kParticles, ".csv"}, {Content::kPrize, ".json"},
      {Content::kReceipt, ".json"},  {Content::kPoolTable, ".csv"},
  };
  for (const auto& [known, extension] : kExtensions) {
    if (known == content) return extension;
  }
  return "";
}

}  // namespace sandsweep
