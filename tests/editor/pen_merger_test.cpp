#include "app/editor/platform/pen_merger.hpp"

#include "tests/support/catch.hpp"

using namespace sandsweep::editor;

namespace {

using Contact = PenReport::Contact;
using Kind = InputEvent::Kind;
using Events = std::vector<InputEvent>;

InputEvent move_to(glm::vec2 at) { return {.kind = Kind::kMove, .at = at}; }
InputEvent press(glm::vec2 at) { return {.kind = Kind::kButton, .at = at, .down = true}; }
InputEvent release(glm::vec2 at) { return {.kind = Kind::kButton, .at = at}; }

// A letter for each event: move, press, release or other.
std::string shape(const Events& events) {
  std::string letters;
  for (const InputEvent& event : events)
    letters += event.kind == Kind::kMove ? 'm' : event.kind != Kind::kButton ? 'o' : event.down ? 'P' : 'R';
  return letters;
}

}  // namespace

TEST_CASE("pen reports replace the mouse's moves with their place and pressure and tilt and time") {
  PenMerger merger;
  merger.add({{Contact::kLand, {10.25, 20.5}, 0.1F, {0.5, -0.25}, true, 900.00},
              {Contact::kDrag, {11.5, 20.5}, 0.2F, {0.75, 0}, true, 900.01},
              {Contact::kDrag, {12.75, 20.5}, 0.3F, {-1, 1}, true, 900.04},
              {Contact::kLift, {12.75, 20.5}, 0, {}, true, 900.05}},
             2, 5);
  InputEvent shifted = press({20, 40});
  shifted.modifiers = 1;
  const Events events = merger.merge({shifted, move_to({24, 40}), release({24, 40})}, 5);
  REQUIRE(shape(events) == "mPmmR");
  CHECK(events[1].at == glm::vec2(20.5, 41));
  CHECK(events[1].pressure == 0.1F);
  CHECK(events[1].tilt == glm::vec2(0.5, -0.25));
  CHECK(events[1].eraser);
  CHECK(events[1].modifiers == 1);
  CHECK(events[3].tilt == glm::vec2(-1, 1));
  CHECK(events[1].seconds == Approx(4.95));
  CHECK(events[2].seconds == Approx(4.96));
  CHECK(events[4].seconds == Approx(5));
}

TEST_CASE("pen reports that run ahead of the mouse wait for it") {
  PenMerger merger;
  merger.add({{Contact::kLand, {10, 10}, 0.1F},
              {Contact::kDrag, {20, 10}, 0.2F},
              {Contact::kLift, {20, 10}},
              {Contact::kLand, {30, 10}, 0.3F}},
             1, 0);
  CHECK(merger.merge({}, 0).empty());
  CHECK(shape(merger.merge({press({10, 10})}, 0.1)) == "mPm");
  CHECK(shape(merger.merge({move_to({20, 10}), {.kind = Kind::kKey}}, 0.2)) == "o");
  // However long the editor was held up.
  const Events events = merger.merge({release({20, 10}), move_to({30, 10}), press({30, 10})}, 60);
  REQUIRE(shape(events) == "RmmP");
  CHECK(events.back().pressure == 0.3F);
}

TEST_CASE("a pen in another window leaves the mouse alone") {
  PenMerger merger;
  merger.add({{Contact::kLand, {10, 10}, 0.1F}, {Contact::kDrag, {20, 10}, 0.2F}}, 1, 0);
  const Events elsewhere = merger.merge({press({90, 90}), move_to({95, 90}), release({95, 90})}, 0);
  REQUIRE(shape(elsewhere) == "PmR");
  CHECK(elsewhere[1].pressure == 1);
  CHECK(merger.merge({}, 10).empty());
  CHECK(merger.merge({press({10, 10})}, 10).back().pressure == 1);
}

TEST_CASE("a pen stroke ends with the mouse's release even if its lift is lost") {
  PenMerger merger;
  merger.add({{Contact::kLand, {10, 10}, 0.1F}}, 1, 0);
  CHECK(shape(merger.merge({press({10, 10}), release({10, 10}), move_to({50, 50})}, 0)) == "mPRm");
  CHECK_FALSE(merger.touching());
}
