// Writes the files of the source tree that are made by code. `./dev generate` runs it.
#include <cstdio>

#include "app/authoring/saving/disk.hpp"
#include "app/authoring/saving/preset_export.hpp"
#include "app/authoring/sound/built_in_sounds.hpp"
#include "app/authoring/sound/clip.hpp"
#include "app/examples/brush_sheet.hpp"
#include "app/examples/dam_break_plot.hpp"
#include "app/examples/preset_sheet.hpp"
#include "app/examples/silt_presets.hpp"
#include "app/examples/treasures.hpp"
#include "app/examples/water_presets.hpp"
#include "presets/format/schema.hpp"

int main(int argc, char** argv) {
  using namespace sandsweep;
  const std::string_view only = argc == 3 ? argv[2] : "";
  if (argc != 2 && argc != 3) {
    std::fputs(
        "usage: sandsweep-generate SOURCE_FOLDER [water | silt | treasures | sounds | NAME_OF_A_DIG]\n",
        stderr);
    return 2;
  }
  try {
    const Path root = to_path(argv[1]);
    const auto write_presets = [&](const std::vector<examples::Shipped>& presets) {
      for (const auto& [name, preset] : presets)
        write_file(root / "presets/library" / (name + ".json"), export_preset(preset));
    };
    if (only.empty() || only == "treasures") examples::write_treasures(root / "presets/library/treasures");
    if (only == "treasures") return 0;
    if (only.empty() || only == "sounds") {
      make_folder(root / "presets/sounds");
      for (size_t sound = 0; sound < kSoundNames.size(); ++sound)
        write_file(root / "presets/sounds" / (std::string(kSoundNames[sound]) + ".wav"),
                   built_in_sound(sound));
      if (!only.empty()) return 0;
    }
    if (only.empty() || only == "silt") write_presets(examples::silt_presets());
    if (only == "silt") return 0;
    if (!only.empty() && only != "water") {
      write_presets(examples::shipped_presets(only));
      return 0;
    }
    write_presets(examples::water_presets());
    write_file(root / "docs/images/dam-break.svg", examples::dam_break_plot());
    if (only == "water") return 0;
    write_file(root / "presets/schema/preset.schema.json", preset_schema());
    write_file(root / "docs/settings.md", settings_reference());
    write_file(root / "docs/images/brushes.png", examples::brush_sheet_png());
    const std::vector<examples::Shipped> shipped = examples::shipped_presets();
    write_presets(shipped);
    write_file(root / "docs/images/presets.jpg", examples::preset_sheet(shipped));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
  return 0;
}
