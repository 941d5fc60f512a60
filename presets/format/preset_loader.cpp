#include "presets/format/preset_loader.hpp"

#include "presets/format/sections.hpp"
#include "sim/core/digest.hpp"

namespace sandsweep {

std::optional<Preset> PresetLoader::step(Warnings& warnings) {
  if (!file_) {
    file_ = JsonNode::parse(bytes_);
  } else if (!surveyed_) {
    Warnings given_again_later;
    read_preset(file_->with_images(*this), given_again_later);
    surveyed_ = true;
  } else if (decoded_ == images_.size()) {
    return read_preset(file_->with_images(*this), warnings);
  } else if (decoder_ ? go_on(images_[decoded_]) : begin(images_[decoded_])) {
    decoder_.reset();
    ++decoded_;
  }
  return std::nullopt;
}

PresetLoader::Needed& PresetLoader::needed(const std::string& name, bool is_grey) {
  for (Needed& image : images_) {
    if (image.name == name && image.is_grey == is_grey) return image;
  }
  return images_.emplace_back(Needed{name, is_grey});
}

std::shared_ptr<const Image> PresetLoader::picture(const std::string& name) {
  const Needed& image = needed(name, false);
  return surveyed_ ? image.picture : std::make_shared<const Image>(Size{1, 1});
}

ThicknessMap PresetLoader::grey(const std::string& name) {
  Needed& image = needed(name, true);
  image.uses += surveyed_ ? -1 : 1;
  if (!surveyed_) return ThicknessMap({1, 1});
  if (image.uses > 0) return image.grey;
  return std::move(image.grey);
}

bool PresetLoader::begin(Needed& image) {
  const std::string_view spelled = checked_image(*file_, image.name).spelled_text();
  if (!image.is_grey) {
    image.key = digest(spelled);
    image.picture = store_.find(image.key);
    if (image.picture) return true;
  }
  // An escape later in the text is not base64, and makes the decoder give up.
  if (!spelled.starts_with(kPngUrl)) return decode_at_once(image);
  decoder_.emplace(spelled.substr(kPngUrl.size()), image.is_grey);
  return false;
}

bool PresetLoader::go_on(Needed& image) {
  const PngSteps::State state = decoder_->step();
  if (state == PngSteps::State::kWorking) return false;
  if (state == PngSteps::State::kGaveUp) return decode_at_once(image);
  image.grey = std::move(decoder_->grey());
  if (!image.is_grey) image.picture = store_.share(image.key, std::move(decoder_->picture()));
  return true;
}

bool PresetLoader::decode_at_once(Needed& image) {
  decoder_.reset();
  if (image.is_grey) {
    image.grey = read_thickness(*file_, image.name);
  } else {
    image.picture = store_.share(image.key, to_8_bits(read_image(*file_, image.name)));
  }
  return true;
}

}  // namespace sandsweep
