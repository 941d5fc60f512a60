// What every drawing pass shares. Lengths are in texels of a 512-texel canvas, so the look is the same
// at any resolution. x runs right, y down and z toward the viewer.
#include "common/precision.glsl"
#include "common/integer_math.glsl"
#include "sand/cell.glsl"

// The layout is that of render/sand/scene_values.hpp. They are plain arrays because a Mali loads a uniform block's
// members again for each pixel, and converts each full float that it needs as a half.
uniform vec4 values[30];
uniform mediump vec4 tones[25];

// Each of these leads from a pixel of the picture, or else from the canvas, to a place from 0 to 1: times xy,
// plus zw.
#define to_canvas values[0]
#define to_viewport values[1]
#define to_prize_layer values[2]
#define to_grain_tile values[3]
#define to_patch_tile values[4]
#define canvas_to_prize_layer values[5]

#define origin values[6].xy  // The picture's bottom left pixel, in the framebuffer.
#define extent values[6].zw  // The canvas's size.
#define colour_repeats values[7].xy  // Of each texture, across the canvas.
#define normal_repeats values[7].zw
#define texture_detail values[8].xy  // The mipmap of each that suits a pixel.
#define prize_detail values[8].z
#define pixel values[8].w  // The width of one.
#define tile_share values[9].y  // 1 over the number of strata.
#define lift int(values[9].z)   // From a cell's height to one over the lowest floor that there could be.
#define backdrop_roughness values[10].x
#define backdrop_streaks values[10].y
#define ground_pixel values[10].z
#define prize_relief values[10].w
#define texel_width values[11].x  // Of the simulation.
#define speed_unit values[11].y   // Turns a cell's velocity into lengths a tick.
#define tick values[11].z
#define view int(values[11].w)
#define canvas ivec2(values[12].xy)  // In texels.
#define texel_size values[12].zw     // In canvases, as are the next three's offsets.
#define neighbour values[13]  // The offset at which slopes are measured, the slope of a unit of rise over it, and the light's.
#define sun_tap(i) values[14 + i]  // An offset toward the light, then 1 over its length.
#define sky_tap(i) values[21 + i]  // Likewise, in a half circle.
#define to_lot values[29]  // From a pixel of the picture to a number of its own: dot xy, plus z.

#define light tones[0].xyz          // Toward it.
#define normal_strength tones[0].w  // 0 without the texture.
#define halfway tones[1].xyz        // Between the light and the eye.
#define colour_strength tones[1].w
#define light_colour tones[2].xyz  // Colours are linear, with a gamma of 2.
#define sky_colour tones[3].xyz    // It includes what the sand throws back.
#define sand_opacity tones[3].w
#define ground_tone tones[4].xyz  // The ground's brightness b shows as b × (tone + b × tint).
#define show_backdrop tones[4].w
#define ground_tint tones[5].xyz
#define show_prizes tones[5].w
#define dither tones[6].xy        // The kept picture's smallest steps of red or blue and of green, if they can show.
#define has_picture tones[6].z    // The ground has the artist's.
#define ground_grit tones[6].w    // How much it differs from one pixel to the next.
#define stone_colour tones[7].xyz
#define shadow_hue tones[8].xyz   // A shadow takes this share of each colour from the floor,
#define shadow_depth tones[8].w   // and then this share of them all.

// DIG is sand model 2, which has a floor and strata. What follows is of the stratum that a shader has chosen.
#ifdef DIG
int stratum = 0;
#define tile_side values[9].x  // Of each stratum's grain tile. They lie in a column.
const float kTallest = 16.0 * 20.0;
#else
const int stratum = 0;
#define tile_side 256.0  // So that a byte can say how far it has slid.
const float kTallest = 8.25 * 20.0;
#endif
#define grain_size values[25 + stratum].x
#define tile_texel values[25 + stratum].y  // The width of one texel of the grain tile.
#define glitter values[25 + stratum].z
#define impurities values[25 + stratum].w
#define colour_of(any) tones[9 + any].xyz   // With textures, it is as they are: not linear.
#define stain tones[9 + stratum].w          // How much darker the sand is where impurities gather.
#define impurity_colour tones[13 + stratum].xyz
#define clumps tones[13 + stratum].w
#define facing_gain tones[17 + stratum].x  // Level ground gets the same light at any elevation.
#define sheen_gain tones[17 + stratum].y
#define single tones[17 + stratum].z      // Under 1, several grains share a pixel.
#define tile_scale tones[17 + stratum].w  // The tile's texels in a pixel.
#define blue_tilt tones[21 + stratum].x   // How much bluer a grain of the tile is for its tilt.
#define edge_gain tones[21 + stratum].y   // Keeps the outlines of the tile's grains sharp when it is enlarged.
#define shuffle tones[21 + stratum].z     // 1 where grains are small enough to be cut by a seam unnoticed, or else 0.
#define grain_contrast tones[21 + stratum].w

const float kUnitHeight = 20.0;
const float kPatchTileSide = 384.0;
const float kBrightestGround = 1.5;

// Slopes up to 4 are stored in 8 bits, with most of their precision near 0.
mediump vec2 squeeze(mediump vec2 slope) {
  slope = clamp(slope, -4.0, 4.0);
  return slope * inversesqrt(max(abs(slope), 0.0001)) * (63.5 / 255.0) + 128.0 / 255.0;
}

mediump vec2 unsqueeze(mediump vec2 stored) {
  mediump vec2 root = stored * (510.0 / 127.0) - 256.0 / 127.0;
  return root * abs(root);
}

// From the pixel's position and not an interpolated one, so that it is the same in a partial redraw.
vec2 place_by(vec4 mapping) { return (gl_FragCoord.xy - origin) * mapping.xy + mapping.zw; }
