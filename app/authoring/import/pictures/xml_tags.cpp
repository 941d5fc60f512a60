#include "app/authoring/import/pictures/xml_tags.hpp"

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <locale>
#include <sstream>

#include "app/authoring/import/binary/byte_reader.hpp"
#include "presets/format/text.hpp"

namespace sandsweep {
namespace {

constexpr std::string_view kSpaces = " \t\r\n";

// Takes the text before `ending`, and passes over that too.
std::string_view take_until(ByteReader& reader, std::string_view ending) {
  const std::string_view taken = reader.take(reader.rest().find(ending));
  reader.skip(ending.size());
  return taken;
}

bool accept(ByteReader& reader, std::string_view start) {
  const bool found = reader.rest().starts_with(start);
  if (found) reader.skip(start.size());
  return found;
}

void skip_spaces(ByteReader& reader) { reader.skip(reader.rest().find_first_not_of(kSpaces)); }

std::string take_word(ByteReader& reader) {
  std::string word(reader.take(reader.rest().find_first_of(" \t\r\n=/>")));
  skip_spaces(reader);
  return word;
}

std::string character_of(std::string_view entity) {
  constexpr std::pair<std::string_view, char> kNamed[] = {
      {"amp", '&'}, {"lt", '<'}, {"gt", '>'}, {"quot", '"'}, {"apos", '\''}};
  for (const auto& [name, character] : kNamed) {
    if (entity == name) return {character};
  }
  if (!entity.starts_with('#')) return "";
  const bool hexadecimal = entity.starts_with("#x");
  uint32_t code = 0;
  std::from_chars(entity.data() + (hexadecimal ? 2 : 1), entity.data() + entity.size(), code,
                  hexadecimal ? 16 : 10);
  std::string character;
  if (code != 0 && code <= 0x10FFFF) append_utf8(character, code);
  return character;
}

std::string unescaped(std::string_view value) {
  std::string text;
  for (;;) {
    const size_t start = value.find('&');
    const size_t end = value.find(';', start);
    if (end == std::string_view::npos) return clean_name(text.append(value));
    text.append(value.substr(0, start)).append(character_of(value.substr(start + 1, end - start - 1)));
    value.remove_prefix(end + 1);
  }
}

XmlTag read_tag(ByteReader& reader) {
  const bool closes = accept(reader, "/");
  XmlTag tag{.name = take_word(reader), .opens = !closes, .closes = closes};
  while (!accept(reader, ">")) {
    if (accept(reader, "/")) {
      tag.closes = true;
      continue;
    }
    const std::string key = take_word(reader);
    if (!accept(reader, "=")) reader.damaged(message("xml.no_value", "an attribute has no value"));
    skip_spaces(reader);
    const std::string_view quote = reader.take(1);
    if (quote != "\"" && quote != "'") reader.damaged(message("xml.no_quotes", "a value is not in quotes"));
    tag.attributes[key] = unescaped(take_until(reader, quote));
    skip_spaces(reader);
  }
  return tag;
}

}  // namespace

std::string XmlTag::text(const std::string& key, const std::string& otherwise) const {
  const auto found = attributes.find(key);
  return found == attributes.end() ? otherwise : found->second;
}

double XmlTag::number(const std::string& key, double otherwise) const {
  std::istringstream digits(text(key));
  digits.imbue(std::locale::classic());
  double value = 0;
  return digits >> value ? value : otherwise;
}

std::vector<XmlTag> read_xml_tags(std::string_view xml) {
  ByteReader reader(xml, BinaryFormat::kLayerList);
  std::vector<XmlTag> tags;
  while (reader.rest().find('<') != std::string_view::npos) {
    take_until(reader, "<");
    if (accept(reader, "!--")) {
      take_until(reader, "-->");
    } else if (accept(reader, "![CDATA[")) {
      take_until(reader, "]]>");
    } else if (accept(reader, "?") || accept(reader, "!")) {
      take_until(reader, ">");
    } else {
      tags.push_back(read_tag(reader));
    }
  }
  return tags;
}

}  // namespace sandsweep
