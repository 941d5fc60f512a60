#include "app/authoring/import/brushes/descriptor.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "app/authoring/import/binary/photoshop.hpp"
#include "presets/format/error.hpp"

namespace sandsweep::photoshop {
namespace {

constexpr int kDeepest = 32;
constexpr int kMostValues = 1'000'000;

std::string read_key(ByteReader& reader) {
  const uint32_t length = reader.u32();
  return std::string(reader.take(length == 0 ? 4 : length));
}

Descriptor read_value(ByteReader& reader, std::string_view type, int depth, int& values) {
  if (++values > kMostValues)
    throw InputError(
        message("abr.many_settings", "it has too many settings; export fewer brushes at a time"));
  if (depth > kDeepest) reader.damaged(message("abr.deep_settings", "its settings are nested too deeply"));
  Descriptor value;
  if (type == "Objc" || type == "GlbO" || type == "VlLs") {
    const bool list = type == "VlLs";
    if (!list) {
      read_unicode(reader);
      value.text = read_key(reader);
    }
    for (uint32_t left = reader.u32(); left > 0; --left) {
      std::string key = list ? "" : read_key(reader);
      value.items.push_back(read_value(reader, reader.take(4), depth + 1, values));
      value.items.back().key = std::move(key);
    }
  } else if (type == "doub" || type == "UntF") {
    if (type == "UntF") reader.skip(4);  // The unit.
    value.number = std::bit_cast<double>(reader.number(8));
    if (!std::isfinite(value.number)) value.number = 0;
  } else if (type == "long") {
    value.number = reader.i32();
  } else if (type == "comp") {
    value.number = static_cast<double>(static_cast<int64_t>(reader.number(8)));
  } else if (type == "bool") {
    value.number = reader.u8();
  } else if (type == "TEXT") {
    value.text = read_unicode(reader);
  } else if (type == "enum") {
    read_key(reader);
    value.text = read_key(reader);
  } else if (type == "type" || type == "GlbC") {
    read_unicode(reader);
    value.text = read_key(reader);
  } else if (type == "tdta" || type == "alis") {
    reader.skip(reader.u32());
  } else {
    reader.damaged(message("abr.unknown_type", "a setting has the unknown type \"{}\"", clean_name(type)));
  }
  return value;
}

}  // namespace

const Descriptor& Descriptor::operator[](std::string_view field) const {
  static const Descriptor kBlank;
  const auto found =
      std::find_if(items.begin(), items.end(), [field](const auto& item) { return item.key == field; });
  return found == items.end() ? kBlank : *found;
}

Descriptor read_descriptor(ByteReader reader) {
  reader.skip(4);  // The version.
  int values = 0;
  return read_value(reader, "Objc", 0, values);
}

}  // namespace sandsweep::photoshop
