#include "presets/format/versions.hpp"

#include <array>
#include <climits>

#include "presets/format/pile.hpp"

namespace sandsweep {
namespace {

// Under these, a key from a later release cannot change the hash.
constexpr std::array<std::string_view, 3> kNeverSimulated{"look", "camera", "payoff"};

Message noun_for(FileKind kind) {
  if (kind == FileKind::kProject) return message("noun.project", "project");
  if (kind == FileKind::kPrize) return message("noun.prize", "banner's prize");
  if (kind == FileKind::kReceipt) return message("noun.receipt", "receipt");
  return kind == FileKind::kGesture ? message("noun.gesture", "gesture") : message("noun.preset", "preset");
}

// The first release ignores every key that it lacks, so a file of its version must play without them.
JsonNode from_version_1(const JsonNode& file, Warnings& warnings) {
  std::vector<JsonNode> later;
  const auto leave_out = [&](const std::optional<JsonNode>& object, const std::string& path,
                             const std::string& name, int since) {
    const std::optional<JsonNode> value = since > 1 && object ? object->find(name) : std::nullopt;
    if (!value) return;
    later.push_back(*value);
    warnings.push_back(at_key(
        path + name, message("file.later_key", "this key needs format version {}, and was ignored.", since)));
  };
  const auto in_its_object = [&](const SettingInfo& info) {
    if (info.since > 1) leave_out(file.find(info.object()), info.object() + '.', info.name(), info.since);
  };
  const MediumFormat& format = format_named_in(file);
  for (const SettingInfo& setting : format.table()) {
    if (setting.object() != "floor") in_its_object(setting);
  }
  for (const SettingInfo& texture : format.textures()) in_its_object(texture);
  leave_out(file, "", "floor", 2);
  leave_out(file, "", "banner", 2);
  if (format.pile_is_optional() && painting_in(file)) {
    const bool project = file.find("project").has_value();
    leave_out(file.find(project ? "project" : "images"), project ? "project." : "images.",
              project ? "layers" : "thickness", 2);
  }
  const auto in_each_item = [&](const std::string& key, size_t most, const SettingInfo& info) {
    const std::optional<JsonNode> list = info.since > 1 ? file.find(key) : std::nullopt;
    size_t index = 0;
    for (const JsonNode& item : list ? list->items(most) : std::vector<JsonNode>())
      leave_out(item, key + '.' + std::to_string(index++) + '.', info.name(), info.since);
  };
  Settings scratch = format.defaults();
  for (const SettingList& list : format.lists()) {
    leave_out(file, "", list.key, list.since);
    for (const BoundSetting& row : list.add(scratch)) in_each_item(list.key, list.most, row.info);
  }
  for (const SettingInfo& setting : prize_table()) in_each_item("prizes", kMaxPrizes, setting);
  for (const SettingInfo& picture : prize_pictures()) in_each_item("prizes", kMaxPrizes, picture);
  return file.without(later);
}

}  // namespace

FileKind kind_of(const JsonNode& file) {
  if (file.find("project")) return FileKind::kProject;
  if (file.find("prize") && !file.find("kind")) return FileKind::kPrize;
  if (file.find("checks") && file.find("hash")) return FileKind::kReceipt;
  return file.find("samples") ? FileKind::kGesture : FileKind::kPreset;
}

const char* name_of(FileKind kind) {
  constexpr std::array kNames{"preset", "project", "gesture", "prize", "receipt"};
  return kNames[static_cast<size_t>(kind)];
}

const MediumFormat& format_named_in(const JsonNode& file) {
  std::vector<const char*> kinds;
  for (const MediumFormat* format : medium_formats()) kinds.push_back(format->kind());
  return *medium_formats()[file.at("kind").choice(kinds)];
}

JsonNode migrated(const JsonNode& file, FileKind wanted, Warnings& warnings) {
  const FileKind kind = kind_of(file);
  const bool gesture = wanted == FileKind::kGesture;
  if (kind != wanted && (kind != FileKind::kPreset || file.find("kind"))) {
    const Message mismatch =
        message("file.other_kind", "this is a {}, not a {}", noun_for(kind), noun_for(wanted));
    const bool exportable = kind == FileKind::kProject && wanted == FileKind::kPreset;
    file.fail(exportable ? message("file.export_first", "{}; export it first", mismatch) : mismatch);
  }
  const int version = gesture && !file.find("version") ? 1 : file.at("version").integer(1, INT_MAX);
  if (version > kFormatVersion) {
    throw TooNewError(at_key(
        "version", message("file.too_new",
                           "this file has format version {}, from a newer Sandsweep; this one reads up to {}",
                           version, kFormatVersion)));
  }
  if (version > 1) return file.strict(kNeverSimulated);
  return wanted == FileKind::kPreset || wanted == FileKind::kProject ? from_version_1(file, warnings) : file;
}

}  // namespace sandsweep
