#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace sandsweep {

struct XmlTag {
  std::string name;
  bool opens = false;
  bool closes = false;  // <layer/> does both.
  std::map<std::string, std::string> attributes;

  [[nodiscard]] std::string text(const std::string& key, const std::string& otherwise = "") const;
  [[nodiscard]] double number(const std::string& key, double otherwise) const;
};

// The tags in order, without the text between them, which is all that OpenRaster needs. Throws InputError.
std::vector<XmlTag> read_xml_tags(std::string_view xml);

}  // namespace sandsweep
