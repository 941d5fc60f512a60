// The layout is that of render/sand/payoff/payoff_layer.cpp. Lengths are in texels of a 512-texel canvas. Whatever
// changes with time comes with the corners instead, which saves a frame a GL call.
uniform vec4 values[56];
#define to_canvas values[0]  // From clip space.
#define to_prize_layer values[1]
#define extent values[2].xy
#define solidity values[2].z   // How much light hides of what is behind it.
#define edge_gain values[2].w  // How sharply everything ends at the canvas's edge.
#define dust_colour values[3].rgb
#define sand_opacity values[3].w
#define bed_colour values[4].rgb
#define sharp values[5].x  // The prizes' mipmap that suits a pixel,
#define blurred values[5].y  // and the one that their light and shadows take.
#define upright values[5].z  // 1 if the flourishes' picture has them unturned.

// Of the prize that a shader has chosen.
int first = 0;
#define centre values[first].xy
#define box values[first].zw  // Half of its picture and a margin.
#define turn values[first + 1].xy
#define level values[first + 1].z  // Sand that is lower has been dug.
#define reach values[first + 1].w  // Of its hints, in boxes.
#define glow values[first + 2].rgb
#define glint values[first + 2].w
#define hints values[first + 3].xyz  // Flecks, cracks and leak.
#define blow values[first + 3].w
#define source_centre values[first + 4].xy  // Its place in the flourishes' picture,
#define source_scale values[first + 4].zw   // and a length there.

layout(location = 0) in vec3 corner;  // z is packed as render/sand/payoff/choreography.cpp says.

void choose_prize(int job) { first = 6 + 5 * (job >> 2 & 15); }

// Light of the prize's colour, with premultiplied alpha. It is deep where it is faint, and pales as it builds up.
vec4 light_of(float whiteness) { return vec4(mix(glow * (0.4 + 0.6 * glow), vec3(1.0), whiteness), solidity); }

// How far a place is ahead of a line that crosses the prize as `progress` runs from 0 to 1, in the prize's radii.
float ahead_of(float progress, vec2 from_centre) {
  return dot(from_centre, vec2(0.82, 0.57)) / max(box.x, box.y) - (progress * 3.4 - 1.7);
}
