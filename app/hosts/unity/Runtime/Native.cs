// The calls of sandsweep.h that an engine needs when it draws by itself.
using System;
using System.Runtime.InteropServices;

namespace Sandsweep
{
    sealed class PlayerHandle : SafeHandle
    {
        /// <summary>The preset, pinned while the player is made in steps.</summary>
        internal GCHandle preset;

        public PlayerHandle() : base(IntPtr.Zero, true) { }
        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.sandsweep_destroy(handle);
            if (preset.IsAllocated) preset.Free();
            return true;
        }
    }

    /// <summary>Its players share the pictures that they have in common. They may outlive it.</summary>
    public sealed class PlayerGroup : SafeHandle
    {
        public PlayerGroup() : base(IntPtr.Zero, true)
        {
            Result result = Native.sandsweep_create_group(IntPtr.Zero, out handle);
            if (result != Result.Ok) throw new SandsweepException(result, "the group could not be made");
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            Native.sandsweep_destroy_group(handle);
            return true;
        }
    }

    static class Native
    {
#if (UNITY_IOS || UNITY_WEBGL) && !UNITY_EDITOR
        const string Library = "__Internal";
#else
        const string Library = "sandsweep";
#endif
        [DllImport(Library)] internal static extern Result sandsweep_create_group(IntPtr config, out IntPtr group);
        [DllImport(Library)] internal static extern void sandsweep_destroy_group(IntPtr group);
        [DllImport(Library)] internal static extern Result sandsweep_begin_create(IntPtr preset, UIntPtr size, ref Config config, out PlayerHandle player, [Out] byte[] message, UIntPtr messageSize);
        [DllImport(Library)] internal static extern Result sandsweep_prepare(PlayerHandle player, IntPtr options, out int next);
        [DllImport(Library)] internal static extern IntPtr sandsweep_warnings(PlayerHandle player);
        [DllImport(Library)] internal static extern void sandsweep_destroy(IntPtr player);
        [DllImport(Library)] internal static extern IntPtr sandsweep_last_error(PlayerHandle player);
        [DllImport(Library)] internal static extern Result sandsweep_restart(PlayerHandle player);
        [DllImport(Library)] internal static extern Result sandsweep_pull(PlayerHandle player, PinnedWon[] prizes, int count, uint seed);
        [DllImport(Library)] internal static extern Result sandsweep_reload(PlayerHandle player, byte[] preset, UIntPtr size, out int kept);
        [DllImport(Library)] internal static extern Result sandsweep_recover_gl(PlayerHandle player);
        [DllImport(Library)] internal static extern Result sandsweep_aim_point(PlayerHandle player, double aspect, ref double x, ref double y);
        [DllImport(Library)] internal static extern int sandsweep_needs_draw(PlayerHandle player, ref DrawOptions options);
        [DllImport(Library)] internal static extern Result sandsweep_draw_steps(PlayerHandle player, ref DrawOptions options, ref Steps steps);
        [DllImport(Library)] internal static extern Result sandsweep_set_setting(PlayerHandle player, string key, double[] values);
        [DllImport(Library)] internal static extern Result sandsweep_touch(PlayerHandle player, double seconds, int id, Phase phase, double x, double y, double pressure);
        [DllImport(Library)] internal static extern Result sandsweep_cancel_touches(PlayerHandle player, double seconds);
        [DllImport(Library)] internal static extern Result sandsweep_tilt(PlayerHandle player, double seconds, double x, double y);
        [DllImport(Library)] internal static extern Result sandsweep_set_tool(PlayerHandle player, double seconds, Tool tool);
        [DllImport(Library)] internal static extern Result sandsweep_skip(PlayerHandle player, double seconds);
        [DllImport(Library)] internal static extern Result sandsweep_queue_gesture(PlayerHandle player, byte[] gesture, UIntPtr size);
        [DllImport(Library)] internal static extern Result sandsweep_advance(PlayerHandle player, double seconds);
        [DllImport(Library)] internal static extern Result sandsweep_get_status(PlayerHandle player, ref Status status);
        [DllImport(Library)] internal static extern Result sandsweep_get_signals(PlayerHandle player, ref Signals signals);
        [DllImport(Library)] internal static extern Result sandsweep_get_prize(PlayerHandle player, int index, ref Prize prize);
        [DllImport(Library)] internal static extern int sandsweep_poll_event(PlayerHandle player, out DigEvent happened);
        [DllImport(Library)] internal static extern int sandsweep_poll_prize_event(PlayerHandle player, out DigEvent happened);
        [DllImport(Library)] internal static extern int sandsweep_poll_notice(PlayerHandle player, out Notice notice);
        [DllImport(Library)] internal static extern int sandsweep_poll_cue(PlayerHandle player, out Cue cue);
        [DllImport(Library)] internal static extern Result sandsweep_get_field(PlayerHandle player, ref Field field);
        [DllImport(Library)] internal static extern Result sandsweep_get_mesh(PlayerHandle player, ref WaterMesh mesh);
        [DllImport(Library)] internal static extern Result sandsweep_get_setting(PlayerHandle player, string key, [Out] double[] values);
        [DllImport(Library)] internal static extern Result sandsweep_save(PlayerHandle player, out IntPtr bytes, out UIntPtr size);
        [DllImport(Library)] internal static extern Result sandsweep_save_compact(PlayerHandle player, out IntPtr bytes, out UIntPtr size);
        [DllImport(Library)] internal static extern Result sandsweep_restore(PlayerHandle player, byte[] bytes, UIntPtr size);
        [DllImport(Library)] internal static extern Result sandsweep_get_recording(PlayerHandle player, out IntPtr gesture);
        [DllImport(Library)] internal static extern Result sandsweep_get_receipt(PlayerHandle player, out IntPtr receipt);
        [DllImport(Library)] internal static extern Result sandsweep_verify(PlayerHandle player, byte[] receipt, UIntPtr size, long mostTicks);
        [DllImport(Library)] internal static extern Result sandsweep_state_hash(PlayerHandle player, out ulong hash);
    }
}
