#include "app/authoring/saving/outputs.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>

#include "app/authoring/saving/paths.hpp"

namespace sandsweep {
namespace {

void require_named(const Path& name) {
  if (name.empty()) throw Error(message("output.no_name", "an output's name is empty"));
}

void require_format(const OutputFile& output) {
  // Any other ending, such as a script's .tmp, promises nothing.
  constexpr std::array kPromises{
      ".avif", ".bmp", ".csv", ".exr", ".fbx",  ".gif",  ".glb",  ".gltf", ".html",      ".jpeg",
      ".jpg",  ".mp4", ".obj", ".ora", ".pdf",  ".ply",  ".png",  ".psd",  ".sandbrush", ".sandsweep",
      ".stl",  ".svg", ".tga", ".tif", ".tiff", ".webm", ".webp", ".xlsx", ".zip"};
  const std::string own = extension_of(output.name);
  const std::string usual = usual_extension(output.content);
  if (!usual.empty() && own != usual && std::ranges::count(kPromises, own) > 0) {
    throw FileError(output.name,
                    message("output.wrong_extension",
                            "this output cannot be written as {}; end its name with {}", own, usual));
  }
}

void require_same_content(const OutputFile& output, const Path& file) {
  if (output.content == Content::kUnknown) return;
  const Content earlier = content_of(file);
  if (earlier == Content::kUnknown || earlier == output.content) return;
  // It may be a placeholder, or the same file cut short.
  if (earlier == Content::kOtherJson && usual_extension(output.content) == usual_extension(earlier)) return;
  throw FileError(
      output.name,
      message("output.other_content",
              "this is {}, which would be replaced by {}; choose another name, or remove it first",
              noun_for(earlier), noun_for(output.content)));
}

[[noreturn]] void refuse_as_shared(const Path& name) {
  throw FileError(name,
                  message("output.shared", "two outputs would be written here; give each a name of its own"));
}

void require_folder(const Path& folder) {
  require_named(folder);
  std::error_code missing;
  Path nearest = folder;
  while (nearest.has_relative_path() && !std::filesystem::exists(nearest, missing))
    nearest = nearest.parent_path();
  if (nearest.has_relative_path() && !is_folder(nearest))
    throw FileError(nearest, message("output.not_a_folder", "this is a file, but the output needs a folder"));
}

uintmax_t size_or_most(const Path& file) {
  std::error_code missing;
  return std::filesystem::file_size(file, missing);
}

}  // namespace

void Outputs::protect(const std::vector<Path>& inputs) {
  inputs_.insert(inputs_.end(), inputs.begin(), inputs.end());
}

void Outputs::require_not_input(const Destination& to, const Path& rewrites) const {
  if (to.stream || same_file(to.file, rewrites)) return;
  const auto [first, last] = inputs_by_size_.equal_range(size_or_most(to.file));
  if (std::any_of(first, last, [&](const auto& input) { return same_file(to.file, input.second); })) {
    throw FileError(to.name,
                    message("disk.would_destroy",
                            "writing here would destroy the file that is being read; choose another name"));
  }
}

void Outputs::admit(const OutputFile& output, const Destination& to) {
  require_not_input(to, output.rewrites);
  require_format(output);
  if (!staging_.reserve(to)) refuse_as_shared(output.name);
  require_same_content(output, to.file);
}

void Outputs::plan(const std::vector<OutputFile>& files, const std::vector<OutputFolder>& folders) {
  for (const Path& input : inputs_) inputs_by_size_.emplace(size_or_most(input), input);
  for (const OutputFile& output : files) {
    require_named(output.name);
    const Destination to = Destination::of_file(output.name);
    admit(output, to);
    // Hard links.
    for (const auto& [name, other] : planned_) {
      if (!to.stream && same_file(to.file, other.to.file)) refuse_as_shared(output.name);
    }
    planned_[output.name] = {to};
  }
  for (const OutputFolder& folder : folders) {
    require_folder(folder.name);
    folders_.push_back(folder.name);
    for (const OutputFile& output : folder.files) {
      const Destination to = Destination::in_folder(output.name);
      admit(output, to);
      planned_[output.name] = {to, true};
    }
  }
  // A kill during the long work then leaves nothing either.
  staging_.discard();
}

Destination Outputs::destination_of(const Path& name) const {
  if (const auto planned = planned_.find(name); planned != planned_.end()) return planned->second.to;
  const auto holds = [&](const Path& folder) { return name.native().starts_with((folder / "").native()); };
  if (std::ranges::none_of(folders_, holds)) throw std::logic_error(to_text(name) + " was not planned");
  Destination to = Destination::in_folder(name);
  std::error_code missing;
  if (std::filesystem::exists(to.file, missing))
    refuse_to_write(name, std::make_error_code(std::errc::file_exists));
  return to;
}

void Outputs::write(const Path& name, std::string_view bytes) {
  staging_.write(destination_of(name), bytes);
  if (const auto planned = planned_.find(name); planned != planned_.end()) planned->second.stale = false;
}

Path Outputs::workshop(const Path& name) { return staging_.workshop(destination_of(name)); }

void Outputs::commit(const std::function<void()>& confirm) {
  for (const auto& [name, planned] : planned_) {
    if (planned.stale) staging_.remove(planned.to);
  }
  staging_.commit(confirm);
}

}  // namespace sandsweep
