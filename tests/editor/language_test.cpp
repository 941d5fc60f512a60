#include "app/editor/ui/language.hpp"

#include <regex>
#include <set>

#include "app/authoring/library/library.hpp"
#include "app/authoring/paint/brush.hpp"
#include "app/authoring/saving/open.hpp"
#include "app/editor/ui/catalogue.hpp"
#include "presets/format/banner/banner.hpp"
#include "presets/format/png.hpp"
#include "sim/water/cost.hpp"
#include "tests/editor/driver.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;

namespace {

struct InChinese {
  InChinese() { editor::set_language(Language::kChinese); }
  ~InChinese() { editor::set_language(Language::kEnglish); }
};

std::string compiled_catalogue() { return built_program("app/zh_CN.mo"); }

}  // namespace

TEST_CASE("a caution names the control and not the file's key") {
  using editor::tr_caution;
  const auto first_caution = [](const water::Physics& physics) {
    return tr_caution(water::refusal(physics).value_or(water::cautions(physics).at(0)));
  };
  CHECK_THAT(first_caution({.max_particles = 8, .volumes = {{}, {.at = {3, 0, 0}}}}),
             says("Most particles: the volumes hold ") && says(" particles, and the limit is 8."));
  CHECK(first_caution({.volumes = {{}}, .obstacles = {{}, {.at = {3, 0, 0}}}}) ==
        "Obstacle 2: it is outside the tank.");
  CHECK(first_caution({}) == "There is no water; add a volume or an emitter.");
  CHECK(tr_caution(verbatim("out of memory: try again")) == "Out of memory: try again.");
}

TEST_CASE("a file's errors are translated and its name is not") {
  const InChinese chinese;
  const Scratch scratch;
  const std::string file = scratch / "the file is empty; {}.json";
  const auto error_of = [&](const std::string& bytes) {
    write_file(file, bytes);
    try {
      Warnings warnings;
      open_as_project(file, warnings);
    } catch (const FileError& error) {
      return editor::tr(error.message());
    }
    return std::string();
  };
  CHECK(error_of("") == file + ": 文件为空");
  CHECK(error_of(R"({"version": 1, "kind": "sand", "sand": {"theta": 91}})") ==
        file + ": sand.theta: 应为从 0 到 90 的数，实际为 91");
  CHECK(error_of(encode_png(scenes::bed({8, 8}, 1)).substr(0, 50)) == file + ": PNG 不完整");
  CHECK_THAT(error_of("GIF89a" + std::string(30, 'x')), says("这是 GIF 图像，无法导入；请导出为 PNG"));
}

TEST_CASE("a translation may reorder its arguments but a user's text is never searched for them") {
  const Message told = message("test.order", "{} before {}", "{2}", 7);
  CHECK(in_english(told) == "{2} before 7");
  CHECK(render(told, [](const Message&) { return "{2} after {1}"; }) == "7 after {2}");
}

TEST_CASE("every message that the editor can show has a Chinese translation with the same arguments") {
  const Scratch scratch;
  std::vector<std::string> extract{"xgettext", "--from-code=UTF-8", "-k", "--keyword=message:1c,2",
                                   "-o",       scratch / "all.pot"};
  for (const char* folder : {"app", "presets", "render", "sim"}) {
    for (const auto& entry : std::filesystem::recursive_directory_iterator(scenes::source_path(folder))) {
      const Path& file = entry.path();
      const bool source = file.extension() == ".cpp" || file.extension() == ".hpp";
      if (source && file.parent_path().filename() != "cli") extract.push_back(to_text(file));
    }
  }
  REQUIRE(Process(extract).wait().status == 0);
  const Outcome compared = Process({"msgcmp", built_program("app/zh_CN.po"), scratch / "all.pot"}).wait();
  CAPTURE(compared.err);
  CHECK(compared.status == 0);

  const std::string bytes = read_file(compiled_catalogue());
  const editor::Catalogue chinese(bytes);
  const auto arguments = [](std::string_view text) { return std::ranges::count(text, '{'); };
  size_t messages = 0;
  for (const auto& [english, translated] : chinese.entries()) {
    CAPTURE(english);
    CHECK(arguments(translated) == arguments(english));
    if (english.find('\4') != std::string_view::npos) ++messages;
  }
  CHECK(messages > 150);
}

