#include "app/authoring/import/links.hpp"

#include <set>
#include <utility>

#include "app/authoring/document/edits.hpp"
#include "app/authoring/document/prize_edits.hpp"
#include "app/authoring/import/picture.hpp"
#include "app/authoring/import/thickness_import.hpp"
#include "presets/format/text.hpp"
#include "sim/core/state_hash.hpp"

namespace sandsweep {
namespace {

std::string digest_of(std::string_view bytes) {
  StateHash hash;
  for (const char byte : bytes) hash.add(static_cast<uint8_t>(byte));
  return hash_text(hash.value());
}

template <typename Convert>
auto read_linked(ImageLink& link, Purpose purpose, Warnings& warnings, const Convert& convert) {
  return parse_file(link.file, warnings, [&](std::string_view bytes, Warnings& found) {
    refuse_if_raw_heights(link.file, bytes);
    link.digest = digest_of(bytes);
    return convert(decode_picture(bytes, link.layers, purpose, found), found);
  });
}

void reload_picture(Document& document, size_t index, Warnings& warnings) {
  Prize& prize = document.prizes[index];
  ImageLink link = document.link_of(prize);
  const ImageLink height = document.link_of(prize, PrizePart::kHeight);
  refresh_prize(prize, load_linked_prize(link, warnings));
  document.link(prize, link);
  if (!height.normals) return;
  // Normals are read only within the outline. If their file has gone, the old height will do.
  try {
    import_prize_map(height.file, PrizeMap::kNormals, document, index, warnings);
  } catch (const FileError& error) {
    warnings.push_back(error.message());
  }
}

// A link with no digest is reloaded only if `assume_changed`.
void reload(const Path& file, bool assume_changed, Document& document, Warnings& warnings) {
  const std::string digest = digest_of(read_file(file));
  const auto stale = [&](const ImageLink& link) {
    return link.file == file && (link.digest.empty() ? assume_changed : link.digest != digest);
  };
  for (Layer& layer : document.layers) {
    if (layer.link && stale(*layer.link))
      layer.thickness = TiledMap(load_linked(*layer.link, document.size(), warnings));
  }
  for (size_t index = 0; index < document.prizes.size(); ++index) {
    const Prize& prize = document.prizes[index];
    if (stale(document.link_of(prize))) reload_picture(document, index, warnings);
    if (const ImageLink link = document.link_of(prize, PrizePart::kHeight); stale(link))
      import_prize_map(file, link.normals ? PrizeMap::kNormals : PrizeMap::kHeights, document, index,
                       warnings);
    if (stale(document.link_of(prize, PrizePart::kFinishes)))
      import_prize_map(file, PrizeMap::kFinishes, document, index, warnings);
  }
}

bool written_after(const Path& file, const Path& other) {
  std::error_code missing;
  const auto own = std::filesystem::last_write_time(file, missing);
  return own > std::filesystem::last_write_time(other, missing) && !missing;
}

}  // namespace

ThicknessMap load_linked(ImageLink& link, Size canvas, Warnings& warnings) {
  const ThicknessMap map =
      read_linked(link, Purpose::kHeights, warnings, [&](const DeepImage& image, Warnings& found) {
        return import_thickness(image, link.from_alpha ? Channel::kAlpha : Channel::kGrey, link.invert, found)
            .thickness;
      });
  return canvas == Size{} ? map : centred(map, canvas, fitting_scale(map.size(), canvas));
}

std::shared_ptr<const Image> load_linked_prize(ImageLink& link, Warnings& warnings) {
  return std::make_shared<const Image>(
      read_linked(link, Purpose::kColours, warnings,
                  [](const DeepImage& image, Warnings& /*found*/) { return to_8_bits(image); }));
}

void import_prize_map(const Path& file, PrizeMap kind, Document& document, size_t index, Warnings& warnings) {
  ImageLink link{.file = file, .normals = kind == PrizeMap::kNormals};
  Prize& prize = document.prizes[index];
  prize =
      read_linked(link, link.normals ? Purpose::kNormals : Purpose::kHeights, warnings,
                  [&](const DeepImage& map, Warnings& found) { return with_map(prize, kind, map, found); });
  document.link(prize, link, kind == PrizeMap::kFinishes ? PrizePart::kFinishes : PrizePart::kHeight);
}

bool LinkWatcher::has_settled_on_new_bytes(const Path& file, bool& first_look) {
  std::error_code missing;
  const Stamp now{std::filesystem::last_write_time(file, missing), std::filesystem::file_size(file, missing)};
  if (missing) return false;
  Watched& watched = files_.try_emplace(file, Watched{.seen = now}).first->second;
  // A file that is still being written looks different each time.
  if (std::exchange(watched.seen, now) != now) return false;
  first_look = !watched.checked;
  return std::exchange(watched.checked, now) != now;
}

std::vector<Path> LinkWatcher::update(Workspace& workspace, Warnings& warnings) {
  const std::set<Path> linked = workspace.document().linked_files();
  std::erase_if(files_, [&](const auto& entry) { return !linked.contains(entry.first); });

  std::vector<Path> reloaded;
  for (const Path& file : linked) {
    bool first_look = false;
    if (!has_settled_on_new_bytes(file, first_look)) continue;
    try {
      Document document = workspace.document();
      reload(file, !first_look || written_after(file, workspace.file()), document, warnings);
      if (document == workspace.document()) continue;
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
