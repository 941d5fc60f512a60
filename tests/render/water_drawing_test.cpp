#include <algorithm>

#include "render/gl/texture.hpp"
#include "render/water/legend.hpp"
#include "render/water/outlines.hpp"
#include "render/water/plan.hpp"
#include "render/water/water_renderer.hpp"
#include "sim/water/projection.hpp"
#include "tests/scenes/scenes.hpp"
#include "tests/sim/water/cloud.hpp"
#include "tests/support/catch.hpp"

using namespace sandsweep;
using namespace sandsweep::water;
using namespace sandsweep::water::clouds;

namespace {

using Rgba = Pixel<uint8_t>;

constexpr Size kFrame{200, 150};
constexpr Camera kOrbit{.viewpoint = Viewpoint::kOrbit};

class Stage {
 public:
  explicit Stage(const gl::Api& functions = scenes::shared_gl()) : api(functions) {
    const gl::HostState host(api);
    renderer_.emplace(api);
  }

  void set_prize(const Prize& prize) {
    const gl::HostState host(api);
    renderer_->set_prizes({&prize, 1});
  }
  void draw(const Cloud& cloud, const DrawOptions& options = {}) {
    const gl::HostState host(api);
    renderer_->draw({scene, cloud.view(), tick, revision}, options, host);
  }
  Image frame(const Cloud& cloud, const DrawOptions& options = {}, Size size = kFrame) {
    ++revision;
    return again(cloud, options, size);
  }
  // With the same revision as before.
  Image again(const Cloud& cloud, const DrawOptions& options = {}, Size size = kFrame) {
    const gl::Target target(api, size, gl::kRgba8);
    target.framebuffer.bind();
    constexpr std::array<GLfloat, 4> kTransparent{};
    api.ClearBufferfv(GL_COLOR, 0, kTransparent.data());
    draw(cloud, options);
    Image image = gl::read_pixels(api, size);
    CHECK(api.GetError() == GL_NO_ERROR);
    return image;
  }

  const gl::Api& api;
  Parameters scene;
  int64_t tick = 0;
  uint64_t revision = 0;

 private:
  std::optional<WaterRenderer> renderer_;
};

int difference(Rgba p, Rgba q) {
  return std::max({std::abs(p.r - q.r), std::abs(p.g - q.g), std::abs(p.b - q.b), std::abs(p.a - q.a)});
}

// `other` gives the pixel that each of `image` should equal.
template <typename Other>
double mean_difference(const Image& image, const Other& other) {
  double sum = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) sum += difference(image.at(x, y), other(x, y));
  }
  return sum / static_cast<double>(image.values().size());
}

// In pixels.
template <typename Matches>
ImagePoint centre_of(const Image& image, const Matches& matches) {
  ImagePoint sum;
  int count = 0;
  for (int y = 0; y < image.height(); ++y) {
    for (int x = 0; x < image.width(); ++x) {
      if (!matches(image.at(x, y))) continue;
      sum = {sum.x + x + 0.5, sum.y + y + 0.5};
      ++count;
    }
  }
  REQUIRE(count > 0);
  return {sum.x / count, sum.y / count};
}

Prize red_square() {
  return {.image = std::make_shared<Image>(Size{8, 8}, Rgba{255, 0, 0, 255}), .x = 0.4, .size = 0.15};
}
bool is_red(Rgba pixel) { return pixel.r > 1.5 * pixel.g + 20; }

}  // namespace

TEST_CASE("The orbit camera shows the whole tank from every side") {
  for (const Vec3 tank : {Vec3{0.4, 0.3, 0.3}, Vec3{4, 0.05, 0.05}, Vec3{0.05, 4, 0.05}, Vec3{4, 0.05, 4}}) {
    for (const double aspect : {0.4, 1.0, 2.5}) {
      double farthest = 0;
      for (int step = 0; step < 90; ++step) {
        const Projection projection({Viewpoint::kOrbit, step * 47 % 360 - 180.0, step * 1.0}, tank, aspect);
        for (int corner = 0; corner < 8; ++corner) {
          const ImagePoint spot =
              projection.project({tank.x * (corner & 1), tank.y * (corner >> 1 & 1), tank.z * (corner >> 2)})
                  .value();
          farthest = std::max({farthest, std::abs(spot.x - 0.5), std::abs(spot.y - 0.5)});
        }
      }
      CAPTURE(tank.x, tank.y, tank.z, aspect);
      CHECK(farthest < 0.5);
    }
  }
}

