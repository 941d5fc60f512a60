#include "app/editor/water/tank_handles.hpp"

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>
#include <numbers>

namespace sandsweep::editor {
namespace {

constexpr std::array kAxes{Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}};
constexpr std::array kAxisNames{"x", "y", "z"};
constexpr std::array kAxisColours{IM_COL32(240, 96, 96, 255), IM_COL32(126, 208, 96, 255),
                                  IM_COL32(92, 150, 250, 255)};
constexpr ImU32 kShade = IM_COL32(0, 0, 0, 90);

void draw_line(const TankView& view, Vec3 from, Vec3 to, ImU32 colour) {
  const std::optional<glm::vec2> a = view.pixel(from);
  const std::optional<glm::vec2> b = view.pixel(to);
  if (a && b) ImGui::GetWindowDrawList()->AddLine(im(*a), im(*b), colour, px(1) + 0.25F);
}

void draw_cage(const TankView& view, Vec3 centre, Vec3 size, ImU32 colour) {
  const auto corner = [&](int bits) {
    const auto side = [bits](int bit) { return (bits & bit) == 0 ? -0.5 : 0.5; };
    return centre + Vec3{size.x * side(1), size.y * side(2), size.z * side(4)};
  };
  for (int bits = 0; bits < 8; ++bits) {
    for (const int bit : {1, 2, 4}) {
      if ((bits & bit) == 0) draw_line(view, corner(bits), corner(bits | bit), colour);
    }
  }
}

void draw_arrow(glm::vec2 from, glm::vec2 to, ImU32 colour) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const glm::vec2 along = glm::normalize(to - from);
  const glm::vec2 aside = glm::vec2(-along.y, along.x) * px(5);
  const glm::vec2 neck = to - along * px(12);
  list.AddLine(im(from), im(neck), kShade, px(4));
  list.AddLine(im(from), im(neck), colour, px(2));
  list.AddTriangleFilled(im(to), im(neck + aside), im(neck - aside), colour);
}

float distance_to(glm::vec2 point, glm::vec2 from, glm::vec2 to) {
  const glm::vec2 along = to - from;
  const float share = glm::dot(point - from, along) / std::max(glm::dot(along, along), 1.0F);
  return glm::distance(point, from + along * std::clamp(share, 0.0F, 1.0F));
}

}  // namespace

std::vector<TankHandles::Handle> TankHandles::handles(const TankView& view) const {
  std::vector<Handle> found;
  for (const Fixture fixture : fixtures_of(editor_.document())) {
    const std::optional<glm::vec2> at = view.pixel(position_of(editor_.document(), fixture));
    if (at)
      found.insert(fixture == editor_.selected() ? found.begin() : found.end(), {fixture, {}, *at, *at});
  }
  if (found.empty() || found.front().fixture != editor_.selected()) return found;

  const Handle dot = found.front();
  const Vec3 centre = position_of(editor_.document(), dot.fixture);
  constexpr double kStep = 0.01;
  const float step_pixels =
      glm::distance(view.pixel(centre + view.projection.right * kStep).value_or(dot.from), dot.from);
  const double metres = kStep * px(70) / std::max(step_pixels, 0.01F);
  for (size_t axis = 0; axis < kAxes.size(); ++axis) {
    const std::optional<glm::vec2> tip = view.pixel(centre + kAxes[axis] * metres);
    // An arrow that points at the camera cannot be dragged along.
    if (!tip || glm::distance(*tip, dot.from) < px(18) ||
        (axis == 1 && dot.fixture.kind >= FixtureKind::kDrain))
      continue;
    found.insert(found.begin() + 1, {dot.fixture, axis, dot.from, *tip, metres});
  }
  return found;
}

std::optional<TankHandles::Handle> TankHandles::handle_at(const TankView& view, glm::vec2 pointer) const {
  for (const Handle& handle : handles(view)) {
    if (distance_to(pointer, handle.from, handle.to) <= px(handle.axis ? 7 : 11)) return handle;
  }
  return std::nullopt;
}

bool TankHandles::press(const InputEvent& event) {
  held_ = is_primary(event) ? handle_at(camera_.view(), event.at) : std::nullopt;
  if (!held_) return false;
  editor_.select(held_->fixture);
  grabbed_at_ = event.at;
  start_ = position_of(editor_.document(), held_->fixture);
  return true;
}

