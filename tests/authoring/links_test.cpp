#include "app/authoring/import/links.hpp"

#include "app/authoring/document/prize_edits.hpp"
#include "app/authoring/sand/new_dig.hpp"
#include "app/authoring/saving/open.hpp"
#include "presets/format/png.hpp"
#include "tests/authoring/files/psd_writer.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace sandsweep;

namespace {

constexpr Size kLinkedSize{8, 8};

ThicknessMap flat(uint16_t level) { return ThicknessMap(kLinkedSize, level); }

// As the editor opens a project, and then watches its links.
size_t reopen(const Path& file, Workspace& workspace) {
  Warnings warnings;
  workspace.open(open_as_project(file, warnings).project.document, file, "project");
  LinkWatcher watcher;
  size_t reloads = 0;
  for (int look = 0; look < 3; ++look) reloads += watcher.update(workspace, warnings).size();
  CHECK(warnings.empty());
  return reloads;
}

void make_older(const Path& file) {
  std::filesystem::last_write_time(file, std::filesystem::last_write_time(file) - std::chrono::hours(1));
}

std::string two_layers(uint16_t lower, uint16_t upper) {
  return file_bytes::PsdFile{
      .composite = {flat(upper)},
      .layers = {{u"Lower", {flat(lower), flat(65535)}}, {u"Upper", {flat(upper), flat(65535)}}}}
      .bytes();
}

}  // namespace

TEST_CASE(
    "an image that changed while its project was closed is reloaded and one that did not keeps its paint") {
  const Scratch scratch;
  ImageLink link{scratch.with("pile.png", encode_png(flat(100)))};
  Warnings warnings;
  ThicknessMap painted = load_linked(link, kLinkedSize, warnings);
  painted.at(1, 1) = 9000;
  const bool has_digest = GENERATE(true, false);
  CAPTURE(has_digest);
  if (!has_digest) link.digest.clear();
  const Path file = scratch.with(
      "p.sandsweep",
      write_project({{.layers = {{.thickness = TiledMap(painted), .link = link}}}}, scratch.path()));
  // With a digest, times do not matter: a checkout or a copy changes them.
  make_older(has_digest ? file : link.file);
  Workspace workspace;
  CHECK(reopen(file, workspace) == 0);
  CHECK(workspace.document().to_preset().thickness == painted);
  CHECK_FALSE(workspace.modified());

  write_file(link.file, encode_png(flat(200)));
  for (int hour = 0; hour < 2; ++hour) make_older(has_digest ? link.file : file);
  CHECK(reopen(file, workspace) == 1);
  CHECK(workspace.document().to_preset().thickness == flat(200));
  workspace.history().undo();
  CHECK(workspace.document().to_preset().thickness == painted);
}

TEST_CASE("a prize keeps to its chosen layers when it is saved and reloaded") {
  const Scratch scratch;
  ImageLink link{.file = scratch.with("prize.psd", two_layers(40 * 257, 200 * 257)), .layers = {"Lower"}};
  Warnings warnings;
  Document document = Document::blank(kLinkedSize);
  document.link(document.prizes.emplace_back(Prize{load_linked_prize(link, warnings)}), link);
  CHECK(document.prizes[0].image->at(3, 3).r == 40);
  const Path file = scratch.with("p.sandsweep", write_project({document}, scratch.path()));

  Workspace workspace;
  CHECK(reopen(file, workspace) == 0);
  write_file(link.file, two_layers(90 * 257, 200 * 257));
  CHECK(reopen(file, workspace) == 1);
  CHECK(workspace.document().prizes[0].image->at(3, 3).r == 90);
}

TEST_CASE("a prize's maps are saved with their links and reloaded, also for a duplicate") {
  const Scratch scratch;
  // Normals that lean to the left or to the right, or else a level grey.
  const auto picture = [](PrizeMap kind, uint8_t level) {
    return kind == PrizeMap::kNormals ? encode_png(Image(kLinkedSize, {level, 128, 245, 255}))
                                      : encode_png(flat(static_cast<uint16_t>(level * 257)));
  };
  for (const PrizeMap kind : {PrizeMap::kHeights, PrizeMap::kNormals, PrizeMap::kFinishes}) {
    CAPTURE(kind);
    const auto left_edge = [kind](const Prize& prize) -> int {
      return kind == PrizeMap::kFinishes ? prize.finishes->at(0, 3) : prize.height->at(0, 3);
    };
    Document document = Document::blank(kLinkedSize);
    document.settings = new_dig_settings();
    document.prizes.push_back({std::make_shared<const Image>(kLinkedSize, Pixel<uint8_t>{.a = 255})});
    const Path map = scratch.with("map.png", picture(kind, 170));
    Warnings warnings;
    import_prize_map(map, kind, document, 0, warnings);
    duplicate_prize(document, 0, "Copy");
    const Path file = scratch.with("p.sandsweep", write_project({document}, scratch.path()));
    CHECK(std::ranges::count(files_behind(document, file), map) > 0);

    Workspace workspace;
    CHECK(reopen(file, workspace) == 0);
    write_file(map, picture(kind, 86));
    CHECK(reopen(file, workspace) == 1);
    import_prize_map(map, kind, document, 0, warnings);
    CHECK(left_edge(document.prizes[0]) != left_edge(document.prizes[1]));
    for (const Prize& prize : workspace.document().prizes)
      CHECK(left_edge(prize) == left_edge(document.prizes[0]));

    // Another height, such as a painted one, must not be overwritten.
    for (Prize& prize : document.prizes) inflate(prize);
    CHECK(document.linked_files().empty() == (kind != PrizeMap::kFinishes));
  }
}

TEST_CASE("linked normals are read again within a prize's new outline") {
  const Scratch scratch;
  Image picture(kLinkedSize, {.a = 255});
  ImageLink link{scratch.with("prize.png", encode_png(picture))};
  Document document = Document::blank(kLinkedSize);
  document.settings = new_dig_settings();
  Warnings warnings;
  document.link(document.prizes.emplace_back(Prize{load_linked_prize(link, warnings)}), link);
  const Path normals = scratch.with("normals.png", encode_png(Image(kLinkedSize, {86, 128, 245, 255})));
  import_prize_map(normals, PrizeMap::kNormals, document, 0, warnings);
  const Path file = scratch.with("p.sandsweep", write_project({document}, scratch.path()));

  for (int y = 0; y < picture.height(); ++y) std::fill_n(&picture.at(4, y), 4, Pixel<uint8_t>{});
  write_file(link.file, encode_png(picture));
  Workspace workspace;
  CHECK(reopen(file, workspace) == 1);
  CHECK(document.prizes[0].height->at(3, 3) < 40000);
  CHECK(workspace.document().prizes[0].height->at(3, 3) > 60000);
}
