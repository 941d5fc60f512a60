// Writes the files of the source tree that are made by code. `./dev generate` runs it.
#include <cstdio>

#include "app/art/brush_sheet.hpp"
#include "app/art/preset_sheet.hpp"
#include "app/files/disk.hpp"
#include "presets/format/schema.hpp"

int main(int argc, char** argv) {
  using namespace sandsweep;
  if (argc != 2) {
    std::fputs("usage: sandsweep-generate SOURCE_FOLDER\n", stderr);
    return 2;
  }
  try {
    const Path root = to_path(argv[1]);
    write_file(root / "presets/schema/preset.schema.json", preset_schema());
    write_file(root / "docs/settings.md", settings_reference());
    write_file(root / "docs/images/brushes.png", art::brush_sheet_png());
    const std::vector<art::Shipped> shipped = art::shipped_presets();
    for (const auto& [name, preset] : shipped)
      write_file(root / "presets/library" / (name + ".json"), write_preset(preset));
    write_file(root / "docs/images/presets.jpg", art::preset_sheet(shipped));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
  return 0;
}
