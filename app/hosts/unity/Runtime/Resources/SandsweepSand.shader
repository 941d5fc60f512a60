Shader "Sandsweep/Sand"
{
    Properties
    {
        [PerRendererData] _MainTex ("Thickness", 2D) = "black" {}
        _Colour ("Colour", Color) = (0.85, 0.72, 0.55, 1)
        _ImpurityColour ("Impurity colour", Color) = (0.36, 0.24, 0.16, 1)
        _LightColour ("Light colour", Color) = (1, 0.96, 0.89, 1)
        _ShadowColour ("Shadow colour", Color) = (0.35, 0.36, 0.41, 1)
        _Grain ("Grain size, contrast, impurities", Vector) = (1.1, 0.5, 0.4, 0)
        _ToLight ("Toward the light: right, down, out", Vector) = (-0.63, -0.63, 0.45, 0)
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "IgnoreProjector" = "True" }
        Cull Off
        ZWrite Off
        ZTest [unity_GUIZTestMode]
        Blend One OneMinusSrcAlpha
        Pass
        {
            CGPROGRAM
            #pragma target 3.5
            #pragma vertex Place
            #pragma fragment Shade
            #include "UnityCG.cginc"
            #include "SandsweepSand.hlsl"

            Fragment Place(appdata_full vertex)
            {
                Fragment placed;
                placed.position = UnityObjectToClipPos(vertex.vertex);
                placed.tint = vertex.color;
                placed.uv = vertex.texcoord.xy;
                return placed;
            }
            ENDCG
        }
    }
}
