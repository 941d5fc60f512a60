// Shows the finished picture, whose alpha is premultiplied, under a Mask or a RectMask2D. Its look is the runtime's alone.
Shader "Hidden/Sandsweep/View"
{
    Properties
    {
        [PerRendererData] _MainTex ("Picture", 2D) = "black" {}
        _StencilComp ("Stencil comparison", Float) = 8
        _Stencil ("Stencil reference", Float) = 0
        _StencilOp ("Stencil operation", Float) = 0
        _StencilWriteMask ("Stencil write mask", Float) = 255
        _StencilReadMask ("Stencil read mask", Float) = 255
        _ColorMask ("Colour mask", Float) = 15
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" }
        Stencil { Ref [_Stencil] Comp [_StencilComp] Pass [_StencilOp] ReadMask [_StencilReadMask] WriteMask [_StencilWriteMask] }
        Cull Off
        ZWrite Off
        ZTest [unity_GUIZTestMode]
        Blend One OneMinusSrcAlpha
        ColorMask [_ColorMask]
        Pass
        {
            CGPROGRAM
            #pragma vertex Place
            #pragma fragment Show
            #pragma multi_compile_local _ UNITY_UI_CLIP_RECT
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float4 _ClipRect;
            float _UIMaskSoftnessX;
            float _UIMaskSoftnessY;

            struct Corner { float4 position : POSITION; float4 colour : COLOR; float2 uv : TEXCOORD0; };
            struct Pixel { float4 position : SV_POSITION; float4 tint : COLOR; float2 uv : TEXCOORD0; float2 onCanvas : TEXCOORD1; };

            Pixel Place(Corner corner)
            {
                Pixel pixel;
                pixel.position = UnityObjectToClipPos(corner.position);
                pixel.tint = float4(corner.colour.rgb * corner.colour.a, corner.colour.a);
                pixel.uv = corner.uv;
                pixel.onCanvas = corner.position.xy;
                return pixel;
            }

            float4 Show(Pixel pixel) : SV_Target
            {
                float4 shown = tex2D(_MainTex, pixel.uv);
            #ifndef UNITY_COLORSPACE_GAMMA
                shown.rgb = GammaToLinearSpace(shown.rgb / max(shown.a, 0.001)) * shown.a;
            #endif
            #ifdef UNITY_UI_CLIP_RECT
                float2 inside = min(pixel.onCanvas - _ClipRect.xy, _ClipRect.zw - pixel.onCanvas);
                float2 cover = saturate(inside / (0.5 * float2(_UIMaskSoftnessX, _UIMaskSoftnessY) + fwidth(pixel.onCanvas)));
                shown *= cover.x * cover.y;
            #endif
                return shown * pixel.tint;
            }
            ENDCG
        }
    }
}
