#include "app/authoring/import/links.hpp"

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