TEST_CASE("Both surfaces tint the floor by depth and bend the prize as Snell's law says") {
  Stage stage;
  stage.set_prize(red_square());
  stage.scene.look = {.colour = {200, 220, 240},
                      .clarity = 0.1,
                      .cloudiness = 0,
                      .gloss = 0,
                      .caustics = 0,
                      .floor_colour = {170, 170, 170}};
  const Image dry = stage.frame({});
  CHECK(centre_of(dry, is_red).x == Approx(0.4 * kFrame.width).margin(0.5));

  for (const Surface surface : {Surface::kMesh, Surface::kScreen}) {
    CAPTURE(surface);
    stage.scene.look.surface = surface;
    const Rgba before = dry.at(137, 87);
    const Rgba after = stage.frame(pool(5)).at(137, 87);
    CHECK(after.r == Approx(before.r * 200.0 / 255).margin(5));
    CHECK(after.b == Approx(before.b * 240.0 / 255).margin(5));
    CHECK(stage.frame(pool(10)).at(137, 87).r == Approx(after.r * 200.0 / 255).margin(5));

    // From this high, the prize shows through the top alone.
    const Camera high{Viewpoint::kOrbit, 0, 65};
    const ImagePoint seen = centre_of(stage.frame(pool(5), {.camera = high}, {400, 300}), is_red);
    const Ray ray = Projection(high, stage.scene.physics.tank, 4.0 / 3).ray({seen.x / 400, seen.y / 300});
    const Vec3 entry = ray.origin + ray.direction * ((0.1 - ray.origin.y) / ray.direction.y);
    const Vec3 aside = Vec3{ray.direction.x, 0, ray.direction.z} * (1 / stage.scene.look.refraction);
    const Vec3 landing = entry + aside * (0.1 / std::sqrt(1 - dot(aside, aside)));
    CHECK(landing.x == Approx(0.16).margin(0.003));
    CHECK(landing.z == Approx(0.15).margin(0.003));
  }
}

TEST_CASE("Water is drawn where the projection says through any window") {
  Stage stage;
  const Vec3 at{0.27, 0.12, 0.2};
  Cloud drop;
  drop.add(at);
  for (const Camera& camera : {Camera(), kOrbit, Camera{Viewpoint::kOrbit, -130, 5, 1.3}}) {
    for (DrawOptions options : {DrawOptions(), DrawOptions{.top = 1, .bottom = 0},
                                DrawOptions{0.9F, 0.2F, 0.1F, 0.8F}, DrawOptions{-0.2F, 0, 1.2F, 1}}) {
      options.backdrop = false;
      options.camera = camera;
      const double width = options.right - options.left;
      const double height = options.bottom - options.top;
      const ImagePoint spot = Projection(camera, stage.scene.physics.tank, std::abs(4 / width / (3 / height)))
                                  .project(at)
                                  .value();
      for (int way = 0; way < 3; ++way) {
        CAPTURE(camera.yaw, options.left, options.top, way);
        stage.scene.look = {
            .surface = way == 1 ? Surface::kScreen : Surface::kMesh, .clarity = 0.005, .cloudiness = 1};
        options.view = way == 2 ? View::kSpeed : View::kShaded;
        const ImagePoint drawn =
            centre_of(stage.frame(drop, options), [](Rgba pixel) { return pixel.a > 127; });
        CHECK(drawn.x == Approx((spot.x - options.left) / width * kFrame.width).margin(1));
        CHECK(drawn.y == Approx((spot.y - options.top) / height * kFrame.height).margin(1));
      }
    }
  }

  stage.scene.look = {.camera = kOrbit};
  const Image whole = stage.frame(pool(4));
  const Image flipped = stage.frame(pool(4), {.top = 1, .bottom = 0});
  const Image part = stage.frame(pool(4), {0.5F, 0.4F, 1, 1}, {100, 90});
  CHECK(mean_difference(flipped, [&](int x, int y) { return whole.at(x, kFrame.height - 1 - y); }) < 1.5);
  CHECK(mean_difference(part, [&](int x, int y) { return whole.at(x + 100, y + 60); }) < 0.5);
  CHECK(stage.frame(pool(4), {.right = 0}) == Image(kFrame));
}

