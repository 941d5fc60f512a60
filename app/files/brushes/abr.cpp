#include "app/files/brushes/abr.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "app/files/binary/photoshop.hpp"
#include "app/files/brushes/descriptor.hpp"
#include "app/files/brushes/tips.hpp"
#include "app/files/picture.hpp"

namespace sandsweep {
namespace {

using photoshop::Descriptor;

constexpr const char* kFormat = "brush file";
constexpr uint16_t kComputed = 1;
constexpr uint16_t kSampled = 2;
// A few bytes of settings can ask for another copy of a huge tip.
constexpr size_t kMostTipBytes = size_t{1} << 30;

struct Sample {
  std::string_view id;
  ByteReader pixels;
};

void keep(ImportedBrush brush, std::vector<ImportedBrush>& brushes, size_t& tip_bytes) {
  tip_bytes += brush.tips[0].values().size();
  if (tip_bytes > kMostTipBytes) throw InputError("its tips need over 1 GiB; export fewer brushes at a time");
  brushes.push_back(std::move(brush));
}

Grid<uint16_t> read_tip(ByteReader reader) {
  const Rect rect = photoshop::read_rect(reader);
  const Size size = checked_size(rect.width(), rect.height());
  const int depth = reader.u16();
  if (depth != 8 && depth != 16) reader.damaged("a tip's depth is not 8 or 16 bits");
  const int compression = reader.u8();
  return std::move(photoshop::read_planes(reader, compression, size, {.depth = depth})[0]);
}

ImportedBrush read_old_brush(ByteReader record, uint16_t kind, int version) {
  record.skip(4);
  const int spacing = record.u16();
  ImportedBrush brush;
  if (spacing > 0) brush.spacing = spacing / 100.0;
  if (kind == kComputed) {
    brush.size = record.u16();
    const double roundness = record.u16() / 100.0;
    brush.angle = record.i16();
    brush.tips = {shaped_tip(round_tip(brush.size, record.u16() / 100.0), roundness, false, false)};
  } else {
    if (version == 2) brush.name = photoshop::read_unicode(record);
    record.skip(9);  // Smoothing, and the bounds as 16-bit numbers.
    brush.tips = {shaped_tip(read_tip(record), 1, false, false)};
  }
  return brush;
}

std::vector<Sample> find_samples(ByteReader section, int subversion) {
  std::vector<Sample> samples;
  while (section.left() > 0) {
    const ByteReader record = section.part(section.u32());
    section.skip_padding(record.left(), 4);
    samples.push_back({record.from(1).take(record.from(0).u8()), record.from(subversion == 1 ? 47 : 301)});
  }
  return samples;
}

// Adobe's own brushes are named "$$$/Presets/Brushes/Key=Name".
std::string shown_name(const std::string& name) {
  return name.starts_with("$$$/") ? name.substr(name.find('=') + 1) : name;
}

std::string ignored_settings(const Descriptor& preset) {
  const std::string& kind = preset["Brsh"].text;
  const bool scatters = preset["useScatter"].on();
  const std::pair<bool, const char*> settings[] = {
      {kind == "dBrush", "Bristle Qualities"},
      {kind == "dTips", "Erodible or Airbrush Tip"},
      {preset["useTipDynamics"].on(), "Shape Dynamics"},
      {scatters && preset["Cnt "].number > 1, "Scatter Count"},
      {scatters && preset["scatterDynamics"]["bVTy"].on(), "Scatter Control"},
      {preset["useTexture"].on(), "Texture"},
      {preset["dualBrush"]["useDualBrush"].on(), "Dual Brush"},
      {preset["useColorDynamics"].on(), "Color Dynamics"},
      {preset["usePaintDynamics"].on(), "Transfer"},
      {preset["useBrushPose"].on(), "Brush Pose"},
      {preset["Nose"].on(), "Noise"},
      {preset["Wtdg"].on(), "Wet Edges"},
      {preset["Rpt "].on(), "Build-up"},
      {!preset["toolOptions"].items.empty(), "Tool Options"},
  };
  std::string list;
  for (const auto& [used, name] : settings) {
    if (used) list.append(list.empty() ? "" : ", ").append(name);
  }
  return list;
}

ImportedBrush brush_of(const Descriptor& preset, const std::vector<Sample>& samples, Warnings& warnings) {
  const Descriptor& shape = preset["Brsh"];
  ImportedBrush brush{
      .name = shown_name(preset["Nm  "].text),
      .spacing = shape["Spcn"].number_or(25) / 100,
      .size = std::min<double>(shape["Dmtr"].number, kMaxImportSide),
      .angle = std::remainder(shape["Angl"].number, 360),
      .scatter = preset["useScatter"].on() ? preset["scatterDynamics"]["jitter"].number / 100 : 0};
  const std::string about = "brush \"" + brush.name + "\": ";
  Grid<uint16_t> tip;
  if (shape.text == "sampledBrush") {
    const auto sample = std::find_if(samples.begin(), samples.end(),
                                     [&](const Sample& s) { return s.id == shape["sampledData"].text; });
    if (sample == samples.end()) {
      warnings.push_back(about + "left out, because its tip is not in the file");
      return brush;
    }
    tip = read_tip(sample->pixels);
  } else {
    tip = round_tip(brush.size, shape["Hrdn"].number_or(shape["dtipsHardness"].number_or(100)) / 100);
  }
  brush.tips = {
      shaped_tip(tip, shape["Rndn"].number_or(100) / 100, shape["flipX"].on(), shape["flipY"].on())};
  const std::string ignored = ignored_settings(preset);
  if (!ignored.empty()) warnings.push_back(about + "ignored " + ignored);
  return brush;
}

std::map<std::string_view, ByteReader> read_sections(ByteReader reader) {
  std::map<std::string_view, ByteReader> sections;
  while (reader.left() > 0) {
    if (reader.take(4) != "8BIM") reader.damaged("a section cannot be read");
    const std::string_view key = reader.take(4);
    sections[key] = reader.part(reader.u32());
    while (reader.rest().starts_with('\0')) reader.skip(1);
  }
  return sections;
}

}  // namespace

bool is_abr(std::string_view bytes) {
  if (bytes.size() < 8) return false;
  ByteReader header(bytes, kFormat);
  const int version = header.u16();
  const int second = header.u16();
  if (version >= 6 && version <= 10) return (second == 1 || second == 2) && header.take(4) == "8BIM";
  const uint16_t kind = header.u16();
  return (version == 1 || version == 2) && second > 0 && (kind == kComputed || kind == kSampled);
}

std::vector<ImportedBrush> read_abr(std::string_view bytes, Warnings& warnings) {
  ByteReader reader(bytes, kFormat);
  const int version = reader.u16();
  std::vector<ImportedBrush> brushes;
  size_t tip_bytes = 0;
  if (version <= 2) {
    for (int left = reader.u16(); left > 0; --left) {
      const uint16_t kind = reader.u16();
      if (kind != kComputed && kind != kSampled) reader.damaged("a brush is of an unknown kind");
      keep(read_old_brush(reader.part(reader.u32()), kind, version), brushes, tip_bytes);
    }
    return brushes;
  }

  const int subversion = reader.u16();
  auto sections = read_sections(reader);
  const std::vector<Sample> samples = find_samples(sections["samp"], subversion);
  if (!sections.contains("desc")) {
    for (const Sample& sample : samples) {
      keep({.tips = {shaped_tip(read_tip(sample.pixels), 1, false, false)}}, brushes, tip_bytes);
    }
    return brushes;
  }
  const Descriptor settings = photoshop::read_descriptor(sections["desc"]);
  for (const Descriptor& preset : settings["Brsh"].items) {
    ImportedBrush brush = brush_of(preset, samples, warnings);
    if (!brush.tips.empty()) keep(std::move(brush), brushes, tip_bytes);
  }
  return brushes;
}

}  // namespace sandsweep
