#pragma once

#include <map>
#include <string_view>

namespace sandsweep::editor {

// The translations in a .mo file, as gettext's msgfmt writes it. libintl reads these only from the disk, and
// only for the system's locale.
class Catalogue {
 public:
  Catalogue() = default;
  // The bytes must outlive it.
  explicit Catalogue(std::string_view bytes);

  // The English, if it has no translation. A message's id is its context.
  [[nodiscard]] std::string_view translate(std::string_view english, std::string_view context = {}) const;
  [[nodiscard]] const std::map<std::string_view, std::string_view>& entries() const { return entries_; }

 private:
  std::map<std::string_view, std::string_view> entries_;
};

}  // namespace sandsweep::editor
