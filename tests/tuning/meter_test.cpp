#include <random>

#include "app/tuning/cost/frame_cost.hpp"
#include "render/gl/program.hpp"
#include "render/gl/texture.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;
using namespace sandsweep::tuning;

namespace {

constexpr const char* kFlat = "#version 300 es\nvoid main() { gl_Position = vec4(corner.xy, 0.0, 1.0); }";
constexpr const char* kSolid =
    "#version 300 es\nvoid main() { gl_Position = to_clip * vec4(position, 1.0); }";
constexpr const char* kPlain = "#version 300 es\nvoid main() {}";

// Two triangles, anticlockwise, from the bottom left corner of clip space.
void draw_square(const gl::Api& api, float side) {
  const float end = side - 1;
  const std::array<float, 18> corners{-1, -1, 0, end, -1, 0, -1, end, 0, -1, end, 0, end, -1, 0, end, end, 0};
  const gl::Buffer buffer(api);
  api.BindBuffer(GL_ARRAY_BUFFER, buffer.name());
  api.BufferData(GL_ARRAY_BUFFER, sizeof corners, corners.data(), GL_STREAM_DRAW);
  api.VertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
  api.DrawArrays(GL_TRIANGLES, 0, 6);
}

int pixels_in_touched_quads(const Triangle& triangle, const Rect& within) {
  const auto holds = [&](int x, int y) {
    const ImagePoint centre{x + 0.5, y + 0.5};
    const auto& [a, b, c] = triangle;
    const auto [least, most] =
        std::minmax({signed_area({a, b, centre}), signed_area({b, c, centre}), signed_area({c, a, centre})});
    return least >= 0 || most <= 0;
  };
  int pixels = 0;
  for (int y = within.top; y < within.bottom; y += 2) {
    for (int x = within.left; x < within.right; x += 2)
      pixels += holds(x, y) || holds(x + 1, y) || holds(x, y + 1) || holds(x + 1, y + 1) ? 4 : 0;
  }
  return pixels;
}

}  // namespace

TEST_CASE("random triangles cover about as many pixels as the quads that they touch") {
  std::mt19937 random(13);
  constexpr Rect kWithin{0, 0, 64, 64};
  for (const double reach : {6.0, 20.0, 80.0}) {
    std::uniform_real_distribution<double> middle(0, 64);
    std::uniform_real_distribution<double> aside(-reach, reach);
    double told = 0;
    double found = 0;
    for (int i = 0; i < 200; ++i) {
      const ImagePoint centre{middle(random), middle(random)};
      Triangle triangle;
      for (ImagePoint& corner : triangle) corner = {centre.x + aside(random), centre.y + aside(random)};
      told += coverage_of(triangle, kWithin).pixels;
      found += pixels_in_touched_quads(triangle, kWithin);
    }
    CAPTURE(reach);
    CHECK(told > 0.98 * found);
    CHECK(told < 1.2 * found);
  }
}

TEST_CASE("the meter counts a pass's pixels and the tiles that it loads and stores") {
  GlMeter meter({100, 100});
  const gl::Api api(NullGl::get_function, nullptr);
  const gl::Program program(api, kFlat, kPlain, {});
  std::optional<gl::Target> target(std::in_place, api, Size{1024, 1024}, gl::kRgba8);
  program.use();
  meter.end_frame();
  CHECK(meter.bytes() == 1024 * 1024 * 4);

  target->framebuffer.bind();
  draw_square(api, 1);
  GlTally tally = meter.end_frame();
  CHECK(tally.passes == 1);
  CHECK(tally.programs.at(0).pixels == Approx(512 * 512).epsilon(0.01));
  CHECK(tally.programs.at(0).vertices == 6);
  CHECK(tally.tile_bytes == 2 * 512 * 512 * 4);
  CHECK(tally.uploaded_bytes == 18 * sizeof(float));
  CHECK(tally.queries == 0);

  target->framebuffer.bind();
  api.Clear(GL_COLOR_BUFFER_BIT);
  api.Enable(GL_SCISSOR_TEST);
  api.Scissor(0, 0, 512, 256);
  draw_square(api, 4);
  api.Disable(GL_SCISSOR_TEST);
  tally = meter.end_frame();
  CHECK(tally.programs.at(0).pixels == Approx(512 * 256).epsilon(0.01));
  CHECK(tally.tile_bytes == 1024 * 1024 * 4);

  // The host's own target.
  draw_square(api, 2);
  api.IsEnabled(GL_BLEND);
  tally = meter.end_frame();
  CHECK(tally.programs.at(0).pixels == Approx(100 * 100).epsilon(0.05));
  CHECK(tally.passes == 0);
  CHECK(tally.calls == 7);
  CHECK(tally.queries == 1);
  target.reset();
  CHECK(meter.bytes() == 0);
}

TEST_CASE("the meter projects a mesh and limits later draws to its outline") {
  GlMeter meter({1000, 1000});
  const gl::Api api(NullGl::get_function, nullptr);
  const gl::Program mesh(api, kSolid, kPlain, {});
  const gl::Program cover(api, kFlat, kPlain, {});
  constexpr ClipMatrix kHalving{1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 2};
  mesh.use(kHalving);
  api.Enable(GL_CULL_FACE);
  api.Enable(GL_DEPTH_TEST);
  draw_square(api, 2);
  api.FrontFace(GL_CW);
  draw_square(api, 2);
  api.Disable(GL_CULL_FACE);

  cover.use();
  api.DepthMask(GL_FALSE);
  api.DepthFunc(GL_LEQUAL);
  draw_square(api, 2);
  const GlTally tally = meter.end_frame();
  CHECK(tally.programs.at(0).pixels == Approx(250'000).epsilon(0.01));
  CHECK(tally.programs.at(1).pixels == Approx(750'000).epsilon(0.01));
}

TEST_CASE("a variant that was not counted takes the nearest and pays for each further step") {
  const auto row = [](const std::string& defines, int cycles) {
    return R"({"name": "a.frag", "vertex_cycles": 2, "vertex": ")" + ShaderVariant(kFlat).source +
           R"(", "fragment": ")" + ShaderVariant(kPlain).source + R"(", "cycles": )" +
           std::to_string(cycles) + R"(, "defines": )" + defines + "}";
  };
  const ShaderCounts counts(R"({"programs": [)" + row(R"({"BOXES": 0})", 10) + "," +
                            row(R"({"BOXES": 1})", 14) + "]}");
  const auto with = [&](const std::string& defines) {
    return counts.find({kFlat, "#version 300 es\n" + defines + "\nvoid main() {}"});
  };
  CHECK(with("#define BOXES 0").pixel == 10);
  CHECK(with("#define BOXES 1").exact);
  CHECK(with("#define BOXES 4").pixel == 14 + 3 * ShaderCounts::kCyclesAStep);
  CHECK_FALSE(with("#define BOXES 4").exact);
  CHECK(with("float changed;").name.empty());
}

TEST_CASE("the busiest half second is found wherever it lies") {
  for (const size_t first : {0U, 17U, 70U}) {
    std::vector<FrameCost> frames(100, {.passes_ms = 1});
    for (FrameCost& frame : std::span(frames).subspan(first, 30)) frame.shader_ms["a.frag"] = 2;
    CHECK(mean_of(busiest_of(frames, &FrameCost::gpu_ms)).gpu_ms() == Approx(3));
  }
}