TEST_CASE("A picture of water depends only on its moment and options") {
  const Cloud moving = pool(3, {0.3, 0, 0});
  Stage fresh;
  Stage used;
  for (const Surface surface : {Surface::kMesh, Surface::kScreen}) {
    used.scene = {
        .physics = {.tank = {0.5, 0.2, 0.3}, .emitters = {{}}, .obstacles = {{}, {.shape = Shape::kBox}}},
        .look = {.surface = surface, .lining = Lining::kStone}};
    used.set_prize(red_square());
    used.frame(pool(6), {}, {64, 64});
    fresh.set_prize(red_square());
    fresh.scene = used.scene = {.look = {.surface = surface, .camera = kOrbit}};
    fresh.tick = used.tick = 40;
    const Image wanted = fresh.frame(moving);
    CHECK(used.frame(moving) == wanted);
    CHECK(used.again(moving, {.view = View::kDensity}) != wanted);
    CHECK(used.again(moving, {.prizes = false}) != wanted);
    CHECK(used.again(moving, {.camera = Camera()}) != wanted);
    CHECK(used.again(moving) == wanted);
    CHECK(used.again(moving, {.only_changes = true}) == Image(kFrame));

    // Ripples travel on moving water, and still water keeps still.
    used.tick = 90;
    CHECK(used.again(moving) != wanted);
    const Image still = used.frame(pool(3));
    used.tick = 140;
    CHECK(used.frame(pool(3)) == still);
  }
}

TEST_CASE("Water's shaders are built once, and tell only none, one and more fixtures apart") {
  static int links = 0;
  gl::Api counting = scenes::shared_gl();
  counting.share_through(std::make_shared<gl::LibrarySlot>());
  counting.LinkProgram = [](GLuint program) {
    ++links;
    scenes::shared_gl().LinkProgram(program);
  };
  Stage stage(counting);
  const auto links_to_draw = [&] {
    links = 0;
    stage.frame(pool(1), {}, {16, 16});
    return links;
  };
  Physics& physics = stage.scene.physics;
  physics.emitters = {{.stop = 0.1}};
  CHECK(links_to_draw() > 3);
  physics.emitters[0].at.y = 0.02;
  CHECK(links_to_draw() == 1);
  physics.obstacles = {{}, {}};
  CHECK(links_to_draw() == 3);
  physics.obstacles.resize(kMaxFixtures);
  CHECK(links_to_draw() == 0);
  physics.obstacles.clear();
  physics.emitters[0].at.y = 0.25;
  CHECK(links_to_draw() == 0);
}

TEST_CASE("Every quality and render scale shows the same water, and can be left again") {
  Stage stage;
  stage.set_prize(red_square());
  const Cloud cloud = pool(3, {0.2, 0, 0}).block({9, 6, 6}, {3, 4, 3}, {0, -1, 0});
  for (const Surface surface : {Surface::kMesh, Surface::kScreen}) {
    for (const Camera& camera : {Camera(), kOrbit}) {
      CAPTURE(surface, camera.viewpoint);
      stage.scene = {.physics = {.emitters = {{}}}, .look = {.surface = surface, .camera = camera}};
      const Image medium = stage.frame(cloud);
      const auto from_medium = [&](const DrawOptions& options) {
        return mean_difference(stage.again(cloud, options), [&](int x, int y) { return medium.at(x, y); });
      };
      for (const DrawOptions& options :
           {DrawOptions{.quality = Quality::kLow}, {.quality = Quality::kHigh}, {.render_scale = 0.5F}}) {
        CAPTURE(options.quality, options.render_scale);
        const double change = from_medium(options);
        // In so small a picture, medium's mesh has every pixel already.
        if (options.quality != Quality::kHigh || surface != Surface::kMesh || camera == Camera())
          CHECK(change > 0);
        CHECK(change < 7);
      }
      CHECK(from_medium({.render_scale = NAN}) == 0);
      CHECK(from_medium({.render_scale = -1}) == from_medium({.render_scale = kLeastRenderScale}));
    }
  }
}

