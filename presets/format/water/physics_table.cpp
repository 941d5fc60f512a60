#include "presets/format/water/format.hpp"

namespace sandsweep::water {
namespace {

template <auto kMember>
SettingValue physics(Settings& settings) {
  return value_of(water_of(settings).physics.*kMember);
}

template <auto kAxis>
SettingValue tank(Settings& settings) {
  return &(water_of(settings).physics.tank.*kAxis);
}

template <auto kMember>
SettingValue jet(Settings& settings) {
  return &(water_of(settings).physics.jet.*kMember);
}

template <Control kControl>
bool controlled_by(const Settings& settings) {
  return water_of(settings).physics.control == kControl;
}

template <auto kMember, typename Fixture>
SettingValue own(Fixture& fixture) {
  return value_of(fixture.*kMember);
}

template <auto kAxis, typename Fixture>
SettingValue centre(Fixture& fixture) {
  return &(fixture.at.*kAxis);
}

template <auto kAxis, typename Fixture>
SettingValue extent(Fixture& fixture) {
  return &(fixture.size.*kAxis);
}

bool stops(const Emitter& emitter) { return !emitter.endless; }
bool is_box(const Obstacle& obstacle) { return obstacle.shape == Shape::kBox; }
bool is_sphere(const Obstacle& obstacle) { return obstacle.shape == Shape::kSphere; }

constexpr double kLongest = 4;

constexpr SettingGroup kLiquid{Panel::kTuning, SettingGroup::Style::kOpen, "Liquid"};
constexpr SettingGroup kTank{Panel::kTuning, SettingGroup::Style::kOpen, "Tank"};
constexpr SettingGroup kFinger{Panel::kTuning, SettingGroup::Style::kOpen, "Player's finger"};

constexpr SettingOption kSteppings[] = {{"fine", "Fine"}, {"fast", "Fast"}};
constexpr SettingOption kControls[] = {{"stir", "Stirs"}, {"jet", "Aims a jet"}, {"tilt", "Tilts"}};

constexpr Setting<Settings> kSettings[] = {
    {{"water.viscosity", "Viscosity", "Pa·s", 0.001, 200,
      "How thick the liquid is. Water is 0.001, and honey about 10."},
     physics<&Physics::viscosity>,
     &kLiquid},
    {{"water.surface_tension", "Surface tension", "N/m", 0, 2, "How strongly the liquid pulls into drops."},
     physics<&Physics::surface_tension>,
     &kLiquid},
    {{"water.spacing", "Particle size", "m", 0.004, 0.1,
      "The distance between particles. Half the size takes eight times as many."},
     physics<&Physics::spacing>,
     &kLiquid},
    {{"water.stiffness", "Stiffness", "m²/s²", 10, 2000,
      "The k of the gas equation. Stiffer water compresses less and costs more."},
     physics<&Physics::stiffness>,
     &kLiquid},
    {{"water.stepping", "Stepping", "", 0, 0,
      "Fast takes longer steps, at less than half the cost. It needs format version 2.", kSteppings, false,
      2},
     physics<&Physics::stepping>,
     &kLiquid},
    {{"water.gravity", "Gravity", "m/s²", 0, 30, "How hard the water is pulled down."},
     physics<&Physics::gravity>,
     &kLiquid},
    {{"water.settling", "Settling", "per s", 0, 20,
      "How quickly small waves die down once nothing disturbs the water."},
     physics<&Physics::settling>,
     &kLiquid},
    {{"water.duration", "Duration", "s", 0.1, 120, "How long the scene plays when nobody touches it."},
     physics<&Physics::duration>,
     &kLiquid},
    {{"water.max_particles", "Most particles", "", 1, kMaxParticles,
      "Emitters stop when the tank holds this many."},
     physics<&Physics::max_particles>,
     &kLiquid},
    {in_version_2({"water.exact_flow", "Exact flow", "", 0, 0,
                   "Whether each nozzle pours its area times its speed. Otherwise a narrow one pours more."}),
     physics<&Physics::exact_flow>, &kLiquid},

    {{"tank.width", "Width", "m", 0.05, kLongest, "The tank's size along x."}, tank<&Vec3::x>, &kTank},
    {{"tank.height", "Height", "m", 0.05, kLongest, "The tank's size along y, which is up."},
     tank<&Vec3::y>,
     &kTank},
    {{"tank.depth", "Depth", "m", 0.05, kLongest, "The tank's size along z."}, tank<&Vec3::z>, &kTank},
    {in_version_2({"tank.overflow",
                   "Overflows at",
                   "m",
                   0,
                   kLongest,
                   "Water that touches a wall above this height leaves, with its silt. At 0 none does.",
                   {},
                   true}),
     physics<&Physics::overflow>, &kTank},
    {in_version_2({"tank.slope", "Slope", "", -0.5, 0.5,
                   "The share of gravity that pulls toward the bottom of the picture, as seen from above."}),
     physics<&Physics::slope>, &kTank},

    {in_version_2({"brush.control", "A finger", "", 0, 0,
                   "What a finger on the screen does. The phone's own tilt works with each.", kControls}),
     physics<&Physics::control>, &kFinger},
    {{"brush.radius", "Radius", "of canvas", 0.005, 0.5,
      "The player's finger, as a share of the shorter side of the tank's floor."},
     physics<&Physics::brush_radius>,
     &kFinger,
     controlled_by<Control::kStir>},
    {in_version_2({"brush.push", "Push", "", 0, 1,
                   "How hard the finger pushes water aside. Over silt, a hard push lifts some even when it "
                   "is still."}),
     physics<&Physics::brush_push>, &kFinger, controlled_by<Control::kStir>},
    {in_version_2({"brush.tilt", "Most tilt", "", 0.05, 1,
                   "The share of gravity that pulls toward a finger at the edge of the tank."}),
     physics<&Physics::brush_tilt>, &kFinger, controlled_by<Control::kTilt>},

    {in_version_2(
         {"jet.radius", "Jet radius", "m", 0.002, 0.1, "The radius of the nozzle that the finger aims."}),
     jet<&HandJet::radius>, &kFinger, controlled_by<Control::kJet>},
    {in_version_2({"jet.speed", "Jet speed", "m/s", 0.05, 5, "How fast the water leaves the nozzle."}),
     jet<&HandJet::speed>, &kFinger, controlled_by<Control::kJet>},
    {in_version_2({"jet.heading", "Jet heading", "°", -180, 180,
                   "Where the nozzle points, clockwise from +x as seen from above."}),
     jet<&HandJet::heading>, &kFinger, controlled_by<Control::kJet>},
    {in_version_2(
         {"jet.pitch", "Jet pitch", "°", -90, -10, "How far the nozzle points above the horizontal."}),
     jet<&HandJet::pitch>, &kFinger, controlled_by<Control::kJet>},
};

constexpr SettingInfo kX{"x", "Across", "m", 0, kLongest, "Its centre, from the left wall."};
constexpr SettingInfo kY{"y", "Up", "m", 0, kLongest, "Its centre, from the floor."};
constexpr SettingInfo kZ{"z", "Forward", "m", 0, kLongest, "Its centre, from the back wall."};
constexpr SettingInfo kWidth{"width", "Width", "m", 0.005, kLongest, "The box's size along x."};
constexpr SettingInfo kHeight{"height", "Height", "m", 0.005, kLongest, "The box's size along y."};
constexpr SettingInfo kDepth{"depth", "Depth", "m", 0.005, kLongest, "The box's size along z."};

constexpr Setting<Emitter> kEmitter[] = {
    {kX, centre<&Vec3::x>},
    {kY, centre<&Vec3::y>},
    {kZ, centre<&Vec3::z>},
    {{"heading", "Heading", "°", -180, 180, "Where the nozzle points, clockwise from +x as seen from above."},
     own<&Emitter::heading>},
    {{"pitch", "Pitch", "°", -90, 90, "How far the nozzle points above the horizontal."},
     own<&Emitter::pitch>},
    {{"radius", "Radius", "m", 0.002, 0.5, "The nozzle's radius."}, own<&Emitter::radius>},
    {{"speed", "Speed", "m/s", 0.05, 5, "How fast the water leaves the nozzle."}, own<&Emitter::speed>},
    {{"start", "Start", "s", 0, 120, "When the water starts to flow."}, own<&Emitter::start>},
    {{"stop", "Stop", "s", 0, 120, "When it stops."}, own<&Emitter::stop>, nullptr, stops},
    {in_version_2(
         {"endless", "Endless", "", 0, 0,
          "Whether it never stops. It waits while the tank holds its most particles, and so tops it up."}),
     own<&Emitter::endless>},
};

constexpr Setting<Volume> kVolume[] = {
    {kX, centre<&Vec3::x>},     {kY, centre<&Vec3::y>},      {kZ, centre<&Vec3::z>},
    {kWidth, extent<&Vec3::x>}, {kHeight, extent<&Vec3::y>}, {kDepth, extent<&Vec3::z>},
};

constexpr SettingOption kShapes[] = {{"sphere", "Sphere"}, {"box", "Box"}};

constexpr Setting<Obstacle> kObstacle[] = {
    {{"shape", "Shape", "", 0, 0, "A sphere has a radius, and a box has three sizes.", kShapes},
     own<&Obstacle::shape>},
    {kX, centre<&Vec3::x>},
    {kY, centre<&Vec3::y>},
    {kZ, centre<&Vec3::z>},
    {{"radius", "Radius", "m", 0.005, kLongest / 2, "The sphere's radius."},
     own<&Obstacle::radius>,
     nullptr,
     is_sphere},
    {kWidth, extent<&Vec3::x>, nullptr, is_box},
    {kHeight, extent<&Vec3::y>, nullptr, is_box},
    {kDepth, extent<&Vec3::z>, nullptr, is_box},
};

constexpr Setting<Drain> kDrain[] = {
    {kX, centre<&Vec3::x>},
    {kZ, centre<&Vec3::z>},
    {{"radius", "Radius", "m", 0.005, kLongest / 2, "The hole's radius. Water on it leaves, with its silt."},
     own<&Drain::radius>},
};

}  // namespace

std::span<const Setting<Settings>> physics_table() { return kSettings; }
std::span<const Setting<Emitter>> emitter_table() { return kEmitter; }
std::span<const Setting<Volume>> volume_table() { return kVolume; }
std::span<const Setting<Obstacle>> obstacle_table() { return kObstacle; }
std::span<const Setting<Drain>> drain_table() { return kDrain; }

}  // namespace sandsweep::water
