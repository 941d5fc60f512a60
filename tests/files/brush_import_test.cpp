#include "app/files/brush_import.hpp"

#include <algorithm>
#include <bit>

#include "app/files/disk.hpp"
#include "presets/format/png.hpp"
#include "tests/files/file_bytes.hpp"

namespace sandsweep {
namespace {

using namespace file_bytes;
using Fields = std::vector<std::string>;

// A tip of 4 x 2.
constexpr const char* kPixels = "\1\2\3\4\xFF\xFF\xFF\5";

std::vector<ImportedBrush> imported(std::string_view bytes) {
  Warnings warnings;
  return import_brushes(bytes, "file", warnings);
}

std::string bytes_of(const Grid<uint8_t>& tip) { return {tip.values().begin(), tip.values().end()}; }

std::string key(const std::string& name) { return name.size() == 4 ? big(0, 4) + name : sized(name); }
std::string flag(const std::string& name) { return key(name) + "bool\1"; }
std::string text(const std::string& name, std::u16string_view value) {
  return key(name) + "TEXT" + unicode(value);
}
std::string amount(const std::string& name, double value) {
  return key(name) + "UntF#Prc" + big(std::bit_cast<int64_t>(value), 8);
}

std::string object(const std::string& kind, const Fields& fields) {
  std::string bytes = "Objc" + unicode(u"") + key(kind) + big(std::ssize(fields), 4);
  for (const std::string& field : fields) bytes += field;
  return bytes;
}

std::string preset(std::u16string_view name, const std::string& kind, const Fields& shape,
                   Fields settings = {}) {
  settings.insert(settings.end(), {text("Nm  ", name), key("Brsh") + object(kind, shape)});
  return object("brushPreset", settings);
}

std::string tip_data(bool packed) {
  return bounds(5, 9, 4, 2) + big(8, 2) + (packed ? '\1' + run_length_rows(kPixels, 4) : big(0, 1) + kPixels);
}

std::string abr_samples(int version, int subversion) {
  std::string samples;
  for (const std::string id : {"raw", "packed"}) {
    std::string record = sized(id, 1);
    record.resize(subversion == 1 ? 47 : 301);
    samples += padded(sized(record + tip_data(id == "packed")), 4);
  }
  return big(version, 2) + big(subversion, 2) + "8BIMsamp" + sized(samples) + "8BIMpatt" + sized("");
}

std::string abr(int version, int subversion) {
  const std::string presets =
      preset(u"粉笔", "sampledBrush",
             {text("sampledData", u"packed"), amount("Dmtr", 60), amount("Spcn", 40), amount("Angl", -30)},
             {flag("useScatter"), key("scatterDynamics") + object("brVr", {amount("jitter", 150)}),
              flag("useTexture"), flag("Wtdg"),
              key("dualBrush") + object("dualBrush", {flag("useDualBrush")})}) +
      preset(u"$$$/Presets/Brushes/Flipped=Flipped", "sampledBrush",
             {text("sampledData", u"raw"), flag("flipY")}) +
      preset(u"Lost", "sampledBrush", {text("sampledData", u"absent")}) +
      preset(u"Soft", "computedBrush", {amount("Dmtr", 100), amount("Hrdn", 50), amount("Rndn", 50)});
  return abr_samples(version, subversion) + "8BIMdesc" +
         sized(big(16, 4) + object("null", {key("Brsh") + "VlLs" + big(4, 4) + presets}).substr(4));
}

std::string old_abr() {
  return big(2, 2) + big(2, 2) + big(2, 2) +
         sized(big(0, 4) + big(30, 2) + unicode(u"Old") + big(0, 1) + big(0, 8) + tip_data(true)) +
         big(1, 2) + sized(big(0, 4) + big(10, 2) + big(19, 2) + big(100, 2) + big(45, 2) + big(100, 2));
}

std::string gbr(const std::string& name, const std::string& pixels, int pixel_bytes = 1) {
  return big(29 + std::ssize(name), 4) + big(2, 4) + big(4 / pixel_bytes, 4) + big(2, 4) +
         big(pixel_bytes, 4) + "GIMP" + big(80, 4) + name + '\0' + pixels;
}

std::string gih() {
  return "Pipe\n2 ncells:2 dim:1 rank0:2 sel0:pressure\n" + gbr("a", kPixels) + gbr("b", "abcdefgh");
}

}  // namespace

TEST_CASE("A Photoshop brush loads and the settings that it loses are named") {
  const std::string bytes = abr(GENERATE(6, 7, 10), GENERATE(1, 2));
  CHECK(is_brush_file(bytes));
  Warnings warnings;
  const std::vector brushes = import_brushes(bytes, "file", warnings);
  REQUIRE(brushes.size() == 3);
  CHECK(brushes[0].name == "粉笔");
  CHECK(brushes[0].tips.at(0).size() == Size{4, 2});
  CHECK(bytes_of(brushes[0].tips[0]) == kPixels);
  CHECK(brushes[0].size == 60);
  CHECK(brushes[0].spacing == 0.4);
  CHECK(brushes[0].angle == -30);
  CHECK(brushes[0].scatter == 1.5);
  CHECK(brushes[1].name == "Flipped");
  CHECK(bytes_of(brushes[1].tips.at(0)) == "\xFF\xFF\xFF\5\1\2\3\4");
  CHECK(brushes[1].size == 4);
  CHECK(warnings == Warnings{"brush \"粉笔\": ignored Texture, Dual Brush, Wet Edges",
                             "brush \"Lost\": left out, because its tip is not in the file"});

  const Grid<uint8_t>& soft = brushes[2].tips.at(0);
  REQUIRE(soft.size() == Size{100, 50});
  CHECK(soft.at(70, 25) == 255);
  CHECK(soft.at(87, 25) == Approx(128).margin(4));
  CHECK(soft.at(5, 5) == 0);
}

TEST_CASE("Photoshop brushes with no settings or of an old version load") {
  const std::vector bare = imported(abr_samples(6, 1));
  REQUIRE(bare.size() == 2);
  CHECK(bare[1].name == "file 2");
  CHECK(bytes_of(bare[1].tips.at(0)) == kPixels);

  const std::vector old = imported(old_abr());
  REQUIRE(old.size() == 2);
  CHECK(old[0].name == "Old");
  CHECK(old[0].spacing == 0.3);
  CHECK(bytes_of(old[0].tips.at(0)) == kPixels);
  CHECK(old[1].size == 19);
  CHECK(old[1].angle == 45);
}

TEST_CASE("GIMP brushes and pipes load") {
  const ImportedBrush single = imported(gbr("Cr\xE8me", kPixels)).at(0);
  CHECK(single.name == "Crème");
  CHECK(single.spacing == 0.8);
  CHECK(bytes_of(single.tips.at(0)) == kPixels);

  Warnings warnings;
  CHECK(bytes_of(import_brushes(gbr("Red", kPixels, 4), "", warnings).at(0).tips.at(0)) == "\4\5");
  const ImportedBrush pipe = import_brushes(gih(), "", warnings).at(0);
  CHECK(bytes_of(pipe.tips.at(1)) == "abcdefgh");
  CHECK(warnings ==
        Warnings{"brush \"Red\": ignored colour", "brush \"Pipe\": ignored pressure choice of tips"});
}

TEST_CASE("Every brush that GIMP ships loads with all of its tips") {
  const Path folder = "/usr/share/gimp";
  SKIP_UNLESS(std::filesystem::exists(folder), "gimp-data is not installed");
  int count = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    const bool pipe = entry.path().extension() == ".gih";
    if (!pipe && entry.path().extension() != ".gbr") continue;
    CAPTURE(entry.path());
    const std::string bytes = read_file(entry.path());
    CHECK(is_brush_file(bytes));
    const ImportedBrush brush = imported(bytes).at(0);
    CHECK(std::ssize(brush.tips) == (pipe ? std::stoi(bytes.substr(bytes.find('\n'), 8)) : 1));
    const std::span levels = brush.tips[0].values();
    CHECK(*std::max_element(levels.begin(), levels.end()) > 0);
    ++count;
  }
  CHECK(count > 30);
}

TEST_CASE("A PNG gives the same tip on any paper") {
  using Rgba = Pixel<uint8_t>;
  const Rgba black{0, 0, 0, 255};
  const Rgba white{255, 255, 255, 255};
  for (const auto& [paper, paint] : {std::pair{white, black}, {black, white}, {Rgba{}, black}}) {
    Image image({3, 3}, paper);
    CHECK_THROWS_WITH(imported(encode_png(image)), says("blank"));
    image.at(1, 1) = paint;
    CHECK_FALSE(is_brush_file(encode_png(image)));
    const ImportedBrush brush = imported(encode_png(image)).at(0);
    CHECK(brush.name == "file");
    CHECK(brush.size == 3);
    CHECK(bytes_of(brush.tips.at(0)) == big(0, 4) + '\xFF' + big(0, 4));
  }
}

TEST_CASE("A damaged brush is read or refused") {
  CHECK_THROWS_WITH(imported("{\n\"version\": 1\n}"), says("not a brush"));
  for (const std::string& file : {abr(6, 1), old_abr(), gbr("a", kPixels), gih()})
    check_damaged_copies(file, imported);
}

}  // namespace sandsweep
