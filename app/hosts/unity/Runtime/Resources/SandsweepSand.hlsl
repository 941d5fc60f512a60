// Lights a thickness field. It is a simpler relative of the runtime's look: relief, shadow and grains.
Texture2D _MainTex;
SamplerState sampler_MainTex;
float4 _MainTex_TexelSize;
float4 _Colour, _ImpurityColour, _LightColour, _ShadowColour, _Grain, _ToLight;

struct Fragment
{
    float4 position : SV_POSITION;
    float4 tint : COLOR;
    float2 uv : TEXCOORD0;
};

static const float UnitHeight = 20.0;  // Of thickness 1, in texels.

float Thickness(float2 texel)
{
    return _MainTex.Sample(sampler_MainTex, texel * _MainTex_TexelSize.xy).r * (65535.0 / 8192.0);
}

float3 Random(float2 cell)
{
    uint bits = (uint)cell.x * 0x9E3779B1u ^ (uint)cell.y * 0x85EBCA6Bu;
    bits = (bits ^ (bits >> 15)) * 0x2C1B3C6Du;
    bits ^= bits >> 13;
    return float3(bits & 1023u, (bits >> 10) & 1023u, (bits >> 20) & 1023u) / 1024.0;
}

// The colour is premultiplied.
float4 Shade(Fragment fragment) : SV_Target
{
    float2 at = fragment.uv * _MainTex_TexelSize.zw;
    float thickness = Thickness(at);
    float2 rise = float2(Thickness(at + float2(1.5, 0)) - Thickness(at - float2(1.5, 0)),
                         Thickness(at + float2(0, 1.5)) - Thickness(at - float2(0, 1.5)));
    float3 normal = normalize(float3(-rise * UnitHeight / 3.0, 1));

    float blocked = 0;
    for (float reach = 3; reach < 30; reach *= 2)
    {
        float above = (Thickness(at + _ToLight.xy * reach) - thickness) * UnitHeight - _ToLight.z * reach;
        blocked = max(blocked, saturate(above / reach * 4));
    }
    // Level sand in full light shows its own colour.
    float lit = min(saturate(dot(normal, _ToLight.xyz)) / max(_ToLight.z, 0.1), 1.35) * (1 - blocked);

    float3 grain = Random(floor(at / _Grain.x));
    float3 colour = grain.y < _Grain.z * 0.1 ? _ImpurityColour.rgb : _Colour.rgb;
    colour *= (1 + (grain.x - 0.5) * _Grain.y * 0.5) * lerp(_ShadowColour.rgb, _LightColour.rgb, lit);

    // Thin sand breaks up into single grains, and its shadow darkens what lies between them.
    float cover = saturate((thickness / 0.12 - grain.z) * 4);
    return float4(colour * cover * fragment.tint.rgb, max(cover, blocked * 0.4)) * fragment.tint.a;
}
