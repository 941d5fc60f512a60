#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/editor_launch.hpp"
#include "app/cli/interrupts.hpp"

#ifdef SANDSWEEP_LINKS_EDITOR
#include "app/editor/editor.hpp"
#endif

namespace sandsweep::cli {
namespace {

constexpr CommandEntry kCommands[] = {
    {"import", "Make a preset of sand or silt from an image of its thickness", declare_import},
    {"export", "Flatten a project into the preset that the game loads", declare_export},
    {"validate", "Check a project, preset or gesture", declare_validate},
    {"banner", "Make a banner from a pile and a folder of prizes", declare_banner},
    {"play", "Replay a gesture through the runtime and print a report", declare_play},
    {"verify", "Replay a receipt against a preset or banner, and say what differs", declare_verify},
    {"feel", "Let simulated players dig, and report how long it takes them", declare_feel},
    {"tune", "Solve for settings that give a number of swipes or seconds", declare_tune},
    {"cost", "Report what a frame costs a cheap phone, and what would save most", declare_cost},
    {"film", "Write a take as an MP4, a WebM, an animated GIF or PNG frames", declare_film},
    {"compare", "Film one take under two settings, side by side", declare_compare},
    {"sheet", "Write a picture of every prize in a banner's pool", declare_sheet},
    {"web", "Write one self-contained page that plays the preset", declare_web},
    {"serve", "Let phones play a file as it changes, and take their digs back", declare_serve},
    {"shaders", "Write every program that an engine without OpenGL draws with", declare_shaders},
};

#ifdef SANDSWEEP_LINKS_EDITOR
constexpr OpenEditor kOpenEditor = [](const Path& file, const Path& inspect) {
  clean_up_on_interrupt();
  editor::run(file, inspect);
};
#else
constexpr OpenEditor kOpenEditor = launch_editor;
#endif

}  // namespace
}  // namespace sandsweep::cli

int main(int argc, char** argv) {
  const sandsweep::cli::Console console;
  try {
    return sandsweep::cli::run(sandsweep::cli::kCommands, sandsweep::cli::kOpenEditor, SANDSWEEP_VERSION,
                               argc, argv);
  } catch (const std::bad_alloc&) {
    sandsweep::cli::say_failure("out of memory");
  } catch (const std::exception& error) {
    sandsweep::cli::say_failure(error.what());
  }
  return 1;
}