TEST_CASE("From the top a prize keeps every pixel however coarsely the water is shaded") {
  Image stripes({64, 64});
  for (int y = 0; y < 64; ++y) {
    for (int x = 0; x < 64; ++x)
      stripes.at(x, y) = x % 2 == 0 ? Rgba{0, 0, 0, 255} : Rgba{255, 255, 255, 255};
  }
  Stage stage;
  stage.set_prize({.image = std::make_shared<Image>(stripes), .size = 0.2});
  stage.scene.look = {.colour = {255, 255, 255}, .cloudiness = 0, .gloss = 0, .caustics = 0};
  const DrawOptions low{.quality = Quality::kLow};
  constexpr Size kLarge{800, 600};
  REQUIRE(Plan(stage.scene, low, kLarge).layer.size.width < 0.6 * kLarge.width);
  const Image dry = stage.frame({}, low, kLarge);
  const Image wet = stage.frame(pool(3), low, kLarge);
  int contrast = 0;
  for (int x = 360; x < 440; ++x) {
    contrast = std::max(contrast, difference(dry.at(x, 300), dry.at(x + 1, 300)));
    CHECK(difference(wet.at(x, 300), dry.at(x, 300)) < 12);
  }
  CHECK(contrast > 80);
}

TEST_CASE("Outline tiles cover the view once and follow the water's edge") {
  const Parameters scene;
  const Framing framing(scene, {}, {960, 720});
  SplatGrid columns;
  columns.reset(0.4, 0.3, 0.01);
  const auto picked_tiles = [&](const auto& depth_at) {
    for (size_t i = 0; i < columns.cells().size(); ++i) columns.cells()[i].x = depth_at(i);
    Outlines outlines;
    outlines.find(columns, scene.physics.spacing, framing, Rect::of(framing.size));
    std::array<int, 2> areas{};
    Rect bounds;
    for (const bool picked : {false, true}) {
      for (const Rect& rect : outlines.rects(picked)) {
        areas[picked ? 1 : 0] += rect.width() * rect.height();
        if (picked) bounds = bounds.joined(rect);
      }
    }
    CHECK(areas[0] + areas[1] == 960 * 720);
    return std::pair{bounds, areas[1]};
  };
  CHECK(picked_tiles([](size_t) { return 0.05F; }).second == 0);
  // Water in the first quarter of z, which is the picture's top.
  const Rect shore =
      picked_tiles([&](size_t i) { return i < columns.cells().size() / 30 * 8 ? 0.05F : 0; }).first;
  CHECK(shore.width() == 960);
  CHECK(shore.top < 528);
  CHECK(shore.bottom > 528);
  CHECK(shore.height() < 150);
  const int splash =
      picked_tiles([](size_t i) { return static_cast<float>(i * i % 101 * (i % 3)) / 100; }).second;
  CHECK(splash > 0);
  CHECK(splash <= 240 * 48 * 48);
}

TEST_CASE("Without a backdrop the water is a veil over the host's picture") {
  Stage stage;
  stage.set_prize(red_square());
  const Image image = stage.frame(Cloud().block({}, {12, 4, 15}), {.backdrop = false});
  CHECK(image.at(190, 75) == Rgba());
  CHECK(image.at(80, 75).a == 255);
  const Rgba water = image.at(30, 110);
  CHECK(water.a > 30);
  CHECK(water.a < 200);
  CHECK(water.b > water.r);
  CHECK(std::all_of(image.values().begin(), image.values().end(), [](Rgba p) {
    return std::max({p.r, p.g, p.b}) <= p.a + 1;
  }));

  // The prize shows where the water bends it to, and not also where it lies.
  stage.scene.look.camera = {Viewpoint::kOrbit, 0, 40};
  const ImagePoint lies = centre_of(stage.frame({}, {.backdrop = false}), is_red);
  CHECK(stage.frame(pool(4), {.backdrop = false}).at(static_cast<int>(lies.x), static_cast<int>(lies.y)).a <
        240);
}

