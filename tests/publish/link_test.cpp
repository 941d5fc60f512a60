// The live link, and `sandsweep serve`.
#include <csignal>
#include <list>
#include <set>

#include "app/authoring/banner/banner_files.hpp"
#include "app/authoring/banner/new_banner.hpp"
#include "app/authoring/saving/preset_export.hpp"
#include "app/publish/link/live_link.hpp"
#include "presets/format/banner/pull.hpp"
#include "tests/scenes/phone.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/http.hpp"
#include "tests/support/process.hpp"

namespace sandsweep {
namespace {

Preset heap(double theta = 20) {
  Preset preset{.prizes = {scenes::coin(0.3)}, .thickness = scenes::disc({64, 64}, {32, 32}, 24, 0.5)};
  sand_of(preset.settings).physics.theta = theta;
  return preset;
}

template <typename Condition>
void wait_for(const Condition& holds) {
  for (int turn = 0; !holds(); ++turn) {
    REQUIRE(turn < 6000);
    std::this_thread::sleep_for(std::chrono::milliseconds(10));
  }
}

struct Linked {
  Linked() {
    link->publish([] { return heap(); }, "Heap");
    served = http("GET", url + "preset");
    take = scenes::phone_take(served.body, served.header("Sandsweep-Revision"));
  }

  [[nodiscard]] HttpAnswer send() const { return http("POST", url + "take", take.dump()); }

