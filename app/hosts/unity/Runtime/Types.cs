// The enums and structs of sandsweep.h, which documents them.
using System;
using System.Runtime.InteropServices;

namespace Sandsweep
{
    public enum Result { Ok, BadArgument, Malformed, TooNew, GlFailed, OutOfMemory, Failed, Differs }
    public enum Kind { Sand, Water }
    public enum Phase { Down, Move, Up, Cancel }
    public enum Tool { SoftBrush, Finger, Trowel, Pick, Blower }
    public enum EventKind { Glimpse, Recognised, Complete }
    public enum CueKind { Scrape, Crack, PrizeTouch, Glimpse, Recognised, Complete, Pulse }
    public enum Ending { None, Dug, Skipped, TimeLimit }

    public enum NoticeKind
    {
        NotDown, AlreadyDown, TooManyFingers, TooManyStrokes, StrokeResumed, NoPressure, OutOfRange, Late, Early,
        BroughtForward, GesturePostponed, ClockSteppedBack, ClockLeapt, ClockStands, TimeDropped
    }

    public sealed class SandsweepException : Exception
    {
        public readonly Result Result;
        internal SandsweepException(Result result, string cause) : base(cause) { Result = result; }
    }

    [StructLayout(LayoutKind.Sequential)]
    struct Config
    {
        internal int size, backend;
        internal IntPtr getGlFunction, user;
        internal int maxTicksPerAdvance, threads, wipe, record;
        internal IntPtr group, allocate, release, enqueueTask, finishTask, loadProgram, storeProgram;
        internal int waiveGlState, drawInSteps;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Status
    {
        internal int size, backend;
        public int Width, Height;
        public long Tick;
        public double Progress;
        internal int atRest;
        public Kind Kind;
        public int PrizeCount;
        public Tool Tool;
        public Ending Ending;
        public double SecondsLeft;
        internal int reveals;

        public bool AtRest => atRest != 0;
        /// <summary>False for water without silt, which has no progress and no events.</summary>
        public bool Reveals => reveals != 0;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct DigEvent
    {
        public long Tick;
        public EventKind Kind;
        public int Prize;
        internal IntPtr name;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Notice
    {
        public long Tick;
        public NoticeKind Kind;
        public int Count, Id;
        internal IntPtr cause;

        public string Cause => Marshal.PtrToStringAnsi(cause);
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Signals
    {
        internal int size;
        public double SandMoved, BrushSpeed, WaterSpeed, LoopLevel, LoopPitch;
        public int Material;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Cue
    {
        public long Tick;
        public CueKind Kind;
        public int Prize;
        public double Strength, Pitch, Seconds;
        internal IntPtr name;
    }

    /// <summary>A prize that the game's server has granted.</summary>
    public struct Won
    {
        public byte[] File;
        public string Rarity, Id;

        /// <summary>From its file in the banner's export, or from a PNG, which needs a rarity.</summary>
        public Won(byte[] file, string rarity = null, string id = null)
        {
            File = file;
            Rarity = rarity;
            Id = id;
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    struct PinnedWon
    {
        internal IntPtr file;
        internal UIntPtr fileSize;
        internal IntPtr rarity, id;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Picture
    {
        public IntPtr Rgba;
        public int Width, Height;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Prize
    {
        internal int size;
        public Picture Picture;
        public double Left, Top, Width, Height, Progress;
        /// <summary>Degrees that the frame is turned, clockwise about its centre.</summary>
        public double Angle;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Area
    {
        public int Left, Top, Width, Height;
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct Field
    {
        public const int UnitThickness = 8192;

        internal int size;
        public int Width, Height, ChangedCount;
        /// <summary>Width × Height unsigned 16-bit values, top row first.</summary>
        public IntPtr Thickness;
        internal IntPtr changed;

        public Area Changed(int index)
        {
            if (index < 0 || index >= ChangedCount) throw new ArgumentOutOfRangeException(nameof(index));
            IntPtr at = changed + index * 16;
            return new Area
            {
                Left = Marshal.ReadInt32(at, 0), Top = Marshal.ReadInt32(at, 4),
                Width = Marshal.ReadInt32(at, 8), Height = Marshal.ReadInt32(at, 12)
            };
        }
    }

    [StructLayout(LayoutKind.Sequential)]
    public struct WaterMesh
    {
        internal int size;
        public int VertexCount, IndexCount;
        public float TankX, TankY, TankZ;
        /// <summary>Six floats each: position, then normal.</summary>
        public IntPtr Vertices;
        /// <summary>32 bits each.</summary>
        public IntPtr Indices;
    }
}