void TankHandles::move(const InputEvent& event) {
  const TankView view = camera_.view();
  const glm::vec2 pointer = event.at;
  if (!held_ || held_->fixture != editor_.selected()) return;
  Vec3 moved;
  if (held_->axis) {
    const glm::vec2 along = held_->to - held_->from;
    moved = kAxes[*held_->axis] *
            (held_->metres * glm::dot(pointer - grabbed_at_, along) / glm::dot(along, along));
  } else {
    // Seen almost edge on, a level plane would fling the fixture far, so it follows the screen instead.
    const Vec3 facing = std::abs(view.projection.forward.y) < 0.25 ? view.projection.forward : kAxes[1];
    const auto on_plane = [&](glm::vec2 pixel) {
      const water::Ray sight = view.projection.ray(view.spot(pixel));
      const double reach = dot(start_ - sight.origin, facing) / dot(sight.direction, facing);
      return sight.origin + sight.direction * (reach > 0 && reach < 100 ? reach : 100);
    };
    moved = on_plane(pointer) - on_plane(grabbed_at_);
  }
  editor_.change("Move in the tank",
                 [&](Document& draft) { move_fixture(draft, held_->fixture, start_ + moved); });
}

void TankHandles::draw(const TankView& view, std::optional<glm::vec2> pointer) const {
  const Document& document = editor_.document();
  for (const Fixture fixture : fixtures_of(document)) {
    const bool selected = fixture == editor_.selected();
    const Vec3 centre = position_of(document, fixture);
    if (selected || fixture.kind == FixtureKind::kVolume)
      draw_cage(view, centre, extent_of(document, fixture), selected ? kAccent : faded(kText, 90));
    // A plumb line shows how high it stands.
    if (selected) draw_line(view, centre, {centre.x, 0, centre.z}, faded(kAccent, 120));
  }

  const std::optional<Handle> hot = held_ || !pointer ? held_ : handle_at(view, *pointer);
  if (hot) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
  std::vector<Handle> all = handles(view);
  std::reverse(all.begin(), all.end());
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const Handle& handle : all) {
    const bool lit = hot && hot->fixture == handle.fixture && hot->axis == handle.axis;
    constexpr std::array kSorts{"emitter/", "volume/", "obstacle/", "drain/", "prize/"};
    const std::string name =
        handle.axis ? kAxisNames[*handle.axis]
                    : kSorts[static_cast<size_t>(handle.fixture.kind)] + std::to_string(handle.fixture.index);
    frame_notes().widgets["handle/" + name] = {handle.to - px(5, 5), handle.to + px(5, 5)};
    if (handle.axis) {
      draw_arrow(handle.from, handle.to, lit ? IM_COL32_WHITE : kAxisColours[*handle.axis]);
      continue;
    }
    list.AddCircleFilled(im(handle.to), px(lit ? 9 : 8), faded(kShade, 150));
    list.AddCircleFilled(im(handle.to), px(lit ? 7 : 6),
                         handle.fixture == editor_.selected() ? kAccent : kText);
    if (!lit || held_) continue;
    const std::string label = name_of(editor_.document(), handle.fixture);
    const Box tag{handle.to + px(12, -30),
                  handle.to + px(26, -10) + glm::vec2(text_size(label, Font::kSmall).x, 0)};
    fill(tag, faded(kSurround, 225));
    draw_text(tag, label, kText, 0.5F, Font::kSmall);
  }
}

void draw_ring(const TankView& view, Vec3 centre, double radius) {
  constexpr int kSides = 48;
  std::vector<ImVec2> points;
  for (int side = 0; side < kSides; ++side) {
    const double angle = 2 * std::numbers::pi * side / kSides;
    const std::optional<glm::vec2> at =
        view.pixel(centre + Vec3{std::cos(angle), 0, std::sin(angle)} * radius);
    if (!at) return;
    points.push_back(im(*at));
  }
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddPolyline(points.data(), kSides, faded(kShade, 60), ImDrawFlags_Closed, px(1) + 2);
  list.AddPolyline(points.data(), kSides, faded(kText, 200), ImDrawFlags_Closed, px(1));
}

}  // namespace sandsweep::editor
