// The draw options and steps of sandsweep.h, which documents them.
using System;
using System.Runtime.InteropServices;

namespace Sandsweep
{
    public enum Quality { Default, Low, Medium, High }
    public enum StepKind { Create, Delete, Upload, Mipmaps, Pass, Draw }
    public enum StepFormat { Rgba8, Rg8, R8, Rgba16F, R32UI, Rgba16UI, Rgba32UI, Depth16 }

    [Flags] public enum Hide { Nothing = 0, Backdrop = 1, Prizes = 2 }
    [Flags] public enum TextureFlags { None = 0, Premultiplied = 1, Linear = 2, KeepsOutline = 4, Mipmaps = 8 }
    [Flags] public enum Sampling { Plain = 0, Nearest = 1, Repeat = 2, Mipmaps = 4 }

    [StructLayout(LayoutKind.Sequential)]
    public struct HostTexture
    {
        public int Name;
        public TextureFlags Flags;
        public float Left, Top, Right, Bottom, Aspect;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct DrawOptions
    {
        public const int MostPrizes = 10;

        internal int size;
        public int View;
        public Hide Hide;
        public int FlipY;
        public Quality Quality;
        public float RenderScale;
        internal int onlyChanges, framebuffer, left, bottom;
        public int Width, Height;
        internal int texture, clip, colours;
        internal fixed float transform[16];
        internal int pictureWidth, pictureHeight;
        public float Transparency, SoftEdge;
        public HostTexture Backdrop;
        fixed int prizes[MostPrizes * 7];
        public int TexturesVersion;

        public void SetPrize(int index, HostTexture prize)
        {
            if (index < 0 || index >= MostPrizes) throw new ArgumentOutOfRangeException(nameof(index));
            fixed (int* first = prizes) ((HostTexture*)first)[index] = prize;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Part
    {
        public int Offset, Size;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct Step
    {
        public const int Units = 10, GameTexture = 0x40000000;
        public const int CreateTarget = 1, CreateMipmaps = 2, ClearDepths = 4, DrawBlend = 1, DrawDepth = 2, DrawCull = 4;

        public StepKind Kind;
        public int Flags;
        public StepFormat Format;
        public int Program;
        public Area Rect;
        public fixed int Textures[Units];
        public fixed int Sampling[Units];
        public fixed int Attributes[4];
        public Part Bytes, Vertices, Indices;
        public int DrawCount;
    }

    [StructLayout(LayoutKind.Sequential)]
    public unsafe struct Steps
    {
        internal int size;
        public int Picture, Count;
        internal int stride;
        internal IntPtr steps;
        public IntPtr Bytes;
        public UIntPtr ByteCount;

        public Step this[int index]
        {
            get
            {
                if (index < 0 || index >= Count) throw new ArgumentOutOfRangeException(nameof(index));
                return *(Step*)(steps + index * stride);
            }
        }
    }
}
