using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;

namespace Sandsweep
{
    /// <summary>
    /// Plays one preset on the CPU, with no graphics API and nothing of Unity's. Each member is the call of the
    /// same name in sandsweep.h, and throws SandsweepException where that would fail.
    /// </summary>
    public sealed class Player : IDisposable
    {
        readonly PlayerHandle handle;
        readonly HashSet<int> strokesWithPressure = new HashSet<int>();

        /// <summary>What the preset's reader remarked on, one warning a line.</summary>
        public string Warnings => Text(Native.sandsweep_warnings(handle));

        /// <summary>With <paramref name="inSteps"/>, call Prepare until it returns true before anything else.</summary>
        public Player(byte[] preset, int threads = 1, bool wipe = false, bool record = false, PlayerGroup group = null,
                      bool inSteps = false, bool drawInSteps = false)
        {
            if (group?.IsClosed == true) throw new ObjectDisposedException(nameof(group));
            var config = new Config
            {
                size = Marshal.SizeOf<Config>(), threads = threads, wipe = wipe ? 1 : 0, record = record ? 1 : 0,
                group = group?.DangerousGetHandle() ?? IntPtr.Zero, drawInSteps = drawInSteps ? 1 : 0
            };
            var message = new byte[1024];
            GCHandle pinned = GCHandle.Alloc(preset, GCHandleType.Pinned);
            Result result = Native.sandsweep_begin_create(pinned.AddrOfPinnedObject(), SizeOf(preset), ref config, out handle, message, SizeOf(message));
            GC.KeepAlive(group);
            if (result != Result.Ok)
            {
                pinned.Free();
                throw new SandsweepException(result, Encoding.UTF8.GetString(message, 0, Array.IndexOf(message, (byte)0)));
            }
            handle.preset = pinned;
            while (!inSteps && !Prepare()) { }
        }

        /// <summary>One short step of making the player, on any thread. True once it can play.</summary>
        public bool Prepare()
        {
            int next;
            Check(Native.sandsweep_prepare(handle, IntPtr.Zero, out next));
            if (next == 0 && handle.preset.IsAllocated) handle.preset.Free();
            return next == 0;
        }

        public void Dispose() => handle.Dispose();
        public void Restart() => Check(Native.sandsweep_restart(handle));

        /// <summary>Buries from one to ten prizes in a banner's pile, and starts the dig and its clock afresh.</summary>
        public void Pull(uint seed, params Won[] prizes)
        {
            var pins = new List<GCHandle>();
            Func<byte[], IntPtr> pin = bytes =>
            {
                if (bytes == null) return IntPtr.Zero;
                pins.Add(GCHandle.Alloc(bytes, GCHandleType.Pinned));
                return pins[pins.Count - 1].AddrOfPinnedObject();
            };
            try
            {
                PinnedWon[] pinned = Array.ConvertAll(prizes, won => new PinnedWon
                {
                    file = pin(won.File), fileSize = SizeOf(won.File), rarity = pin(Utf8(won.Rarity)), id = pin(Utf8(won.Id))
                });
                Check(Native.sandsweep_pull(handle, pinned, pinned.Length, seed));
            }
            finally
            {
                foreach (GCHandle each in pins) each.Free();
            }
        }

        /// <summary>True if the dig and its clock go on, as they do if only the look differs.</summary>
        public bool Reload(byte[] preset)
        {
            int kept;
            Check(Native.sandsweep_reload(handle, preset, SizeOf(preset), out kept));
            return kept != 0;
        }

        public void RecoverGl() => Check(Native.sandsweep_recover_gl(handle));
        public void AimPoint(double aspect, ref double x, ref double y) => Check(Native.sandsweep_aim_point(handle, aspect, ref x, ref y));

        public bool NeedsDraw(DrawOptions options)
        {
            options.size = Marshal.SizeOf<DrawOptions>();
            return Native.sandsweep_needs_draw(handle, ref options) != 0;
        }

        public Steps DrawSteps(DrawOptions options)
        {
            options.size = Marshal.SizeOf<DrawOptions>();
            var steps = new Steps { size = Marshal.SizeOf<Steps>() };
            Check(Native.sandsweep_draw_steps(handle, ref options, ref steps));
            return steps;
        }

        /// <summary>One under "look" or "camera". A colour takes all three values.</summary>
        public void SetSetting(string key, double first, double second = 0, double third = 0) =>
            Check(Native.sandsweep_set_setting(handle, key, new[] { first, second, third }));

        /// <summary>Many screens report pressure 0 throughout, so 0 counts as 1 until a stroke has had more.</summary>
        public void Touch(double seconds, int id, Phase phase, double x, double y, double pressure = 1)
        {
            if (phase == Phase.Down) strokesWithPressure.Remove(id);
            if (pressure > 0) strokesWithPressure.Add(id);
            if (pressure == 0 && !strokesWithPressure.Contains(id)) pressure = 1;
            if (phase == Phase.Up || phase == Phase.Cancel) strokesWithPressure.Remove(id);
            Check(Native.sandsweep_touch(handle, seconds, id, phase, x, y, pressure));
        }

