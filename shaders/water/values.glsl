// render/water/scene_values.hpp holds the same, in the same order. It is no uniform block, whose members Mesa
// loads from memory for every pixel on a Mali. Nor are constants worked out once there, so many follow from others.
uniform vec4 values[78];

#define to_clip mat4(values[0], values[1], values[2], values[3])
// From (place, 1) to the start of its ray, and to the ray's step for each metre of depth.
#define to_origin mat3(values[4].xyz, values[5].xyz, values[6].xyz)
#define to_direction mat3(values[7].xyz, values[8].xyz, values[9].xyz)
#define standing values[10]  // 1 for the walls at least x, least z, most x and most z, unless they are cut away.
#define tank values[11].xyz
#define spacing values[11].w
#define per_tank values[12].xyz
#define per_spacing values[12].w
#define half_tank values[13].xyz
#define per_pixel values[13].w
#define right values[14].xyz
#define nearest values[14].w  // All water lies between this depth
#define up values[15].xyz
#define span values[15].w  // and this much more.
#define forward values[16].xyz
#define pixel values[16].w  // A texel's width at the tank's centre.
#define light values[17].xyz  // Toward it.
#define sun_gain values[17].w  // Keeps the floor about as bright under any sun.
#define lamp values[18].xyz  // Toward it.
#define rim values[18].w  // The thickness of the walls.
#define absorption values[19].xyz  // For each metre, as a power of 1/16.
#define scattering values[19].w
#define liquid_colour values[20].xyz
#define bending values[20].w  // One over the index of refraction.
#define floor_colour values[21].xyz
#define gloss values[21].w
#define wall_colour values[22].xyz
#define ripples values[22].w
#define backdrop_colour values[23].xyz
#define caustics values[23].w
#define obstacle_colour values[24].xyz
#define trapping values[24].w  // How much light a thin body mirrors inward.
#define onlooker values[25].xyz  // In the top view, where the eye would be with perspective.
#define per_lining values[25].w  // Repeats of the lining in a metre.
#define drift values[26].xy  // How far the ripples have travelled, from 0 to 1.
#define unbent values[26].z  // One less the square of `bending`.
#define per_meniscus values[26].w  // One over its width.
#define fresnel values[27].xy  // The share that is mirrored head on, and what a grazing view adds.
#define show_backdrop values[27].z
#define least_glow values[27].w  // Cloudy liquid scatters light near its top, before the depth can darken it.
#define to_thickness values[28]  // Scale and offset from a texel of the layer to the thickness map,
#define to_layer values[29]  // from a place in the viewport to one in the layer,
#define to_prizes values[30]  // and from the floor's x and z to the prizes' texture.
#define detail values[31].xy  // Texels a metre of the lining and of the prizes, as powers of 2.
#define layer_texel values[31].zw  // Its size, as a share of the layer.
#define small_texel values[32].xy  // The same for the screen-space surface.
#define most_shift values[32].zw  // How far tinting water can move the floor, as a share of the viewport.
#define floor_exposure values[33].xy  // What exposure() gives for the floor.
#define paths values[33].zw  // The least for light in a drop and in a pool.
#define per_waves values[34].xyz  // Repeats in a metre of the ripples and of the caustics, and their sway for 1 m/s.
#define per_shift values[34].w  // One over the greatest shift, in metres.
#define low_room values[35].xyz  // Its colour, as mirrors see it.
#define slope_gain values[35].w  // How much more light a slope toward it lets in.
#define counts values[36]  // Of spheres, boxes and nozzles.
// Eight of each at most.
#define SPHERE(i) values[37 + i]  // Its centre and radius.
#define BOX_CENTRE(i) values[45 + 2 * i].xyz
#define BOX_EXTENT(i) values[46 + 2 * i].xyz  // Half its size.
#define NOZZLE_MOUTH(i) values[61 + 2 * i]  // And its radius.
#define NOZZLE_AXIS(i) values[62 + 2 * i]  // And its length.
#define silt_colour values[77].xyz
