#include "app/authoring/import/links.hpp"

#include <set>
#include <utility>

#include "app/authoring/document/edits.hpp"
#include "app/authoring/import/picture.hpp"
#include "app/authoring/import/thickness_import.hpp"
#include "app/authoring/saving/open.hpp"

namespace sandsweep {
namespace {

void reload(const Path& file, Document& document, Warnings& warnings) {
  for (Layer& layer : document.layers) {
    if (layer.link && layer.link->file == file)
      layer.thickness = TiledMap(load_linked(*layer.link, document.size(), warnings));
  }
  for (Prize& prize : document.prizes) {
    if (document.link_of(prize) != file) continue;
    prize.image = std::make_shared<const Image>(load_prize_image(file, warnings));
    document.link(prize, file);
  }
}

}  // namespace

ThicknessMap load_linked(const ImageLink& link, Size canvas, Warnings& warnings) {
  const ThicknessMap map = parse_file(link.file, warnings, [&](std::string_view bytes, Warnings& found) {
    const Channel channel = link.from_alpha ? Channel::kAlpha : Channel::kGrey;
    return import_thickness(decode_picture(bytes, link.layers, found), channel, link.invert, found).thickness;
  });
  return canvas == Size{} ? map : centred(map, canvas, fitting_scale(map.size(), canvas));
}

bool LinkWatcher::has_settled_on_new_bytes(const Path& file) {
  std::error_code missing;
  const Stamp now{std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
  if (missing) return false;
  Watched& watched = files_.try_emplace(file, Watched{now, now}).first->second;
  // A file that is still being written looks different each time.
  if (std::exchange(watched.seen, now) != now) return false;
  return std::exchange(watched.loaded, now) != now;
}

std::vector<Path> LinkWatcher::update(Workspace& workspace, Warnings& warnings) {
  std::set<Path> linked;
  for (const Layer& layer : workspace.document().layers) {
    if (layer.link) linked.insert(layer.link->file);
  }
  for (const Prize& prize : workspace.document().prizes) linked.insert(workspace.document().link_of(prize));
  std::erase_if(files_, [&](const auto& entry) { return !linked.contains(entry.first); });

  std::vector<Path> reloaded;
  for (const Path& file : linked) {
    if (!has_settled_on_new_bytes(file)) continue;
    try {
      Document document = workspace.document();
      reload(file, document, warnings);
      workspace.edit("Reload image") = std::move(document);
      workspace.commit();
      reloaded.push_back(file);
    } catch (const FileError& error) {
      warnings.push_back(error.message());
    }
  }
  return reloaded;
}

}  // namespace sandsweep
