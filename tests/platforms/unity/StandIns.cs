// As much of Unity 2021.3 as the package calls, with the signatures of its reference source. Nothing is drawn: these only
// refuse what Unity would, and count.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Text.RegularExpressions;
using UnityEngine.Experimental.Rendering;
using UnityEngine.Rendering;

static class StandIn
{
    public static string Resources;
    public static readonly List<string> Errors = new List<string>(), Warnings = new List<string>();
    public static readonly HashSet<UnityEngine.Object> Living = new HashSet<UnityEngine.Object>();
    public static int Draws;

    public static void Require(bool holds, string what)
    {
        if (!holds) throw new Exception("expected " + what);
    }
}

namespace UnityEngine
{
    public enum HideFlags { HideAndDontSave }
    public enum FilterMode { Point, Bilinear, Trilinear }
    public enum TextureWrapMode { Repeat, Clamp }
    public enum TextureFormat { RGBA32 }
    public enum ColorSpace { Gamma, Linear }
    public enum RenderMode { ScreenSpaceOverlay }

    public struct Vector2
    {
        public float x, y;
        public Vector2(float x, float y) { this.x = x; this.y = y; }
        public static Vector2 zero => new Vector2();
        public static float Distance(Vector2 a, Vector2 b) => (float)Math.Sqrt(Math.Pow(a.x - b.x, 2) + Math.Pow(a.y - b.y, 2));
    }

    public struct Vector2Int { public int x, y; public Vector2Int(int x, int y) { this.x = x; this.y = y; } }
    public struct Vector3 { public float x, y, z; }
    public struct Vector4 { public float x, y, z, w; }
    public struct Color { public float r, g, b, a; }
    public struct Matrix4x4 { public static Matrix4x4 identity => new Matrix4x4(); }

    public struct Rect
    {
        public float xMin, yMax, width, height;
        public Rect(float x, float y, float width, float height) { xMin = x; yMax = y + height; this.width = width; this.height = height; }
    }

    public class TooltipAttribute : Attribute { public TooltipAttribute(string tooltip) { } }
    public class HeaderAttribute : Attribute { public HeaderAttribute(string header) { } }
    public class RangeAttribute : Attribute { public RangeAttribute(float min, float max) { } }
    public class RequireComponent : Attribute { public RequireComponent(Type requiredComponent) { } }

    public class Object
    {
        public string name;
        public HideFlags hideFlags;
        public int GetInstanceID() => GetHashCode();
        public static void Destroy(Object obj) => StandIn.Require(StandIn.Living.Remove(obj), "a living object");
    }

    public class Made : Object { public Made() { StandIn.Living.Add(this); } }
    public class TextAsset : Object { public byte[] bytes; }
    public class Camera : Object { public static Camera main; }
    public class Canvas : Object { public RenderMode renderMode; public Camera worldCamera; }
    public class Transform : Object { public Vector3 localEulerAngles; public void SetParent(Transform parent, bool worldPositionStays) { } }
    public class GameObject : Made { public Transform transform = new Transform(); public GameObject(string name) { } public T AddComponent<T>() where T : new() => new T(); }
    public class Shader : Object { public static int PropertyToID(string name) => name.GetHashCode(); }
    public class Material : Made { public Material(Shader shader) { StandIn.Require(shader != null, "a shader"); } public void SetFloat(string name, float value) { } }

    public class RectTransform : Transform
    {
        public Rect rect = new Rect(0, 0, 200, 200);
        public Vector2 anchorMin, anchorMax, offsetMin, offsetMax;

        public void GetWorldCorners(Vector3[] fourCornersArray)
        {
            fourCornersArray[1].y = fourCornersArray[2].y = rect.height;
            fourCornersArray[2].x = fourCornersArray[3].x = rect.width;
        }
    }

    public class MonoBehaviour : Object
    {
        readonly UI.RawImage image = new UI.RawImage();
        public Transform transform => image.rectTransform;
        public T GetComponent<T>() where T : class => image as T;
    }

