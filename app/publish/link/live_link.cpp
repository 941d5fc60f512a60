#include "app/publish/link/live_link.hpp"

#include <nlohmann/json.hpp>

#include "app/authoring/banner/banner_files.hpp"
#include "app/publish/page/web_page.hpp"

namespace sandsweep::publish {
namespace {

constexpr std::chrono::seconds kFollowerGone(3);

Reply reply_of(int status, const char* type, std::string body) {
  return {status, type, std::make_shared<const std::string>(std::move(body))};
}

Reply json_reply(int status, const nlohmann::json& body) {
  return reply_of(status, "application/json",
                  body.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

Reply unavailable(const std::optional<Message>& cause) {
  return reply_of(503, "text/plain; charset=utf-8", cause ? in_english(*cause) : "the link is not ready");
}

}  // namespace

// What the server's threads use, and may keep after the link is gone.
struct LiveLink::Shared {
  explicit Shared(std::function<void()> wake) : inbox(std::move(wake)) {}

  Reply page() {
    const std::optional<Revision> revision = feed.hand_out();
    if (!revision) return unavailable(feed.trouble());
    try {
      Warnings unheard;
      return reply_of(200, "text/html; charset=utf-8",
                      linked_page(read_preset(*revision->bytes, unheard), revision->title,
                                  revision->extras.clips, revision->name));
    } catch (const Error& error) {
      return unavailable(error.message());
    }
  }

  Reply preset(const std::string& held, const std::string& client) {
    count_followers(&client);
    const std::optional<Revision> revision = feed.hand_out();
    if (!revision) return unavailable(feed.trouble());
    return revision->name == held ? Reply{204}
                                  : Reply{200, "application/json", revision->bytes, revision->name};
  }

  // No name ever reaches the disk.
  Reply prize(const std::string& file) {
    const std::optional<Revision> revision = feed.hand_out();
    if (!revision) return unavailable(feed.trouble());
    const Pool* pool = revision->extras.pool.get();
    if (pool == nullptr) return {404};
    const std::vector<Listed> listed = listing_of(*pool);
    const auto found = std::ranges::find(listed, file, &Listed::file);
    if (found == listed.end()) return {404};
    return reply_of(200, "application/json", write_prize_file(*pool->find(found->id)));
  }

  Reply take(const std::string& body) {
    try {
      PhoneTake sent = read_phone_take(body);
      const Revision played = feed.handed_out(sent.revision).value_or(Revision{.document = -1});
      sent.document = played.document;
      const PhoneTake taken = inbox.add(std::move(sent), played);
      nlohmann::json answer{{"name", taken.name()}};
      if (taken.own_hash) answer["matches"] = taken.matches();
      return json_reply(200, answer);
    } catch (const InputError& error) {
      return json_reply(400, {{"error", error.what()}});
    }
  }

  size_t count_followers(const std::string* asking = nullptr) {
    const std::scoped_lock lock(guard);
    const auto now = std::chrono::steady_clock::now();
    if (asking != nullptr) last_asked[*asking] = now;
    std::erase_if(last_asked, [&](const auto& follower) { return now - follower.second > kFollowerGone; });
    return last_asked.size();
  }

  PresetFeed feed;
  TakeInbox inbox;
  std::mutex guard;
  std::map<std::string, std::chrono::steady_clock::time_point> last_asked;
};

Routes LiveLink::routes_of(const std::shared_ptr<Shared>& shared) {
  return {.page = [shared] { return shared->page(); },
          .preset = [shared](const std::string& held,
                             const std::string& client) { return shared->preset(held, client); },
          .prize = [shared](const std::string& file) { return shared->prize(file); },
          .may_send = [shared] { return shared->inbox.admits_another(); },
          .take = [shared](const std::string& body) { return shared->take(body); }};
}

LiveLink::LiveLink(const std::string& host, int port, std::function<void()> wake)
    : shared_(std::make_shared<Shared>(std::move(wake))),
      server_(host, port, routes_of(shared_)),
      exporter_([this] { shared_->feed.work(); }),
      checker_([this] { shared_->inbox.work(); }) {}

LiveLink::~LiveLink() {
  shared_->feed.stop();
  shared_->inbox.stop();
  exporter_.join();
  checker_.join();
}

void LiveLink::publish(std::function<Preset()> make, std::string title, int document, PageExtras extras) {
  shared_->feed.offer(std::move(make), std::move(title), document, std::move(extras));
}

std::vector<PhoneTake> LiveLink::new_takes() { return shared_->inbox.collect(); }
std::optional<Message> LiveLink::trouble() const { return shared_->feed.trouble(); }
size_t LiveLink::followers() const { return shared_->count_followers(); }

}  // namespace sandsweep::publish
