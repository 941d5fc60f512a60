#include "app/tuning/feel/fit.hpp"

#include <nlohmann/json.hpp>

#include "app/authoring/saving/open.hpp"
#include "app/tuning/feel/coarse.hpp"
#include "app/tuning/feel/digs.hpp"
#include "presets/format/gesture.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/process.hpp"

using namespace sandsweep;
using namespace sandsweep::feel;

namespace {

const Preset& playtested() {
  static const Preset kRelic = coarse(scenes::library_preset("relic"), 72);
  return kRelic;
}

std::vector<Gesture> takes_of(const Thumb& thumb, int count) {
  JobControl control{.threads = 2};
  std::vector<Gesture> takes;
  for (Dig& dig : dig_all(playtested(), players(Style::kTypical, 77, count, 0, thumb), control))
    takes.push_back(std::move(dig.gesture));
  return takes;
}

PlayerFit fitted_to(std::span<const Gesture> takes) {
  JobControl control{.threads = 2};
  return fit_players(playtested(), takes, control);
}

bool within_share(double found, double known, double share) { return std::abs(found / known - 1) <= share; }

}  // namespace

TEST_CASE("fitting to the takes of a known model recovers its habits") {
  for (const Thumb& known : {Thumb(), Thumb{0.8, 0.35, 0.05, 0.5}}) {
    const PlayerFit fit = fitted_to(takes_of(known, 15));
    CAPTURE(known.speed, fit.thumb.speed, fit.thumb.stroke, fit.thumb.miss, fit.thumb.pause);
    CHECK(within_share(fit.thumb.speed, known.speed, 0.06));
    CHECK(within_share(fit.thumb.stroke, known.stroke, 0.04));
    CHECK(std::abs(fit.thumb.miss - known.miss) <= 0.015 + 0.15 * known.miss);
    CHECK(std::abs(fit.thumb.pause - known.pause) <= 0.02 + 0.1 * known.pause);
    CHECK(std::abs(fit.model.aim.value() - fit.takes.aim.value()) < 0.05);
    CHECK(fit.warnings.empty());
  }
}

TEST_CASE("fitting shrugs off taps and a long break and says when there are too few strokes") {
  std::vector<Gesture> takes = takes_of({}, 7);
  const Thumb clean = fitted_to(takes).thumb;
  Gesture& odd = takes.emplace_back();
  for (int tap = 0; tap < 60; ++tap) {
    odd.push_back(make_touch(tap, 0, Phase::kDown, 0.1, 0.1));
    odd.push_back(make_touch(tap + 0.1, 0, Phase::kUp, 0.1, 0.1));
  }
  for (const int64_t tick : {4000, 1'000'000}) {
    const Gesture crawl = scenes::stroke(playtested().canvas(), {5, 5}, {60, 9}, 0.2, tick);
    odd.insert(odd.end(), crawl.begin(), crawl.end());
  }
  const Thumb noisy = fitted_to(takes).thumb;
  CHECK(within_share(noisy.speed, clean.speed, 0.04));
  CHECK(within_share(noisy.stroke, clean.stroke, 0.04));
  CHECK(std::abs(noisy.pause - clean.pause) < 0.02);
  CHECK_THROWS_WITH(fitted_to({&odd, 1}), says("at least 12 strokes") && says("have 2"));
}

TEST_CASE("a project keeps its fitted players and feel uses them or those of a playtest") {
  const Scratch scratch;
  Document document = Document::from(playtested());
  const std::string plain = scratch.with("plain.sandsweep", write_project({document}));
  document.thumb = {0.8, 0.5, 0.02, 0.6};
  const std::string fitted = scratch.with("fitted.sandsweep", write_project({document}));
  Warnings warnings;
  CHECK(open_as_project(to_path(fitted), warnings).project.document.thumb == document.thumb);

  const auto seconds_of = [](std::vector<std::string> words) {
    words.insert(words.begin(), {"feel", "--players", "121"});
    const Outcome outcome = sandsweep::sandsweep(words);
    CAPTURE(outcome.err);
    REQUIRE(outcome.status == 0);
    return nlohmann::json::parse(outcome.out)["typical"]["seconds"].get<double>();
  };
  const double slow = seconds_of({fitted});
  CHECK(slow > 2 * seconds_of({plain}));
  std::vector<std::string> words{plain, "--takes"};
  for (const Gesture& take : takes_of(document.thumb, 5))
    words.push_back(scratch.with(std::to_string(words.size()) + ".json", write_gesture(take)));
  const double refitted = seconds_of(words);
  CAPTURE(slow, refitted);
  CHECK(within_share(refitted, slow, 0.25));
}