    public class Texture : Made
    {
        public int width, height, anisoLevel;
        public uint updateCount;
        public FilterMode filterMode;
        public TextureWrapMode wrapMode;
        public GraphicsFormat graphicsFormat;
    }

    public class Texture2D : Texture
    {
        public Texture2D(int width, int height, TextureFormat textureFormat, bool mipChain)
            : this(width, height, GraphicsFormat.R8G8B8A8_UNorm, TextureCreationFlags.None) { }

        public Texture2D(int width, int height, GraphicsFormat format, TextureCreationFlags flags)
        {
            StandIn.Require(!format.ToString().EndsWith("UInt"), "a format that can be sampled");
            this.width = width; this.height = height; graphicsFormat = format;
        }

        public void LoadRawTextureData(byte[] data) => LoadRawTextureData(IntPtr.Zero, data.Length);
        public void LoadRawTextureData(IntPtr data, int size) =>
            StandIn.Require(8 * size == width * height * BitsATexel, "a whole texture");
        // As the name says: R8G8_UNorm has 8 + 8.
        int BitsATexel => Regex.Matches(graphicsFormat.ToString(), @"\d+").Cast<Match>().Sum(bits => int.Parse(bits.Value));
        public void Apply(bool updateMipmaps) => ++updateCount;
    }

    public class RenderTexture : Texture
    {
        public static RenderTexture active;
        public bool useMipMap, autoGenerateMips, created;
        public RenderTexture(int width, int height, GraphicsFormat colorFormat, GraphicsFormat depthStencilFormat) { this.width = width; this.height = height; }
        public bool Create() => created = true;
        public bool IsCreated() => created;
        public void GenerateMips() => StandIn.Require(useMipMap && !autoGenerateMips, "mipmaps to make");
    }

    public class MaterialPropertyBlock
    {
        public void Clear() { }
        public void SetVectorArray(int nameID, Vector4[] values) { }
        public void SetTexture(int nameID, Texture value) => StandIn.Require(StandIn.Living.Contains(value), "a living texture");
    }

    public class Mesh : Made
    {
        public int subMeshCount;
        int vertices, floats;
        public void MarkDynamic() { }
        public void Clear() { }
        public void SetIndexBufferParams(int indexCount, IndexFormat format) => StandIn.Require(indexCount % 3 == 0, "triangles");
        public void SetSubMesh(int index, SubMeshDescriptor desc, MeshUpdateFlags flags) { }

        public void SetVertexBufferParams(int vertexCount, params VertexAttributeDescriptor[] attributes)
        {
            vertices = vertexCount;
            floats = 0;
            foreach (VertexAttributeDescriptor attribute in attributes) floats += attribute.dimension * vertexCount;
        }

        public void SetVertexBufferData<T>(T[] data, int dataStart, int meshBufferStart, int count, int stream, MeshUpdateFlags flags) where T : struct =>
            StandIn.Require(count == floats, "all the vertices");

        public void SetIndexBufferData<T>(T[] data, int dataStart, int meshBufferStart, int count, MeshUpdateFlags flags) where T : struct
        {
            for (int i = 0; i < count; ++i) StandIn.Require(Convert.ToInt32(data[i]) < vertices, "an index of a vertex");
        }
    }

    public static class Time { public static float unscaledDeltaTime = 1 / 60f, unscaledTime; }
    public static class Mathf { public static float MoveTowards(float current, float target, float maxDelta) => current + Math.Max(-maxDelta, Math.Min(maxDelta, target - current)); }
    public static class QualitySettings { public static ColorSpace activeColorSpace; }
    public static class Resources { public static T Load<T>(string path) where T : class, new() => File.Exists(Path.Combine(StandIn.Resources, path + ".shader")) ? new T() : null; }

    public static class Debug
    {
        public static void LogError(object message, Object context) => StandIn.Errors.Add(message.ToString());
        public static void LogWarning(object message, Object context = null) => StandIn.Warnings.Add(message.ToString());
    }

    public static class Graphics
    {
        public static void Blit(Texture source, RenderTexture dest) => StandIn.Require(source.width == dest.width && source.height == dest.height, "one size");
        public static void ExecuteCommandBuffer(CommandBuffer buffer) { }
    }

