#include <nlohmann/json.hpp>

#include "app/authoring/banner/banner_files.hpp"
#include "app/authoring/saving/shipped_file.hpp"
#include "app/cli/commands.hpp"
#include "app/cli/console.hpp"
#include "app/cli/named_files.hpp"
#include "app/publish/link/addresses.hpp"
#include "app/publish/link/live_link.hpp"
#include "app/publish/link/qr_code.hpp"
#include "app/publish/page/web_page.hpp"
#include "presets/format/gesture.hpp"
#include "presets/format/text.hpp"

namespace sandsweep::cli {
namespace {

constexpr std::chrono::milliseconds kLookEvery(60);

struct ServeRequest {
  Source file;
  std::string host = publish::kThisComputerOnly;
  int port = 0;
  Path takes;
};

// Two rows of modules a line, in black on white whatever the terminal's colours.
void show_qr_code(const std::string& url) {
  constexpr std::array kBlocks{" ", "▀", "▄", "█"};
  const Grid<uint8_t> cells = publish::qr_code(url);
  std::string text = "open this on a phone that is on the same network:";
  for (int y = 0; y + 1 < cells.height(); y += 2) {
    text += "\n\x1b[30;107m";
    for (int x = 0; x < cells.width(); ++x) text += kBlocks.at(cells.at(x, y) + 2U * cells.at(x, y + 1));
    text += "\x1b[0m";
  }
  say(text);
}

class ServedFile {
 public:
  ServedFile(const Source& source, publish::LiveLink& link)
      : source_(source), link_(link), files_{source.path}, seen_(stamps()), read_(seen_) {}

  void publish() {
    Outputs none;
    Warnings warnings;
    const LoadedPreset loaded = load_unpulled(source_, none, warnings);
    watch_prizes_of(loaded.preset);
    const auto pool =
        loaded.preset.banner ? std::make_shared<const Pool>(pool_of(loaded, none, warnings)) : nullptr;
    link_.publish([preset = loaded.preset] { return preset; }, publish::title_of(source_.path), 0,
                  {pool, loaded.clips});
    for (const Message& warning : warnings) say("warning: " + in_english(warning));
  }

  // It waits for the files to keep still, since a program may save them in pieces.
  void follow() {
    if (std::exchange(seen_, stamps()) != seen_ || std::exchange(read_, seen_) == seen_) return;
    try {
      publish();
    } catch (const Error& error) {
      say(std::string("warning: ") + error.what() + "; the last good preset is still served");
    }
  }

 private:
  using Stamp = std::pair<std::filesystem::file_time_type, uintmax_t>;

  [[nodiscard]] std::vector<Stamp> stamps() const {
    std::vector<Stamp> all;
    all.reserve(files_.size());
    std::error_code missing;
    for (const Path& file : files_)
      all.emplace_back(std::filesystem::last_write_time(file, missing),
                       std::filesystem::file_size(file, missing));
    return all;
  }

  // Before they are read, so that one which is missing or still being written is tried again.
  void watch_prizes_of(const Preset& preset) {
    files_.resize(1);
    if (preset.banner) {
      for (const Listed& prize : preset.banner->pool) files_.push_back(file_of(prize, source_.path));
    }
    const Stamp own = read_.front();
    seen_ = stamps();
    seen_.front() = own;
    read_ = seen_;
  }

  const Source& source_;
  publish::LiveLink& link_;
  std::vector<Path> files_;  // The source, and then any prizes that it lists.
  std::vector<Stamp> seen_;
  std::vector<Stamp> read_;
};

// Each dig has one file, under a name that was free. A device's name never reaches a path.
class TakeFolder {
 public:
  explicit TakeFolder(Path folder) : folder_(std::move(folder)) {
    if (!folder_.empty()) make_folder(folder_);
  }

  // Returns where, if anywhere.
  Path keep(const publish::PhoneTake& take) {
    if (folder_.empty()) return {};
    Path& file = files_[take.number];
    for (std::error_code ignored; file.empty();) {
      const Path free = folder_ / ("take-" + std::to_string(++last_) + ".gesture.json");
      if (!std::filesystem::exists(std::filesystem::symlink_status(free, ignored))) file = free;
    }
    write_file(file, write_gesture(*take.gesture));
    return file;
  }

 private:
  Path folder_;
  std::map<int, Path> files_;
  int last_ = 0;
};

void announce(const publish::PhoneTake& take, TakeFolder& folder) {
  const publish::FrameTimes& frames = take.frames;
  Report line{
      {"name", take.name()},
      {"ticks", take.ticks},
      {"hash", take.hash},
      {"matches", take.own_hash ? Report(take.matches()) : Report()},
      {"frame_ms",
       {{"frames", frames.count}, {"median", frames.median}, {"p95", frames.slow}, {"worst", frames.worst}}}};
  if (take.pull) line["pull"] = {{"seed", take.pull->seed}, {"prizes", take.pull->ids}};
  try {
    if (const Path file = folder.keep(take); !file.empty()) line["gesture"] = to_text(file);
  } catch (const FileError& error) {
    say(std::string("warning: ") + error.what());
  }
  say("take " + line.dump(-1, ' ', true, Report::error_handler_t::replace));
}

[[noreturn]] void serve(const ServeRequest& request) {
  publish::LiveLink link(request.host, request.port, [] {});
  ServedFile file(request.file, link);
  file.publish();
  TakeFolder folder(request.takes);
  print_line({{"url", link.url()}});
  if (!find_shipped_file(publish::kWebModule))
    say("warning: the preset is served, but not the page: run ./dev web in the source folder to build its "
        "module");
  if (link.url().find("//127.") == std::string::npos && errors_go_to_terminal()) show_qr_code(link.url());
  while (true) {
    std::this_thread::sleep_for(kLookEvery);
    file.follow();
    for (const publish::PhoneTake& take : link.new_takes()) announce(take, folder);
  }
}

}  // namespace

void declare_serve(Command& command) {
  const auto request = std::make_shared<ServeRequest>();
  command.source("FILE", request->file, "The preset, a project, or a banner. Each change to it is served");
  command.text("--host", request->host,
               "The address to listen on: 127.0.0.1 by default, or 0.0.0.0 for phones to reach it");
  command.integer(
      "--port", 0, 65535, [=](int64_t port) { request->port = static_cast<int>(port); },
      "By default, or with 0, a free one");
  command.folder("--takes", request->takes, "Keep each dig that comes back here, as a gesture");
  command.run([=](Outputs& /*outputs*/, Warnings& /*warnings*/) -> Report { serve(*request); });
}

}  // namespace sandsweep::cli