TEST_CASE("Odd host state neither changes the water nor is changed by it") {
  Stage stage;
  const gl::Api& api = stage.api;
  const gl::HostState tidy_up(api);
  for (const Surface surface : {Surface::kMesh, Surface::kScreen}) {
    stage.scene.look = {.surface = surface, .camera = kOrbit};
    const Image wanted = stage.frame(pool(4));
    const gl::HostState plain(api);
    const Size size{kFrame.width + 20, kFrame.height + 20};
    const gl::Target target(api, size, gl::kRgba8);
    constexpr std::array<GLfloat, 4> kGreen{0, 1, 0, 1};
    api.ClearBufferfv(GL_COLOR, 0, kGreen.data());
    api.Viewport(10, 10, kFrame.width, kFrame.height);
    api.Scissor(0, 0, 150, size.height);
    api.DepthMask(GL_FALSE);
    api.DepthFunc(GL_NEVER);
    api.DepthRangef(0.7F, 0.2F);
    api.CullFace(GL_FRONT_AND_BACK);
    api.FrontFace(GL_CW);
    api.PixelStorei(GL_UNPACK_ROW_LENGTH, 3);
    constexpr std::array<GLenum, 6> kSwitches{GL_SCISSOR_TEST, GL_DEPTH_TEST,          GL_CULL_FACE,
                                              GL_BLEND,        GL_POLYGON_OFFSET_FILL, GL_STENCIL_TEST};
    for (const GLenum name : kSwitches) api.Enable(name);
    target.texture.bind(7);
    const auto state = [&] {
      std::vector<std::array<GLfloat, 4>> values;
      for (const GLenum name : kSwitches) api.GetFloatv(name, values.emplace_back().data());
      for (const GLenum name : std::array<GLenum, 12>{
               GL_DEPTH_WRITEMASK, GL_DEPTH_FUNC, GL_DEPTH_RANGE, GL_CULL_FACE_MODE, GL_FRONT_FACE,
               GL_TEXTURE_BINDING_2D, GL_VIEWPORT, GL_COLOR_CLEAR_VALUE, GL_DEPTH_CLEAR_VALUE,
               GL_ELEMENT_ARRAY_BUFFER_BINDING, GL_DRAW_FRAMEBUFFER_BINDING, GL_UNPACK_ROW_LENGTH})
        api.GetFloatv(name, values.emplace_back().data());
      return values;
    };
    const auto before = state();
    ++stage.revision;
    stage.draw(pool(4));
    CHECK(state() == before);

    const Rect drawn{10, 10, 150, 10 + kFrame.height};
    CHECK(mean_difference(gl::read_pixels(api, size), [&](int x, int y) {
            return drawn.clipped({x, y, x + 1, y + 1}).empty() ? Rgba{0, 255, 0, 255}
                                                               : wanted.at(x - 10, y - 10);
          }) < 0.01);
  }
}

TEST_CASE("Debug views colour each particle by the legend") {
  Stage stage;
  stage.scene.physics.volumes = {{}};
  const Physics& physics = stage.scene.physics;
  const double density = kRestDensity + 4;
  Cloud cloud;
  cloud.add({0.2, 0.1, 0.15}, {0.3, 0, 0.4}, density);
  for (const auto& [view, value] : {std::pair{View::kDensity, density},
                                    {View::kPressure, pressure_of(physics, density)},
                                    {View::kSpeed, 0.5}}) {
    const Legend legend = legend_of(view, physics);
    REQUIRE(legend.least < value);
    REQUIRE(value < legend.most);
    const Colour colour = ramp((value - legend.least) / (legend.most - legend.least));
    CHECK(difference(stage.frame(cloud, {.view = view}).at(100, 75), {colour.r, colour.g, colour.b, 255}) <
          20);
  }
  const auto lightness = [](Colour c) { return 0.3 * c.r + 0.59 * c.g + 0.11 * c.b; };
  for (int step = 0; step < 20; ++step)
    CHECK(lightness(ramp(step / 20.0)) < lightness(ramp((step + 1) / 20.0)));
  CHECK(ramp(NAN) == ramp(-5));
}