    public static class RectTransformUtility
    {
        public static Vector2 WorldToScreenPoint(Camera cam, Vector3 worldPoint) => new Vector2(worldPoint.x, worldPoint.y);

        public static bool ScreenPointToLocalPointInRectangle(RectTransform rect, Vector2 screenPoint, Camera cam, out Vector2 localPoint)
        {
            localPoint = screenPoint;
            return true;
        }
    }
}

namespace UnityEngine.Experimental.Rendering
{
    public enum GraphicsFormat { None, R8_UNorm, R8G8_UNorm, R8G8B8A8_UNorm, R16G16B16A16_SFloat, R32_UInt, R32G32B32A32_UInt, D16_UNorm }
    public enum TextureCreationFlags { None }
    public static class GraphicsFormatUtility { public static bool IsSRGBFormat(GraphicsFormat format) => false; }
}

namespace UnityEngine.Rendering
{
    [Flags] public enum MeshUpdateFlags { DontValidateIndices = 1, DontRecalculateBounds = 8 }
    public enum VertexAttribute { Position, TexCoord1, TexCoord2, TexCoord3 }
    public enum VertexAttributeFormat { Float32 }
    public enum IndexFormat { UInt32 }
    public enum BlendMode { Zero, OneMinusSrcAlpha }
    public enum CompareFunction { Less, Always }
    public enum CullMode { Off, Front }

    public struct SubMeshDescriptor { public int vertexCount; public SubMeshDescriptor(int indexStart, int indexCount) : this() { } }

    public struct VertexAttributeDescriptor
    {
        public int dimension;
        public VertexAttributeDescriptor(VertexAttribute attribute, VertexAttributeFormat format, int dimension) { this.dimension = dimension; }
    }

    public struct RenderTargetIdentifier
    {
        public static implicit operator RenderTargetIdentifier(Texture tex)
        {
            StandIn.Require(StandIn.Living.Contains(tex) && ((RenderTexture)tex).created, "a target that is there");
            return new RenderTargetIdentifier();
        }
    }

    public class CommandBuffer : IDisposable
    {
        public string name;
        public void Dispose() { }
        public void Clear() { }
        public void SetRenderTarget(RenderTargetIdentifier rt) { }
        public void SetRenderTarget(RenderTargetIdentifier color, RenderTargetIdentifier depth) { }
        public void SetRenderTarget(RenderTargetIdentifier[] colors, RenderTargetIdentifier depth) { }
        public void ClearRenderTarget(bool clearDepth, bool clearColor, Color backgroundColor) { }
        public void DrawMesh(Mesh mesh, Matrix4x4 matrix, Material material, int submeshIndex, int shaderPass, MaterialPropertyBlock properties) => ++StandIn.Draws;
    }
}

namespace UnityEngine.Events
{
    public class UnityEvent { public int Calls; public void Invoke() => ++Calls; }
    public class UnityEvent<T> { public readonly List<T> Calls = new List<T>(); public void Invoke(T arg0) => Calls.Add(arg0); }
    public class UnityEvent<T0, T1> { public int Calls; public void Invoke(T0 arg0, T1 arg1) => ++Calls; }
}

namespace UnityEngine.EventSystems
{
    public class PointerEventData { public int pointerId; public Vector2 position; public Camera pressEventCamera; public bool useDragThreshold; }
    public interface IPointerDownHandler { void OnPointerDown(PointerEventData eventData); }
    public interface IInitializePotentialDragHandler { void OnInitializePotentialDrag(PointerEventData eventData); }
    public interface IDragHandler { void OnDrag(PointerEventData eventData); }
    public interface IPointerUpHandler { void OnPointerUp(PointerEventData eventData); }
}

namespace UnityEngine.UI
{
    public class RawImage : Object
    {
        public Texture texture;
        public Material material;
        public Rect uvRect;
        public bool raycastTarget;
        public Canvas canvas = new Canvas();
        public RectTransform rectTransform = new RectTransform();
    }
}
