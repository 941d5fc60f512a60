#include "app/publish/film/frame_writer.hpp"

#include <random>

#include "app/authoring/saving/paths.hpp"
#include "app/publish/film/gif/gif_writer.hpp"
#include "presets/format/png.hpp"

namespace sandsweep::publish {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kPrefix = "frame-";
constexpr size_t kDigits = 5;

std::string frame_name(size_t number) {
  const std::string digits = std::to_string(number);
  return std::string(kPrefix) + std::string(kDigits - std::min(digits.size(), kDigits), '0') + digits +
         ".png";
}

// A film can take minutes, so what is sure to fail is refused first.
void need_parent(const Path& path) {
  if (!is_folder(folder_of(path)))
    throw FileError(path, message("disk.no_folder", "cannot be written: its folder does not exist"));
}

class GifFrames : public FrameWriter {
 public:
  GifFrames(const Path& file, Size size, int quality) : file_(file), writer_(size, quality) {
    need_parent(file);
    if (is_folder(file))
      throw FileError(file, message("disk.cannot_write", "cannot be written: {}",
                                    cause_of(std::make_error_code(std::errc::is_a_directory))));
  }

  void add(const Image& frame, double seconds) override {
    writer_.add(frame, seconds);
    constexpr size_t kMostBytes = size_t{512} << 20;
    if (writer_.bytes() > kMostBytes)
      throw FileError(file_, message("film.too_large", "the GIF would be larger than 512 MiB"));
  }

  size_t finish(double seconds) override {
    const std::string bytes = writer_.finish(seconds);
    write_file(file_, bytes);
    return bytes.size();
  }

 private:
  Path file_;
  GifWriter writer_;
};

// Gathers the frames in a hidden folder, on the same disk as their destination.
class PngFrames : public FrameWriter {
 public:
  explicit PngFrames(const Path& folder) : folder_(folder.has_filename() ? folder : folder.parent_path()) {
    std::error_code error;
    if (!is_folder(folder_)) {
      need_parent(folder_);
      if (fs::exists(folder_, error))
        throw FileError(folder_, message("film.not_a_folder", "this is a file, but frames need a folder"));
    }
    scratch_ = (is_folder(folder_) ? folder_ : folder_of(folder_)) /
               (".sandsweep-" + std::to_string(std::random_device()()) + ".tmp");
    fs::create_directory(scratch_, error);
    check(error);
  }
  PngFrames(const PngFrames&) = delete;
  PngFrames& operator=(const PngFrames&) = delete;
  ~PngFrames() override {
    std::error_code ignored;
    fs::remove_all(scratch_, ignored);
  }

  void add(const Image& frame, double /*seconds*/) override {
    const std::string png = encode_png(frame);
    write_file(scratch_ / frame_name(++count_), png);
    bytes_ += png.size();
  }

  size_t finish(double /*seconds*/) override {
    std::error_code error;
    if (!is_folder(folder_)) {
      fs::rename(scratch_, folder_, error);
      check(error);
      return bytes_;
    }
    for (size_t number = 1; number <= count_; ++number) {
      fs::rename(scratch_ / frame_name(number), folder_ / frame_name(number), error);
      check(error);
    }
    // The tail of a longer, earlier film would play as part of this one.
    for (const Path& frame : frames_in(folder_)) {
      if (to_text(frame.filename()) > frame_name(count_)) fs::remove(frame, error);
      check(error);
    }
    return bytes_;
  }

 private:
  void check(const std::error_code& error) const {
    if (error)
      throw FileError(folder_, message("disk.cannot_write", "cannot be written: {}", cause_of(error)));
  }

  Path folder_;
  Path scratch_;
  size_t count_ = 0;
  size_t bytes_ = 0;
};

}  // namespace

std::unique_ptr<FrameWriter> gif_frame_writer(const Path& file, Size size, int quality) {
  return std::make_unique<GifFrames>(file, size, quality);
}

std::unique_ptr<FrameWriter> png_frame_writer(const Path& folder) {
  return std::make_unique<PngFrames>(folder);
}

std::vector<Path> frames_in(const Path& folder) {
  std::vector<Path> frames = list_folder(folder);
  std::erase_if(frames, [](const Path& file) {
    const std::string name = to_text(file.filename());
    const size_t after_digits = kPrefix.size() + kDigits;
    return !name.starts_with(kPrefix) ||
           name.find_first_not_of("0123456789", kPrefix.size()) != after_digits ||
           name.substr(after_digits) != ".png";
  });
  return frames;
}

}  // namespace sandsweep::publish