        public void CancelTouches(double seconds) => Check(Native.sandsweep_cancel_touches(handle, seconds));
        public void Tilt(double seconds, double x, double y) => Check(Native.sandsweep_tilt(handle, seconds, x, y));
        public void SetTool(double seconds, Tool tool) => Check(Native.sandsweep_set_tool(handle, seconds, tool));
        public void Skip(double seconds) => Check(Native.sandsweep_skip(handle, seconds));
        public void QueueGesture(byte[] gesture) => Check(Native.sandsweep_queue_gesture(handle, gesture, SizeOf(gesture)));
        public void Advance(double seconds) => Check(Native.sandsweep_advance(handle, seconds));

        public bool PollEvent(out DigEvent happened) => Native.sandsweep_poll_event(handle, out happened) != 0;
        public bool PollPrizeEvent(out DigEvent happened) => Native.sandsweep_poll_prize_event(handle, out happened) != 0;
        public bool PollNotice(out Notice notice) => Native.sandsweep_poll_notice(handle, out notice) != 0;
        public bool PollCue(out Cue cue) => Native.sandsweep_poll_cue(handle, out cue) != 0;

        public Status GetStatus()
        {
            var status = new Status { size = Marshal.SizeOf<Status>() };
            Check(Native.sandsweep_get_status(handle, ref status));
            return status;
        }

        public Signals GetSignals()
        {
            var signals = new Signals { size = Marshal.SizeOf<Signals>() };
            Check(Native.sandsweep_get_signals(handle, ref signals));
            return signals;
        }

        public Prize GetPrize(int index)
        {
            var prize = new Prize { size = Marshal.SizeOf<Prize>() };
            Check(Native.sandsweep_get_prize(handle, index, ref prize));
            return prize;
        }

        public Field GetField()
        {
            var field = new Field { size = Marshal.SizeOf<Field>() };
            Check(Native.sandsweep_get_field(handle, ref field));
            return field;
        }

        public WaterMesh GetMesh()
        {
            var mesh = new WaterMesh { size = Marshal.SizeOf<WaterMesh>() };
            Check(Native.sandsweep_get_mesh(handle, ref mesh));
            return mesh;
        }

        public double[] GetSetting(string key)
        {
            var values = new double[3];
            Check(Native.sandsweep_get_setting(handle, key, values));
            return values;
        }

        public byte[] Save()
        {
            IntPtr bytes;
            UIntPtr size;
            Check(Native.sandsweep_save(handle, out bytes, out size));
            return Copy(bytes, checked((int)size));
        }

        /// <summary>Smaller than Save, and slower to restore.</summary>
        public byte[] SaveCompact()
        {
            IntPtr bytes;
            UIntPtr size;
            Check(Native.sandsweep_save_compact(handle, out bytes, out size));
            return Copy(bytes, checked((int)size));
        }

        public void Restore(byte[] saved) => Check(Native.sandsweep_restore(handle, saved, SizeOf(saved)));

        public string GetRecording()
        {
            IntPtr gesture;
            Check(Native.sandsweep_get_recording(handle, out gesture));
            return Text(gesture);
        }

        public string GetReceipt()
        {
            IntPtr receipt;
            Check(Native.sandsweep_get_receipt(handle, out receipt));
            return Text(receipt);
        }

        /// <summary>Replays it in place of the dig. It throws, with Result.Differs, if it is of any other dig.</summary>
        public void Verify(string receipt, long mostTicks = 0)
        {
            byte[] bytes = Encoding.UTF8.GetBytes(receipt);
            Check(Native.sandsweep_verify(handle, bytes, SizeOf(bytes), mostTicks));
        }

        public ulong StateHash()
        {
            ulong hash;
            Check(Native.sandsweep_state_hash(handle, out hash));
            return hash;
        }

        void Check(Result result)
        {
            if (result != Result.Ok) throw new SandsweepException(result, Text(Native.sandsweep_last_error(handle)));
        }

        static UIntPtr SizeOf(byte[] bytes) => (UIntPtr)(bytes?.Length ?? 0);
        static byte[] Utf8(string text) => string.IsNullOrEmpty(text) ? null : Encoding.UTF8.GetBytes(text + "\0");

        byte[] Copy(IntPtr from, int count)
        {
            var bytes = new byte[count];
            Marshal.Copy(from, bytes, 0, count);
            GC.KeepAlive(handle);  // It owns the memory.
            return bytes;
        }

        string Text(IntPtr utf8)
        {
            int length = 0;
            while (Marshal.ReadByte(utf8, length) != 0) ++length;
            return Encoding.UTF8.GetString(Copy(utf8, length));
        }
    }
}
