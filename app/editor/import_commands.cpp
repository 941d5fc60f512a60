#include "app/editor/import_commands.hpp"

#include "app/authoring/document/banner_edits.hpp"
#include "app/authoring/document/edits.hpp"
#include "app/authoring/document/prize_edits.hpp"
#include "app/authoring/import/brush_import.hpp"
#include "app/authoring/import/links.hpp"
#include "app/authoring/import/picture.hpp"
#include "app/authoring/sand/new_dig.hpp"
#include "app/authoring/saving/open.hpp"
#include "app/authoring/saving/paths.hpp"
#include "app/authoring/water/silt_edits.hpp"
#include "app/editor/ui/language.hpp"
#include "presets/format/sections.hpp"

namespace sandsweep::editor {
namespace {

constexpr const char* kFailure = "The file could not be imported";

enum class Content : uint8_t { kBrushes, kImage, kGesture, kDocument };

// The editor's own files, which can be large, are known by their names.
Content content_of(const Path& file) {
  if (extension_of(file) == kProjectExtension) return Content::kDocument;
  if (extension_of(file) == kBrushExtension) return Content::kBrushes;
  Warnings none;
  return parse_file(file, none, [&file](std::string_view bytes, Warnings& /*found*/) {
    refuse_if_raw_heights(file, bytes);
    if (is_brush_file(bytes)) return Content::kBrushes;
    if (is_picture(bytes)) return Content::kImage;
    const FileKind kind = kind_of(JsonNode::parse(bytes));
    return kind == FileKind::kGesture || kind == FileKind::kReceipt ? Content::kGesture : Content::kDocument;
  });
}

}  // namespace

Extensions with_images(Extensions extensions) {
  extensions.insert(extensions.end(), {".png", ".jpg", ".jpeg", ".tif", ".tiff", ".webp", ".exr", ".tga",
                                       ".bmp", ".psd", ".psb", ".kra", ".krz", ".ora"});
  return extensions;
}

ImportCommands::ImportCommands(const gl::Api& api, Workspace& workspace, Timeline& timeline,
                               BrushShelf& shelf, FileCommands& files, Dialogs& dialogs,
                               std::function<void()> on_prize_added)
    : api_(api),
      workspace_(workspace),
      timeline_(timeline),
      shelf_(shelf),
      files_(files),
      dialogs_(dialogs),
      on_prize_added_(std::move(on_prize_added)) {}

void ImportCommands::open() {
  files_.ask_for_file("Open a project, preset or image", with_images({kProjectExtension, ".json"}), "",
                      [this](const Path& file) { take(file, ImportAs::kProject); });
}

void ImportCommands::import_image(ImportAs use) {
  files_.ask_for_file(use == ImportAs::kPrize ? "Add prize" : "Import an image", with_images({}), "",
                      [this, use](const Path& file) { take_image(file, use); });
}

void ImportCommands::replace_prize() {
  files_.ask_for_file("Replace prize", with_images({}), "", [this](const Path& file) {
    dialogs_.attempt(kFailure, [&](Warnings& warnings) {
      const size_t index = workspace_.prize();
      const bool linked = !workspace_.document().link_of(workspace_.document().prizes[index]).file.empty();
      ImageLink link{std::filesystem::absolute(file).lexically_normal()};
      std::shared_ptr<const Image> picture = load_linked_prize(link, warnings);
      Document& draft = workspace_.edit("Replace prize");
      sandsweep::replace_prize(draft, index, std::move(picture));
      draft.prize_tags.at(index).name = to_text(file.stem());
      if (linked) draft.link(draft.prizes[index], link);
    });
  });
}

void ImportCommands::import_prize_map(const char* title, PrizeMap kind) {
  files_.ask_for_file(title, with_images({}), "", [this, title, kind](const Path& file) {
    dialogs_.attempt(kFailure, [&](Warnings& warnings) {
      sandsweep::import_prize_map(std::filesystem::absolute(file).lexically_normal(), kind,
                                  workspace_.edit(title), workspace_.prize(), warnings);
    });
  });
}

void ImportCommands::import_brushes() {
  files_.ask_for_file("Import brushes", {".abr", ".gbr", ".gih", ".png", kBrushExtension}, "",
                      [this](const Path& file) { take_brushes(file); });
}

void ImportCommands::import_gesture() {
  files_.ask_for_file("Import a gesture", {".json", kProjectExtension}, "", [this](const Path& file) {
    dialogs_.attempt(kFailure, [&](Warnings& warnings) { add_take(load_gesture(file, warnings)); });
  });
}

void ImportCommands::import_texture(const TextureSetting& texture) {
  files_.ask_for_file("Import an image", with_images({}), "", [this, &texture](const Path& file) {
    dialogs_.attempt(kFailure, [&](Warnings& warnings) {
      const Purpose purpose = texture.holds_normals ? Purpose::kNormals : Purpose::kColours;
      const auto image = std::make_shared<const Image>(load_texture(file, purpose, warnings));
      texture.in(workspace_.edit("Texture").settings) = image;
    });
  });
}

void ImportCommands::take(const Path& file, ImportAs image_use) {
  dialogs_.attempt("The file could not be opened", [&](Warnings& warnings) {
    switch (content_of(file)) {
      case Content::kBrushes:
        return take_brushes(file);
      case Content::kImage:
        return take_image(file, image_use);
      case Content::kGesture:
        return add_take(load_gesture(file, warnings));
      // It is read only after the question, whose answer may be to save to this very file.
      case Content::kDocument:
        return files_.after_asking_to_save([this, file] { files_.open(file); });
    }
  });
}

void ImportCommands::take_image(const Path& file, ImportAs use) {
  const auto chosen = [this](ImportAs as, const ImageLink& link, bool keep_linked) {
    const auto add = [=, this] {
      dialogs_.attempt(kFailure, [&](Warnings& warnings) { add_image(as, link, keep_linked, warnings); });
    };
    if (as == ImportAs::kProject) {
      files_.after_asking_to_save(add);
    } else {
      add();
    }
  };
  dialogs_.attempt(kFailure,
                   [&](Warnings& /*warnings*/) { dialogs_.open(import_dialog(api_, file, use, chosen)); });
}

void ImportCommands::add_image(ImportAs use, ImageLink link, bool keep_linked, Warnings& warnings) {
  const Document& document = workspace_.document();
  if (use == ImportAs::kPrize && document.banner) {
    Prize prize{load_linked_prize(link, warnings)};
    add_to_pool(workspace_.edit("Add prize"), to_text(link.file.stem()), std::move(prize));
    return dialogs_.notify(tr("{} is in the pool.", {to_text(link.file.stem())}));
  }
  if (use == ImportAs::kPrize) {
    if (document.prizes.size() == kMaxPrizes)
      throw FileError(link.file,
                      message("editor.too_many_prizes", "A project can hold at most {} prizes.", kMaxPrizes));
    std::shared_ptr<const Image> picture = load_linked_prize(link, warnings);
    Document& draft = workspace_.edit("Add prize");
    workspace_.select_prize(add_prize(draft, std::move(picture), to_text(link.file.stem())));
    if (keep_linked)
      draft.link(draft.prizes.back(), {.file = link.file, .layers = link.layers, .digest = link.digest});
    on_prize_added_();
    return;
  }

  const bool as_layer = use == ImportAs::kLayer;
  if (as_layer && document.layers.size() == kMaxLayers)
    throw FileError(link.file,
                    message("editor.too_many_layers", "A project can hold at most {} layers.", kMaxLayers));
  const Size canvas = document.has_pile() ? document.size() : silt_canvas(document);
  Layer layer{.name = to_text(link.file.stem()),
              .thickness = TiledMap(load_linked(link, as_layer ? canvas : Size{}, warnings)),
              .link = keep_linked ? std::optional(link) : std::nullopt};
  if (as_layer && !document.has_pile()) {
    add_silt(workspace_.edit("Add silt"), layer);
    dialogs_.notify(tr("{} is now the silt on the tank's floor.", {layer.name}));
  } else if (as_layer) {
    layer.stratum = document.layers[workspace_.layer()].stratum;
    workspace_.select_layer(add_layer(workspace_.edit("Import layer"), layer));
  } else {
    files_.start({{.layers = {layer}, .settings = new_dig_settings()}}, {}, layer.name);
  }
}

void ImportCommands::take_brushes(const Path& file) {
  dialogs_.attempt(kFailure, [&](Warnings& warnings) {
    dialogs_.notify(tr("Brushes added to your shelf: {}", {std::to_string(shelf_.import(file, warnings))}));
  });
}

void ImportCommands::add_take(const Gesture& gesture) {
  timeline_.add_take(gesture);
  dialogs_.notify(tr("The gesture is on the timeline in Play."));
}

}  // namespace sandsweep::editor
