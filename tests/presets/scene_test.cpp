#include <regex>

#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

TEST_CASE("only a medium's own folders look at which medium a scene has") {
  const std::regex looks(
      R"(\b(sand_of|water_of)\(|(\.|->)medium\b|(holds_alternative|get_if|get)<(sand|water)::|)"
      R"(\bkind\(\) [=!]=|SANDSWEEP_KIND_|(static|dynamic)_cast<(const )?(sand::|water::|Sand|Water))");
  // The shipped art is made for one medium or the other, and hosts see only the C header.
  const std::regex exempt(R"(/(sand|water|examples|hosts|include)/|/format/settings\.hpp$)");
  int files = 0;
  for (const char* folder : {"app", "presets", "render", "sim"}) {
    const Path root = scenes::source_path(folder);
    for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
      const std::string name = "/" + entry.path().lexically_relative(root).generic_string();
      if (!name.ends_with("pp") || entry.is_directory() || std::regex_search(name, exempt)) continue;
      ++files;
      CAPTURE(folder, name);
      CHECK_FALSE(std::regex_search(read_file(entry.path()), looks));
    }
  }
  CHECK(files > 200);
}

TEST_CASE("every released setting has a control in a panel") {
  for (const MediumFormat* format : medium_formats()) {
    for (const Setting<Settings>& setting : format->table()) {
      CAPTURE(setting.key);
      if (setting.since > 1) continue;
      REQUIRE(setting.group != nullptr);
      const bool is_look = setting.object() == "look" || setting.object() == "camera";
      CHECK((setting.group->panel == Panel::kLook) == is_look);
      const auto opens_it = [&](const TextureSetting& texture) { return texture.details == setting.group; };
      CHECK((setting.group->style == SettingGroup::Style::kUnderTexture) ==
            std::ranges::any_of(format->textures(), opens_it));
    }
  }
}

TEST_CASE(
    "a change of a setting keeps the simulation exactly when it is of the look, the camera or the payoff") {
  for (const MediumFormat* format : medium_formats()) {
    for (const Setting<Settings>& setting : format->table()) {
      CAPTURE(setting.key);
      Settings changed = format->defaults();
      std::visit(
          [](auto* value) {
            if constexpr (std::is_same_v<decltype(value), Colour*>) {
              value->r ^= 1;
            } else {
              *value = *value == 0 ? 1 : 0;
            }
          },
          setting.in(changed));
      CHECK(same_simulation(format->defaults(), changed) ==
            (setting.object() == "look" || setting.object() == "camera" || setting.object() == "payoff"));
    }
  }
  CHECK_FALSE(same_simulation(sand::format().defaults(), water::format().defaults()));
}
