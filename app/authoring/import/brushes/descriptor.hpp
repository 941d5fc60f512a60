#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "app/authoring/import/binary/byte_reader.hpp"

namespace sandsweep::photoshop {

// A value in the tree in which Photoshop stores settings.
struct Descriptor {
  std::string key;
  std::string text;               // A string, an enumerator, or an object's class.
  double number = 0;              // Always finite. 1 for true.
  std::vector<Descriptor> items;  // An object's fields, or a list's values.

  // A blank value if there is no such field.
  const Descriptor& operator[](std::string_view field) const;
  [[nodiscard]] double number_or(double otherwise) const { return key.empty() ? otherwise : number; }
  [[nodiscard]] bool on() const { return number != 0; }
};

// Throws InputError.
Descriptor read_descriptor(ByteReader reader);

}  // namespace sandsweep::photoshop
