#include "presets/format/sand/format.hpp"

namespace sandsweep::sand {
namespace {

using Style = SettingGroup::Style;

template <auto kMember>
SettingValue physics(Settings& settings) {
  return value_of(sand_of(settings).physics.*kMember);
}

template <auto kMember>
SettingValue look(Settings& settings) {
  return value_of(sand_of(settings).look.*kMember);
}

template <auto kMember>
std::shared_ptr<const Image>& texture(Settings& settings) {
  return sand_of(settings).look.*kMember;
}

template <DigTool kTool>
std::shared_ptr<const Image>& tool_picture(Settings& settings) {
  return sand_of(settings).look.tool_pictures[static_cast<size_t>(kTool)];
}

bool has_texture(const Settings& settings) {
  return sand_of(settings).look.colour_texture || sand_of(settings).look.normal_texture;
}

constexpr SettingGroup kFeatured{Panel::kTuning, Style::kFeatured};
constexpr SettingGroup kSand{Panel::kTuning, Style::kOpen, "Sand"};
constexpr SettingGroup kBrush{Panel::kTuning, Style::kOpen, "Player's brush"};
constexpr SettingGroup kPlayersTools{Panel::kTuning, Style::kFolded, "Player's tools"};
constexpr SettingGroup kMaterial{Panel::kLook, Style::kPlain};
constexpr SettingGroup kLight{Panel::kLook, Style::kOpen, "Light"};
constexpr SettingGroup kBackdrop{Panel::kLook, Style::kFolded, "Backdrop"};
constexpr SettingGroup kAir{Panel::kLook, Style::kOpen, "In the air"};
constexpr SettingGroup kToolPictures{Panel::kLook, Style::kFolded, "Tool in hand"};
constexpr SettingGroup kTextures{Panel::kLook, Style::kFolded, "Textures"};
constexpr SettingGroup kColourTexture{Panel::kLook, Style::kUnderTexture};
constexpr SettingGroup kNormalTexture{Panel::kLook, Style::kUnderTexture};

constexpr SettingOption kEdges[] = {{"open", "Falls off"}, {"closed", "Heaps up"}};
constexpr SettingOption kTools[] = {{"soft_brush", "Soft brush"},
                                    {"finger", "Finger"},
                                    {"trowel", "Trowel"},
                                    {"pick", "Pick", 2},
                                    {"blower", "Blower", 2}};

constexpr Setting<Settings> kPhysicsRows[] = {
    {{"sand.theta", "Spread θ", "°", 0, 90,
      "How far to each side sand fans out. At 0 it goes straight ahead."},
     physics<&Physics::theta>,
     &kFeatured},
    {{"sand.loss", "Loss", "kept", 0, 1,
      "The share of moved sand that survives landing. Lower clears sooner; at 1 none is lost."},
     physics<&Physics::loss>,
     &kFeatured},
    {{"sand.sigma", "Carry σ", "texels", 0.5, 16,
      "How far sand is carried before it lands: about 2σ² texels of a 512-texel canvas."},
     physics<&Physics::sigma>,
     &kFeatured},
    {{"sand.bite", "Bite", "thickness", 0.01, 4,
      "The thickness that one pass of the brush lifts. Fully painted sand has thickness 1."},
     physics<&Physics::bite>,
     &kSand},
    {{"sand.drag", "Drag", "per tick", 0.08, 0.9,
      "The share of its speed that thrown sand loses each tick. High drag feels heavy and damp."},
     physics<&Physics::drag>,
     &kSand},
    {{"sand.repose", "Repose", "°", 5, 90,
      "The steepest slope that disturbed sand holds. Untouched sand stays as it was painted."},
     physics<&Physics::repose>,
     &kSand},
    {{"sand.loss_threshold", "Loss threshold", "thickness", 0, 1,
      "Loss applies only where sand lands on at least this thickness."},
     physics<&Physics::loss_threshold>,
     &kSand},
    {{"sand.edges", "Edges", "", 0, 0, "Sand falls off open edges, and heaps against closed ones.", kEdges},
     physics<&Physics::edges>,
     &kSand},
    {{"sand.seed", "Seed", "", 0, 999'999'999,
      "Picks the random scatter. The same seed always plays the same."},
     physics<&Physics::seed>,
     &kSand},
    {{"sand.wipe", "Wipe only", "", 0, 0,
      "Whether the brush only erases sand and never moves it. That costs far less on a weak phone."},
     physics<&Physics::wipe>,
     &kSand},
    {in_version_2(
         {"sand.model", "Model", "", 1, 2,
          "1 is one heap over a flat picture. 2 adds a floor, strata, packed ground and more tools."}),
     physics<&Physics::model>},

    {{"brush.radius", "Radius", "of canvas", 0.005, 0.5,
      "The player's brush, as a share of the canvas's shorter side."},
     physics<&Physics::brush_radius>,
     &kBrush},
    {{"brush.bristles", "Bristles", "", 0, 1,
      "How deeply the brush combs the sand. At 0 it is a smooth finger."},
     physics<&Physics::bristles>,
     &kBrush},

    {{"tools.first", "Starts with", "", 0, 0,
      "The tool that the player holds until the game changes it. The soft brush is the one set above.",
      kTools},
     physics<&Physics::tool>,
     &kPlayersTools},
    {{"tools.finger_radius", "Finger radius", "× brush", 0.1, 4,
      "The finger's radius, as a multiple of the soft brush's."},
     physics<&Physics::finger_radius>,
     &kPlayersTools},
    {{"tools.finger_bite", "Finger bite", "× brush", 0.1, 4,
      "The finger's bite, as a multiple of the soft brush's."},
     physics<&Physics::finger_bite>,
     &kPlayersTools},
    {{"tools.finger_bristles", "Finger bristles", "", 0, 1, "How deeply the finger combs the sand."},
     physics<&Physics::finger_bristles>,
     &kPlayersTools},
    {{"tools.trowel_radius", "Trowel radius", "× brush", 0.1, 4,
      "The trowel's radius, as a multiple of the soft brush's."},
     physics<&Physics::trowel_radius>,
     &kPlayersTools},
    {{"tools.trowel_bite", "Trowel bite", "× brush", 0.1, 4,
      "The trowel's bite, as a multiple of the soft brush's."},
     physics<&Physics::trowel_bite>,
     &kPlayersTools},
    {{"tools.trowel_bristles", "Trowel bristles", "", 0, 1, "How deeply the trowel combs the sand."},
     physics<&Physics::trowel_bristles>,
     &kPlayersTools},
    {in_version_2({"tools.pick_radius", "Pick radius", "× brush", 0.1, 4,
                   "How far a tap of the pick breaks the ground, as a multiple of the soft brush's radius."}),
     physics<&Physics::pick_radius>, &kPlayersTools, has_floor},
    {in_version_2({"tools.pick_bite", "Pick bite", "× brush", 0.1, 4,
                   "How deep a tap breaks it, as a multiple of the soft brush's bite."}),
     physics<&Physics::pick_bite>, &kPlayersTools, has_floor},
    {in_version_2({"tools.pick_pieces", "Pick pieces", "texels", 8, 96,
                   "The width of the pieces that it breaks into, in texels of a 512-texel canvas."}),
     physics<&Physics::pick_pieces>, &kPlayersTools, has_floor},
    {in_version_2({"tools.blower_radius", "Blower radius", "× brush", 0.1, 4,
                   "The blower's radius, as a multiple of the soft brush's."}),
     physics<&Physics::blower_radius>, &kPlayersTools, has_floor},
    {in_version_2({"tools.blower_bite", "Blower bite", "× brush", 0.1, 4,
                   "What the blower lifts in a pass, or in a fifth of a second, as a multiple of the soft "
                   "brush's bite."}),
     physics<&Physics::blower_bite>, &kPlayersTools, has_floor},

    {in_version_2({"floor.height", "Floor height", "thickness", 0, 4,
                   "The thickness that white in the floor's picture stands for."}),
     physics<&Physics::floor_height>, &kSand, has_floor},
};

constexpr Setting<Settings> kLookRows[] = {
    {{"look.colour", "Sand", "", 0, 0, "The colour of the sand."}, look<&Look::colour>, &kMaterial},
    {{"look.impurity_colour", "Impurity", "", 0, 0,
      "The colour of odd grains and of the patches that they gather in."},
     look<&Look::impurity_colour>,
     &kMaterial},
    {{"look.impurities", "Impurities", "", 0, 1, "How much of the impurity colour is mixed in."},
     look<&Look::impurities>,
     &kMaterial},
    {{"look.grain_size", "Grain size", "texels", 0.4, 6,
      "The width of a grain, in texels of a 512-texel canvas."},
     look<&Look::grain_size>,
     &kMaterial},
    {{"look.grain_contrast", "Grain contrast", "", 0, 1,
      "How much one grain differs from the next. Low reads as powder."},
     look<&Look::grain_contrast>,
     &kMaterial},
    {{"look.clumps", "Clumps", "", 0, 1, "How lumpy the surface is, as in soil or snow."},
     look<&Look::clumps>,
     &kMaterial},
    {{"look.glitter", "Glitter", "", 0, 1, "How many grains catch the light."},
     look<&Look::glitter>,
     &kMaterial},
    {{"look.sheen", "Sheen", "", 0, 1, "How much the grains shine like metal."},
     look<&Look::sheen>,
     &kMaterial},
    {{"look.prize_relief", "Prize relief", "", 0, 1,
      "How strongly the prize's shape shows through the sand over it."},
     look<&Look::prize_relief>,
     &kMaterial},
    {{"look.light_direction", "Light from", "°", 0, 360,
      "Where the light comes from, clockwise from the top."},
     look<&Look::light_direction>,
     &kLight},
    {{"look.light_elevation", "Light height", "°", 10, 90,
      "How high the light stands. Low light throws long shadows."},
     look<&Look::light_elevation>,
     &kLight},
    {{"look.light_colour", "Light", "", 0, 0, "The colour of the light."},
     look<&Look::light_colour>,
     &kLight},
    {{"look.shadow_colour", "Shadow", "", 0, 0, "The colour of the light that reaches into shadows."},
     look<&Look::shadow_colour>,
     &kLight},
    {{"look.backdrop", "Backdrop", "", 0, 0, "The colour of the stone under the sand and the prize."},
     look<&Look::backdrop>,
     &kBackdrop},
    {{"look.backdrop_roughness", "Backdrop roughness", "", 0, 1, "From polished at 0 to split stone at 1."},
     look<&Look::backdrop_roughness>,
     &kBackdrop},
    {{"look.backdrop_streaks", "Backdrop streaks", "", 0, 1,
      "Draws the backdrop out, from stone at 0 to wood at 1."},
     look<&Look::backdrop_streaks>,
     &kBackdrop},
    {in_version_2({"look.stone_colour", "Stone colour", "", 0, 0,
                   "The colour of whatever stands steeply out of the floor. Each stone varies from it."}),
     look<&Look::stone_colour>, &kBackdrop, has_floor},
    {in_version_2({"look.transparent_ground", "Transparent ground", "", 0, 0,
                   "Whether the game shows through the ground. Stones and shadows stay."}),
     look<&Look::transparent_ground>, &kBackdrop, has_floor},
    {in_version_2(
         {"look.flying_grains", "Flying grains", "", 0, 1, "How many grains the tool throws into the air."}),
     look<&Look::flying_grains>, &kAir, has_floor},
    {in_version_2({"look.dust", "Hanging dust", "", 0, 1, "How thickly fine dust hangs behind the tool."}),
     look<&Look::dust>, &kAir, has_floor},
    {in_version_2({"look.show_tool", "Show the tool", "", 0, 0,
                   "Whether the tool is drawn under the finger, with its shadow."}),
     look<&Look::show_tool>, &kToolPictures, has_floor},
    {{"look.texture_size", "Texture size", "texels", 8, 2048,
      "The width of one repeat of the textures, in texels of a 512-texel canvas."},
     look<&Look::texture_size>,
     &kTextures,
     has_texture},
    {{"look.colour_texture_strength", "Colour strength", "", 0, 1,
      "How far the colour texture, if there is one, replaces the sand's colour."},
     look<&Look::colour_texture_strength>,
     &kColourTexture},
    {{"look.normal_texture_strength", "Normal strength", "", 0, 4,
      "How steep the bumps of the normal texture are, if there is one."},
     look<&Look::normal_texture_strength>,
     &kNormalTexture},
};

constexpr const char* kToolPictureHelp =
    "Replaces our picture of this tool. It points up, is three of the tool's radii wide, and touches the "
    "ground in the middle of the square at its top.";

constexpr TextureSetting kTextureRows[] = {
    {{"look.colour_texture", "Colour texture", "", 0, 0, "A tiled picture that colours the sand."},
     texture<&Look::colour_texture>,
     &kTextures,
     &kColourTexture},
    {{"look.normal_texture", "Normal texture", "", 0, 0,
      "A tiled normal map for the sand's surface, with green pointing up."},
     texture<&Look::normal_texture>,
     &kTextures,
     &kNormalTexture,
     true},
    {in_version_2({"look.ground_picture", "Ground picture", "", 0, 0,
                   "A picture of the ground, stretched over the canvas in place of the backdrop."}),
     texture<&Look::ground_picture>, &kBackdrop, nullptr},
    {in_version_2({"look.soft_brush_picture", "Soft brush", "", 0, 0, kToolPictureHelp}),
     tool_picture<DigTool::kSoftBrush>, &kToolPictures, nullptr},
    {in_version_2({"look.finger_picture", "Finger", "", 0, 0, kToolPictureHelp}),
     tool_picture<DigTool::kFinger>, &kToolPictures, nullptr},
    {in_version_2({"look.trowel_picture", "Trowel", "", 0, 0, kToolPictureHelp}),
     tool_picture<DigTool::kTrowel>, &kToolPictures, nullptr},
    {in_version_2({"look.pick_picture", "Pick", "", 0, 0, kToolPictureHelp}), tool_picture<DigTool::kPick>,
     &kToolPictures, nullptr},
    {in_version_2({"look.blower_picture", "Blower", "", 0, 0, kToolPictureHelp}),
     tool_picture<DigTool::kBlower>, &kToolPictures, nullptr},
};

}  // namespace

std::span<const Setting<Settings>> physics_table() { return kPhysicsRows; }
std::span<const Setting<Settings>> look_table() { return kLookRows; }
std::span<const TextureSetting> texture_table() { return kTextureRows; }

}  // namespace sandsweep::sand
