#include "app/publish/film/frame_writer.hpp"

#include "app/authoring/saving/paths.hpp"
#include "app/publish/film/gif/gif_writer.hpp"
#include "presets/format/png.hpp"

namespace sandsweep::publish {
namespace {

constexpr std::string_view kPrefix = "frame-";
constexpr size_t kDigits = 5;

std::string frame_name(size_t number) {
  const std::string digits = std::to_string(number);
  return std::string(kPrefix) + std::string(kDigits - std::min(digits.size(), kDigits), '0') + digits +
         ".png";
}

bool is_frame_name(const std::string& name) {
  const size_t after_digits = kPrefix.size() + kDigits;
  return name.starts_with(kPrefix) && name.find_first_not_of("0123456789", kPrefix.size()) == after_digits &&
         name.substr(after_digits) == ".png";
}

class GifFrames : public FrameWriter {
 public:
  GifFrames(Outputs& outputs, const Path& file, Size size, int quality)
      : outputs_(outputs), file_(file), writer_(size, quality) {
    outputs.plan({{file, Content::kGif}});
  }

  void add(const Image& frame, double seconds, const JobControl& /*control*/) override {
    writer_.add(frame, seconds);
    constexpr size_t kMostBytes = size_t{512} << 20;
    if (writer_.bytes() > kMostBytes)
      throw FileError(file_, message("film.too_large", "the GIF would be larger than 512 MiB"));
  }

  size_t finish(double seconds, const JobControl& /*control*/) override {
    const std::string bytes = writer_.finish(seconds);
    outputs_.write(file_, bytes);
    return bytes.size();
  }

 private:
  Outputs& outputs_;
  Path file_;
  GifWriter writer_;
};

class PngFrames : public FrameWriter {
 public:
  PngFrames(Outputs& outputs, const Path& folder) : outputs_(outputs), folder_(folder) {
    const Path bare = folder.has_filename() ? folder : folder.parent_path();
    if (!bare.empty() && !is_folder(bare) && !is_folder(folder_of(bare)))
      refuse_to_write(bare, std::make_error_code(std::errc::no_such_file_or_directory));
    OutputFolder frames{folder, {{folder / frame_name(1), Content::kPng}}};
    // The tail of a longer, earlier film would play as part of this one. No film has a frame 0.
    for (const Path& file : list_folder(folder)) {
      const std::string name = to_text(file.filename());
      if (is_frame_name(name) && name > frame_name(1)) frames.files.push_back({folder / name, Content::kPng});
    }
    outputs.plan({}, {frames});
  }

  void add(const Image& frame, double /*seconds*/, const JobControl& /*control*/) override {
    const std::string png = encode_png(frame);
    outputs_.write(folder_ / frame_name(++count_), png);
    bytes_ += png.size();
  }

  size_t finish(double /*seconds*/, const JobControl& /*control*/) override { return bytes_; }

 private:
  Outputs& outputs_;
  Path folder_;
  size_t count_ = 0;
  size_t bytes_ = 0;
};

class StillFrame : public FrameWriter {
 public:
  StillFrame(Outputs& outputs, const Path& file) : outputs_(outputs), file_(file) {
    outputs.plan({{file, Content::kPng}});
  }

  void add(const Image& frame, double /*seconds*/, const JobControl& /*control*/) override {
    png_ = encode_png(frame);
  }

  size_t finish(double /*seconds*/, const JobControl& /*control*/) override {
    outputs_.write(file_, png_);
    return png_.size();
  }

 private:
  Outputs& outputs_;
  Path file_;
  std::string png_;
};

}  // namespace

std::unique_ptr<FrameWriter> gif_frame_writer(Outputs& outputs, const Path& file, Size size, int quality) {
  return std::make_unique<GifFrames>(outputs, file, size, quality);
}

std::unique_ptr<FrameWriter> png_frame_writer(Outputs& outputs, const Path& folder) {
  return std::make_unique<PngFrames>(outputs, folder);
}

std::unique_ptr<FrameWriter> still_frame_writer(Outputs& outputs, const Path& file) {
  return std::make_unique<StillFrame>(outputs, file);
}

}  // namespace sandsweep::publish
