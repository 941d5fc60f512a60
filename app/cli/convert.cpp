#include <nlohmann/json.hpp>

#include "app/authoring/banner/banner_files.hpp"
#include "app/authoring/import/picture.hpp"
#include "app/authoring/import/thickness_import.hpp"
#include "app/authoring/saving/open.hpp"
#include "app/authoring/saving/preset_export.hpp"
#include "app/authoring/water/silt_edits.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/named_files.hpp"
#include "app/publish/kit/kit.hpp"
#include "app/tuning/banner_export_warnings.hpp"
#include "app/tuning/cost/advice.hpp"
#include "app/tuning/medium_tuning.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/receipt.hpp"
#include "presets/format/recording.hpp"
#include "presets/format/samples.hpp"
#include "presets/format/sections.hpp"
#include "presets/format/settings_json.hpp"

namespace sandsweep::cli {
namespace {

struct ImportRequest {
  Source image;
  Path output;
  Channel channel = Channel::kAuto;
  bool invert = false;
  std::string layer;
  Path prize;
  Path tank;
};

Report save(const Preset& preset, Outputs& outputs, const Path& output) {
  const std::string bytes = export_preset(preset);
  outputs.write(output, bytes);
  return {{"preset", to_text(output)},
          {"width", preset.canvas().width},
          {"height", preset.canvas().height},
          {"bytes", bytes.size()}};
}

Preset silted_tank(const Path& tank, const ThicknessMap& thickness, Warnings& warnings) {
  Document document = open_as_project(tank, warnings).project.document;
  try {
    replace_silt(document, thickness);
  } catch (const InputError& error) {
    throw FileError(tank, error.message());
  }
  return document.to_preset();
}

Report import_image(const ImportRequest& request, Outputs& outputs, Warnings& warnings) {
  outputs.protect({request.image.path, request.prize, request.tank});
  outputs.plan({{request.output, Content::kPreset}});
  const std::span layers(&request.layer, request.layer.empty() ? 0 : 1);
  ImportedThickness imported =
      load_thickness(request.image.path, layers, request.channel, request.invert, warnings);
  Preset preset = request.tank.empty() ? Preset{.thickness = std::move(imported.thickness)}
                                       : silted_tank(request.tank, imported.thickness, warnings);
  if (!request.prize.empty()) {
    preset.prizes.push_back(
        {std::make_shared<const Image>(load_texture(request.prize, Purpose::kColours, warnings))});
  }
  apply_assignments(request.image, preset.settings, preset.prizes);
  Report report = save(preset, outputs, request.output);
  report["channel"] = kChannelNames[static_cast<size_t>(imported.channel)];
  say(to_text(request.image.path) + ": took the thickness from " + report["channel"].get<std::string>());
  return report;
}

Report export_banner(const Source& source, const Opened& opened, const Path& folder, Outputs& outputs,
                     Warnings& warnings) {
  const Document& document = opened.project.document;
  outputs.plan({}, {banner_outputs(folder, *document.pool,
                                   opened.source == Opened::Source::kPreset ? source.path : Path())});
  Preset banner = document.as_painted();
  apply_assignments(source, banner);
  try {
    for (const Message& caution : tuning::banner_export_warnings(banner, *document.pool, document.thumb))
      warnings.push_back(in_file(to_text(source.path), caution));
  } catch (const InputError& error) {
    throw FileError(source.path, error.message());
  }
  return {{"banner", to_text(folder / kBannerFile)},
          {"width", banner.canvas().width},
          {"height", banner.canvas().height},
          {"bytes", write_banner(banner, *document.pool, outputs, folder)},
          {"prizes", document.pool->entries.size()}};
}

Report export_preset(const Source& project, const Path& output, const Path& kit, Outputs& outputs,
                     Warnings& warnings) {
  const Opened opened = open_as_project(project.path, warnings);
  outputs.protect(files_behind(opened.project.document, project.path));
  if (opened.project.document.banner) {
    if (!kit.empty())
      throw FileError(project.path,
                      message("export.banner_kit", "--kit needs a preset, and this is a banner"));
    return export_banner(project, opened, output, outputs, warnings);
  }
  outputs.plan({preset_output(output, project, opened.source == Opened::Source::kPreset)},
               kit.empty() ? std::vector<OutputFolder>() : std::vector{publish::kit_outputs(kit)});
  Preset preset = opened.project.document.to_preset();
  apply_assignments(project, preset.settings, preset.prizes);
  Report report = save(preset, outputs, output);
  for (const Warnings& cautions : {tuning::export_warnings(preset, opened.project.document.prize_tags),
                                   tuning::budget_warnings(preset)}) {
    for (const Message& caution : cautions) warnings.push_back(in_file(to_text(project.path), caution));
  }
  if (!kit.empty()) {
    publish::write_kit(preset, outputs, kit, warnings);
    report["kit"] = to_text(kit);
  }
  return report;
}

Gesture checked_samples(const JsonNode& file, Warnings& warnings) {
  if (kind_of(file) == FileKind::kGesture)
    return is_recorded(file) ? read_recorded(as_gesture(file, warnings), warnings)
                             : read_gesture(file, warnings);
  Receipt receipt = read_receipt(file, warnings);
  check_unedited(receipt);
  return std::move(receipt.samples);
}

Report validate(const Source& file, Warnings& warnings) {
  Report report = parse_file(file.path, warnings, [&](std::string_view bytes, Warnings& found) -> Report {
    if (is_picture(bytes))
      throw InputError(message("validate.image", "this is an image, not a project, preset or gesture"));
    const JsonNode json = JsonNode::parse(bytes);
    const FileKind kind = kind_of(json);
    if (kind == FileKind::kGesture || kind == FileKind::kReceipt) {
      if (!file.assignments.empty())
        throw InputError(message("validate.set_on_gesture", "a gesture has no settings for --set to change"));
      return {{"valid", true}, {"type", name_of(kind)}, {"samples", checked_samples(json, found).size()}};
    }
    if (kind == FileKind::kPrize) {
      const WonPrize prize = read_won_prize(bytes, found);
      return {{"valid", true}, {"type", name_of(kind)}, {"id", prize.id}, {"rarity", prize.rarity}};
    }
    const Document document = kind == FileKind::kProject ? read_project(json, found).document : Document();
    Preset preset = kind == FileKind::kProject ? document.to_preset() : read_preset(json, found);
    apply_assignments(file, preset);
    Report checked{{"valid", true},
                   {"type", name_of(kind)},
                   {"kind", format_of(preset.settings).kind()},
                   {"width", preset.canvas().width},
                   {"height", preset.canvas().height}};
    if (!preset.banner) {
      for (const Message& caution : tuning::export_warnings(preset, document.prize_tags))
        found.push_back(caution);
      return checked;
    }
    const Pool pool = document.pool ? *document.pool : load_pool(*preset.banner, file.path, warnings);
    for (const Message& caution : tuning::banner_export_warnings(preset, pool, document.thumb))
      found.push_back(caution);
    checked["prizes"] = pool.entries.size();
    return checked;
  });
  report["warnings"] = Report::array();
  for (const Message& warning : warnings) report["warnings"].push_back(in_english(warning));
  return report;
}

}  // namespace

void declare_import(Command& command) {
  const auto request = std::make_shared<ImportRequest>();
  command.source("IMAGE", request->image, "The image");
  command.output(request->output, "The preset to write, a .json file");
  command.choice(
      "--channel", kChannelNames, [=](size_t index) { request->channel = static_cast<Channel>(index); },
      "auto takes alpha where it varies, otherwise grey, and warns if either could be meant");
  command.flag("--invert", request->invert, "Make black, or transparent, thick");
  command.text("--layer", request->layer, "Take the layer with this name, from an image that has layers");
  command.path("--prize", request->prize, "An image to put under the sand");
  command.path("--tank", request->tank,
               "A water preset or project, over whose floor the image is laid as silt");
  command.run(
      [=](Outputs& outputs, Warnings& warnings) { return import_image(*request, outputs, warnings); });
}

void declare_export(Command& command) {
  const auto project = std::make_shared<Source>();
  const auto output = std::make_shared<Path>();
  const auto kit = std::make_shared<Path>();
  command.source("PROJECT", *project, "The project, or a preset to rewrite");
  command.output(*output, "The preset to write, a .json file; for a banner, its folder");
  command.folder("--kit", *kit, "Also write a conformance kit for ports into this folder");
  command.run([=](Outputs& outputs, Warnings& warnings) {
    return export_preset(*project, *output, *kit, outputs, warnings);
  });
}

void declare_validate(Command& command) {
  const auto file = std::make_shared<Source>();
  command.source("FILE", *file, "The file to check");
  command.run([=](Outputs& /*outputs*/, Warnings& warnings) { return validate(*file, warnings); });
}

}  // namespace sandsweep::cli
