#include "app/editor/link/link_dialog.hpp"

#include <glm/common.hpp>

#include "app/editor/ui/widgets.hpp"
#include "app/publish/link/addresses.hpp"
#include "app/publish/link/qr_code.hpp"
#include "app/publish/page/web_page.hpp"

namespace sandsweep::editor {
namespace {

constexpr const char* kLinkFailure = "The link could not be started";

// Each module is a whole number of pixels, or a camera would see it blurred.
void draw_qr_code(const Grid<uint8_t>& cells, float side) {
  hotspot("QR code", {side, side});
  const float cell = std::floor(side / static_cast<float>(cells.width()));
  const glm::vec2 corner = glm::floor(last_box().centre() - cell * static_cast<float>(cells.width()) / 2);
  fill(last_box(), IM_COL32_WHITE, px(6));
  for (int y = 0; y < cells.height(); ++y) {
    for (int x = 0; x < cells.width(); ++x) {
      const glm::vec2 low = corner + cell * glm::vec2(x, y);
      if (cells.at(x, y) != 0) fill({low, low + cell}, IM_COL32_BLACK, 0);
    }
  }
}

std::string frame_times_text(const publish::FrameTimes& frames) {
  if (frames.count == 0) return tr("No frame times");
  return tr("{} ms a frame, 95% within {}, worst {}",
            {fixed(frames.median, 1), fixed(frames.slow, 1), fixed(frames.worst, 0)});
}

class LinkDialog : public Dialog {
 public:
  LinkDialog(PhoneLink& link, Dialogs& dialogs, std::vector<std::string> hosts,
             std::function<void(const publish::PhoneTake&)> replay)
      : Dialog(tr("Play on phone"), 660),
        link_(link),
        dialogs_(dialogs),
        hosts_(std::move(hosts)),
        replay_(std::move(replay)) {
    try {
      publish::find_web_module();
    } catch (const FileError& error) {
      no_page_ = tr(error.message());
    }
  }

  bool draw() override {
    const std::string url = link_.link()->url();
    if (std::exchange(coded_, url) != url) code_ = publish::qr_code(url);
    const float side = px(228);
    draw_qr_code(code_, side);
    ImGui::SameLine(0, px(16));
    ImGui::BeginChild("about", {0, side});
    const bool failed = !draw_about(url);
    ImGui::EndChild();
    const bool replayed = draw_takes();
    const int answer = dialog_buttons({"Stop the link", "Keep it on"});
    // Escape only closes the dialog.
    if (answer == 0 && !pressed(ImGuiKey_Escape)) link_.stop();
    return answer >= 0 || replayed || failed;
  }

 private:
  bool draw_about(const std::string& url) {
    const bool local = link_.host() == publish::kThisComputerOnly;
    paragraph(tr(local ? "Only this computer can open this address."
                       : "Point a phone's camera at the code. The phone must be on the same network."));
    paragraph(url, kDim, Font::kSmall);
    if (button("Copy the address", {.icon = icon::kCopy})) ImGui::SetClipboardText(url.c_str());
    tooltip(
        tr("Whoever has it can play this document. A debug build in Godot or on the web can follow it too."));
    ImGui::SameLine();
    std::vector<std::string> choices = hosts_;
    choices.back() = tr("This computer only");
    auto chosen = static_cast<int>(std::ranges::find(hosts_, link_.host()) - hosts_.begin());
    chosen = std::min(chosen, static_cast<int>(hosts_.size()) - 1);
    if (dropdown("network", choices, chosen, free_width()) &&
        !dialogs_.attempt(kLinkFailure, [&](Warnings&) { link_.start(hosts_[static_cast<size_t>(chosen)]); }))
      return false;

    gap(4);
    if (const std::optional<Message> trouble = link_.link()->trouble())
      paragraph(tr_caution(*trouble), kAlert, Font::kSmall);
    if (!no_page_.empty()) paragraph(no_page_, kAlert, Font::kSmall);
    const size_t followers = link_.followers();
    paragraph(followers == 0 ? tr("Waiting for a phone…")
                             : tr("Devices following: {}", {std::to_string(followers)}),
              followers == 0 ? kDim : kCool);
    return true;
  }

  // True if one was chosen.
  bool draw_takes() {
    heading("Digs from phones");
    bool chosen = false;
    ImGui::BeginChild("digs", {0, px(132)});
    if (link_.takes().empty())
      hint("Each dig comes back as a named take, with the phone's frame times. Click one to replay it.");
    for (const publish::PhoneTake& take : link_.takes()) {
      if (list_row("dig " + take.dig, false, px(take.pull ? 46 : 28))) {
        replay_(take);
        chosen = true;
      }
      Box row = last_box().inset(px(8), 0);
      if (take.pull) {
        draw_text({{row.low.x, row.low.y + px(23)}, row.high - glm::vec2(0, px(3))}, pull_text(*take.pull),
                  kDim, 0, Font::kSmall);
        row.high.y = row.low.y + px(28);
      }
      const auto column = [&](float from, float to) {
        return Box{{row.low.x + row.size().x * from, row.low.y}, {row.low.x + row.size().x * to, row.high.y}};
      };
      draw_text(column(0, 0.25F), take.name());
      draw_text(column(0.25F, 0.35F), seconds_text(take.ticks), kDim, 1, Font::kSmall);
      draw_text(column(0.38F, 0.82F), frame_times_text(take.frames), kDim, 0, Font::kSmall);
      draw_text(column(0.82F, 1),
                tr(!take.own_hash   ? "Not checked"
                   : take.matches() ? "Same hash"
                                    : "Hash differs"),
                !take.own_hash   ? kDim
                : take.matches() ? kCool
                                 : kAlert,
                1, Font::kSmall);
    }
    ImGui::EndChild();
    return chosen;
  }

  PhoneLink& link_;
  Dialogs& dialogs_;
  std::vector<std::string> hosts_;  // The last is this computer's own.
  std::function<void(const publish::PhoneTake&)> replay_;
  std::string no_page_;
  std::string coded_;
  Grid<uint8_t> code_;
};

}  // namespace

Action play_on_phone_action(PhoneLink& link, Dialogs& dialogs,
                            const std::function<void(const publish::PhoneTake&)>& replay) {
  const auto open = [&link, &dialogs, replay] {
    std::vector<std::string> hosts = publish::network_addresses();
    hosts.emplace_back(publish::kThisComputerOnly);
    dialogs.attempt(kLinkFailure, [&](Warnings& /*warnings*/) {
      if (link.link() == nullptr) link.start(hosts.front());
      dialogs.open(std::make_unique<LinkDialog>(link, dialogs, hosts, replay));
    });
  };
  return {.label = "Play on phone…", .run = open, .checked = [&link] { return link.link() != nullptr; }};
}

}  // namespace sandsweep::editor
