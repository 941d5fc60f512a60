#include "app/authoring/import/brushes/gimp.hpp"

#include <charconv>

#include "app/authoring/import/binary/byte_reader.hpp"

namespace sandsweep {
namespace {

constexpr BinaryFormat kGimpFormat = BinaryFormat::kGimpBrush;
constexpr size_t kLongestPipeHeader = 4096;

// Adds the tip to `brush`, which takes its name and spacing from the first. Returns whether it had colour.
bool read_cell(ByteReader& reader, ImportedBrush& brush) {
  ByteReader header = reader.part(reader.u32() - 4);
  const uint32_t version = header.u32();
  const uint32_t width = header.u32();
  const Size size = checked_size(width, header.u32());
  const size_t pixel_bytes = header.u32();
  if (pixel_bytes != 1 && pixel_bytes != 4)
    header.damaged(message("gimp.pixels", "its pixels are neither grey nor RGBA"));
  if (version > 1 && header.take(4) != "GIMP")
    header.damaged(message("gimp.bad_tip", "a tip cannot be read"));
  const double spacing = version > 1 ? header.u32() / 100.0 : brush.spacing;
  if (brush.tips.empty()) {
    brush.name = clean_name(header.rest());
    brush.spacing = spacing;
  }

  const std::string_view pixels = reader.take(static_cast<size_t>(size.width * size.height) * pixel_bytes);
  const std::span tip = brush.tips.emplace_back(size).values();
  for (size_t i = 0; i < tip.size(); ++i) tip[i] = static_cast<uint8_t>(pixels[(i + 1) * pixel_bytes - 1]);
  return pixel_bytes == 4;
}

Message ignored_colour(const ImportedBrush& brush) {
  return message("gimp.colour", "brush \"{}\": ignored colour", brush.name);
}

// A pipe starts with two lines of text. Returns their length, or 0.
size_t pipe_header_length(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, kLongestPipeHeader);
  return start.find('\n', start.find('\n') + 1) + 1;
}

}  // namespace

bool is_gbr(std::string_view bytes) {
  if (bytes.size() < 24) return false;
  const ByteReader file(bytes, kGimpFormat);
  const uint32_t version = file.from(4).u32();
  // The first version has no signature.
  if (version == 1) return file.from(0).u32() < kLongestPipeHeader && file.from(16).u32() == 1;
  return version == 2 && file.from(20).take(4) == "GIMP";
}

ImportedBrush read_gbr(std::string_view bytes, Warnings& warnings) {
  ByteReader reader(bytes, kGimpFormat);
  ImportedBrush brush;
  if (read_cell(reader, brush)) warnings.push_back(ignored_colour(brush));
  return brush;
}

bool is_gih(std::string_view bytes) {
  const size_t length = pipe_header_length(bytes);
  return length > 0 && is_gbr(bytes.substr(length));
}

ImportedBrush read_gih(std::string_view bytes, Warnings& warnings) {
  ByteReader reader(bytes, kGimpFormat);
  const std::string_view header = reader.take(pipe_header_length(bytes));
  const std::string_view name = header.substr(0, header.find('\n'));
  const std::string_view settings = header.substr(name.size() + 1);
  int cells = 0;
  std::from_chars(settings.data(), settings.data() + settings.size(), cells);
  if (cells < 1) reader.damaged(message("gimp.no_count", "it does not say how many tips it has"));

  ImportedBrush brush;
  bool coloured = false;
  for (int cell = 0; cell < cells; ++cell) coloured = read_cell(reader, brush) || coloured;
  brush.name = clean_name(name);
  if (coloured) warnings.push_back(ignored_colour(brush));
  for (const std::string rule : {"incremental", "angular", "velocity", "pressure", "xtilt", "ytilt"}) {
    if (settings.find(':' + rule) != std::string_view::npos)
      warnings.push_back(message("gimp.choice", "brush \"{}\": ignored {} choice of tips", brush.name, rule));
  }
  return brush;
}

}  // namespace sandsweep