TEST_CASE("every text of the interface has a Chinese translation") {
  const std::string bytes = read_file(compiled_catalogue());
  const editor::Catalogue chinese(bytes);
  std::set<std::string> texts;
  const auto add_table = [&](const auto& table) {
    for (const SettingInfo& info : table) {
      texts.insert({info.label, info.help, info.unit});
      for (const SettingOption& option : info.options) texts.insert(option.label);
    }
  };
  for (const MediumFormat* format : medium_formats()) {
    add_table(format->table());
    add_table(format->textures());
    for (const Setting<Settings>& setting : format->table()) {
      if (setting.group != nullptr && setting.group->heading != nullptr) texts.insert(setting.group->heading);
    }
    Settings settings = format->defaults();
    for (const SettingList& list : format->lists()) {
      texts.insert({list.item_label, list.label == nullptr ? "" : list.label});
      for (const BoundSetting& row : list.add(settings)) add_table(std::array{row.info});
    }
  }
  add_table(prize_table());
  add_table(slot_table());
  add_table(variation_table());
  add_table(fit_table());
  add_table(brush_table());
  for (const Brush& brush : builtin_brushes()) texts.insert(brush.name);
  for (const LibraryEntry& entry : library()) texts.insert({entry.title, entry.blurb});

  // Outside the platform's folder, a literal that starts like a sentence is shown to someone.
  const std::regex comment_or_seam(R"(//.*|"\s*\n\s*"|message\(\s*"[^"]*",\s*"[^"]*")");
  const std::regex literal(R"re("((?:[^"\\\n]|\\.)*)")re");
  const std::regex sentence(R"(([A-Z][a-zK ]|[CG]PU|\{\} ).*)");
  for (const auto& file : std::filesystem::recursive_directory_iterator(scenes::source_path("app/editor"))) {
    if (file.path().extension() == ".po" || file.is_directory() ||
        file.path().parent_path().filename() == "platform")
      continue;
    const std::string source = std::regex_replace(read_file(file.path()), comment_or_seam, "");
    for (std::sregex_iterator match(source.begin(), source.end(), literal), end; match != end; ++match) {
      if (std::regex_match(match->str(1), sentence)) texts.insert(match->str(1));
    }
  }
  for (const char* universal :
       {"", "°", "Space", "Tab", "Home", "End", "Del", "Enter", "Esc", "Ctrl+", "Alt+", "Shift+", "English"})
    texts.erase(universal);
  CHECK(texts.size() > 300);
  for (const std::string& text : texts) {
    CAPTURE(text);
    CHECK(chinese.entries().contains(text));
  }
}

TEST_CASE("Chinese names are drawn in the English interface") {
  const Scratch home;
  const Display display;
  Document document = Document::blank({16, 16});
  const Layer blank = document.layers[0];
  document.layers.clear();
  for (const char* name : {"沙堆", "美术", "沙堆", "Top"}) document.layers.emplace_back(blank).name = name;
  const Driver editor(display, home, {home.with("names.sandsweep", write_project({document}))},
                      {{"right_tab", 0}});
  REQUIRE(Process({"/usr/bin/import", "-display", display.name(), "-window", "root", home / "window.png"})
              .wait()
              .status == 0);

  const DeepImage window = decode_png(read_file(home / "window.png"), 2048);
  const auto row = [&](const std::string& name) {
    const glm::ivec2 low = editor.place(name, {0, 0});
    const glm::ivec2 high = editor.place(name, {1, 1});
    std::vector<int> levels;
    for (int y = low.y; y < high.y; ++y) {
      for (int x = low.x; x < high.x; ++x) levels.push_back(window.at(x, y).g);
    }
    return levels;
  };
  const auto alike = [](const std::vector<int>& a, const std::vector<int>& b) {
    return std::ranges::equal(a, b, [](int one, int other) { return std::abs(one - other) < 16 * 257; });
  };
  CHECK(alike(row("layer/0"), row("layer/2")));
  // Without their glyphs, both would be two question marks.
  CHECK_FALSE(alike(row("layer/0"), row("layer/1")));
}
