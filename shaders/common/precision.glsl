// Fragment shaders default to mediump, which is 16 bits on phones.
precision highp float;
precision highp int;
precision highp usampler2D;
precision mediump sampler2D;