  std::optional<publish::LiveLink> link{std::in_place, "127.0.0.1", 0, [] {}};
  std::string url = link->url();
  HttpAnswer served;
  nlohmann::ordered_json take;
};

TEST_CASE("the link answers only its own paths, and only under its secret") {
  const Linked linked;
  const std::string& url = linked.url;
  CHECK_THAT(url, Catch::Matchers::Matches("http://127\\.0\\.0\\.1:[0-9]+/[0-9a-f]{32}/"));
  CHECK(url.substr(url.size() - 33) != Linked().url.substr(Linked().url.size() - 33));
  CHECK(linked.served.status == 200);
  CHECK(linked.link->followers() == 1);

  const std::string origin = url.substr(0, url.size() - 33);
  std::string near_miss = url;
  near_miss[near_miss.size() - 2] ^= 1;
  for (const std::string& other :
       {origin, origin + "preset", near_miss + "preset", url + "../preset", url + "presets", url + "preset/",
        url + "%2e%2e/CMakeLists.txt", url.substr(0, url.size() - 2) + "/preset"}) {
    CAPTURE(other);
    const HttpAnswer answer = http("GET", other);
    CHECK(answer.status == 404);
    CHECK(answer.body.empty());
  }
  CHECK(http("POST", near_miss + "take", linked.take.dump()).status == 404);
  for (const char* method : {"POST", "PUT", "DELETE"}) CHECK(http(method, url + "preset").status == 405);
  CHECK(http("GET", url + "take").status == 405);
}

TEST_CASE("a phone gets each edit once, and its dig is checked against the preset that it played") {
  Linked linked;
  const std::string asking = linked.url + "preset?have=" + linked.served.header("Sandsweep-Revision");
  CHECK(http("GET", asking).status == 204);
  linked.link->publish([] { return heap(70); }, "Heap");
  wait_for([&] { return http("GET", asking).status == 200; });
  CHECK(http("GET", asking).body == export_preset(heap(70)));

  CHECK(nlohmann::json::parse(linked.send().body) == nlohmann::json{{"name", "Pixel #1"}, {"matches", true}});
  linked.take["hash"] = "0123456789abcdef";
  CHECK(nlohmann::json::parse(linked.send().body) ==
        nlohmann::json{{"name", "Pixel #1"}, {"matches", false}});
  linked.take.update(
      {{"dig", "second"}, {"preset", "unknown"}, {"device", "\x1b[2J<b>" + std::string(500, 'x')}});
  CHECK_FALSE(nlohmann::json::parse(linked.send().body).contains("matches"));

  const std::vector<publish::PhoneTake> takes = linked.link->new_takes();
  REQUIRE(takes.size() == 3);
  CHECK(takes[0].frames.median == 16.5);
  CHECK(takes[0].frames.worst == 50);
  CHECK(takes[0].gesture->size() == linked.take["gesture"]["samples"].size());
  CHECK(takes[2].name() == "?[2J<b>" + std::string(33, 'x') + "... #2");
}

TEST_CASE("a banner's link serves only the prizes that it lists, and checks a take against its pull") {
  Warnings warnings;
  Preset banner = as_banner(heap(), warnings);
  BannerRules rules = *banner.banner;
  add_rarities(rules, {{"common"}});
  banner.banner = std::make_shared<const BannerRules>(rules);
  Pool pool;
  for (const char* id : {"coin", "../金币 2"})
    pool.put(pool_entry(id, "common", scenes::coin(0.3), 64), rules);
  publish::LiveLink link("127.0.0.1", 0, [] {});
  const auto offer = [&] {
    link.publish([=] { return banner; }, "Coins", 0, {std::make_shared<Pool>(pool)});
  };
  offer();

  const HttpAnswer served = http("GET", link.url() + "preset");
  const Preset fetched = read_preset(served.body, warnings);
  REQUIRE(fetched.banner->pool == listing_of(pool));
  for (const Listed& prize : fetched.banner->pool)
    CHECK(http("GET", link.url() + prize.file).body == write_prize_file(*pool.find(prize.id)));
  for (const char* other :
       {"prizes/", "prizes/key.json", "prizes/../preset", "prizes/coin.json/", "coin.json"})
    CHECK(http("GET", link.url() + other).status == 404);
  CHECK(http("POST", link.url() + "prizes/coin.json").status == 405);

  const std::string revision = served.header("Sandsweep-Revision");
  const WonPrize won = read_won_prize(http("GET", link.url() + "prizes/coin.json").body, warnings);
  nlohmann::ordered_json take = scenes::phone_take(pulled(fetched, {&won, 1}, UINT32_MAX), revision);
  const auto answer_to = [&](const char* pull) {
    take["pull"] = nlohmann::ordered_json::parse(pull);
    return nlohmann::json::parse(http("POST", link.url() + "take", take.dump()).body);
  };

  // A dig is still checked against the prize as it was.
  PoolEntry edited = *pool.find("coin");
  edited.fit.scale = 0.5;
  pool.put(edited, rules);
  offer();
  wait_for([&] { return http("GET", link.url() + "preset?have=" + revision).status == 200; });
  CHECK(http("GET", link.url() + "prizes/coin.json").body == write_prize_file(edited));
  CHECK(answer_to(R"({"seed": 4294967295, "prizes": [{"id": "coin"}]})")["matches"] == true);
  CHECK(answer_to(R"({"seed": 2, "prizes": [{"id": "coin"}]})")["matches"] == false);
  CHECK_FALSE(answer_to(R"({"seed": 2, "prizes": [{"id": "key"}]})").contains("matches"));
  CHECK_FALSE(answer_to("null").contains("matches"));
  CHECK_THAT(answer_to(R"({"seed": 2, "prizes": []})").dump(), says("pull.prizes"));
  CHECK_THAT(answer_to(R"({"seed": -1, "prizes": [{"id": "coin"}]})").dump(), says("pull.seed"));
  CHECK(link.new_takes().at(0).pull.value_or(publish::TakenPull()).ids == std::vector<std::string>{"coin"});
}

TEST_CASE("an edit that cannot be played is named, and phones keep the last") {
  Linked linked;
  linked.link->publish([]() -> Preset { throw InputError(verbatim("too much water")); }, "Heap");
  wait_for([&] { return linked.link->trouble().has_value(); });
  CHECK(in_english(linked.link->trouble().value_or(Message())) == "too much water");
  CHECK(http("GET", linked.url + "preset").body == linked.served.body);
}

TEST_CASE("takes that are malformed, too large or too frequent are refused") {
  Linked linked;
  const auto refusal_with = [&](const char* key, const nlohmann::ordered_json& value) {
    nlohmann::ordered_json take = linked.take;
    take[key] = value;
    const HttpAnswer answer = http("POST", linked.url + "take", take.dump());
    CHECK(answer.status == 400);
    return answer.body;
  };
  CHECK_THAT(refusal_with("ticks", 1e12), says("ticks"));
  CHECK_THAT(refusal_with("gesture", {{"samples", {{{"t", -1}}}}}), says("gesture.samples"));
  CHECK(http("POST", linked.url + "take", linked.served.body).status == 400);
  const std::string huge(publish::kMostTakeBytes + 1, ' ');
  CHECK(http("POST", linked.url + "take", huge).status == 413);
  const HttpConnection chunked(linked.url);
  chunked.write("POST " + chunked.path +
                "take HTTP/1.1\r\nHost: test\r\nTransfer-Encoding: chunked\r\n\r\n400001\r\n" + huge +
                "\r\n0\r\n\r\n");
  CHECK(chunked.read().status != 200);
  CHECK(linked.link->new_takes().empty());

  std::multiset<int> statuses;
  for (int sent = 0; sent < 30; ++sent) statuses.insert(linked.send().status);
  CHECK(statuses.count(200) == linked.link->new_takes().size());
  CHECK(statuses.count(200) <= 10);
  CHECK(statuses.count(429) >= 20);
}

TEST_CASE("phones that stall hold up neither the others nor the link's end") {
  Linked linked;
  std::list<HttpConnection> stalled;
  for (int phone = 0; phone < 4; ++phone) {
    const HttpConnection& connection = stalled.emplace_back(linked.url);
    connection.write("POST " + connection.path +
                     "take HTTP/1.1\r\nHost: test\r\nContent-Length: 4000\r\n\r\n{");
  }
  CHECK(linked.send().status == 200);
  // Each byte renews the server's patience, so a link that waited for them would never end.
  std::atomic<bool> ended = false;
  std::thread dripping([&] {
    for (; !ended; std::this_thread::sleep_for(std::chrono::milliseconds(200))) {
      for (const HttpConnection& connection : stalled) connection.write(" ");
    }
  });
  linked.link.reset();
  ended = true;
  dripping.join();
  CHECK(http("GET", linked.url + "preset").status == 0);
}

TEST_CASE("serve prints its address, follows the file and keeps each dig") {
  const Scratch folder;
  const std::string file = folder.with("heap.json", write_preset(heap()));
  make_folder(folder / "takes");
  const std::string in_the_way = folder.with("takes/take-1.gesture.json", "mine");
  Process server({built_program("sandsweep"), "serve", file, "--port", "0", "--set", "sand.loss=0.5",
                  "--takes", folder / "takes"});
  wait_for([&] { return server.out().ends_with('\n'); });
  const std::string url = nlohmann::json::parse(server.out()).at("url");
  const auto served = [&] { return http("GET", url + "preset"); };
  CHECK(nlohmann::json::parse(served().body)["sand"]["loss"] == 0.5);

  write_file(file, "{\"version\": 1");
  wait_for([&] { return server.err().find("last good preset") != std::string::npos; });
  CHECK(served().status == 200);
  write_file(file, write_preset(heap(70)));
  wait_for([&] { return nlohmann::json::parse(served().body)["sand"]["theta"] == 70; });
  CHECK(nlohmann::json::parse(served().body)["sand"]["loss"] == 0.5);

  nlohmann::ordered_json take = scenes::phone_take(served().body, served().header("Sandsweep-Revision"));
  take["device"] = "../../evil";
  CHECK(http("POST", url + "take", take.dump()).status == 200);
  wait_for([&] { return server.err().find("\"matches\":true") != std::string::npos; });
  CHECK(read_file(in_the_way) == "mine");
  const Outcome played = sandsweep({"play", file, "--set", "sand.loss=0.5", "--gesture",
                                    folder / "takes/take-2.gesture.json", "--ticks", "30"});
  CHECK(played.report()["hash"] == take["hash"].get<std::string>());

  const std::string port = url.substr(url.rfind(':') + 1, url.size() - url.rfind(':') - 35);
  const Outcome second = sandsweep({"serve", file, "--port", port});
  CHECK(second.status == 1);
  CHECK_THAT(second.err, says("port " + port));
  CHECK(sandsweep({"serve", folder / "missing.json"}).status == 1);
  CHECK(sandsweep({"serve", file, "--port", "65536"}).status == 2);
  server.kill(SIGTERM);
  const Outcome ended = server.wait();
  CHECK(ended.status == -SIGTERM);
  CHECK(std::ranges::count(ended.out, '\n') == 1);
}

}  // namespace
}  // namespace sandsweep
