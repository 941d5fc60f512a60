using System;
using UnityEngine;

namespace Sandsweep
{
    /// <summary>Android's vibrator. Handheld.Vibrate has no length or strength, so this asks the system itself.</summary>
    static class Motor
    {
        const int FirstLevelWithEffects = 26;

        static AndroidJavaObject vibrator;
        static AndroidJavaClass effects;
        static bool failed;

        public static void Pulse(double strength, double seconds)
        {
            if (Application.platform != RuntimePlatform.Android || failed) return;
            // Java finds a method by its arguments' types, and refuses a length or an amplitude of 0.
            long milliseconds = Math.Max(1, (long)Math.Round(seconds * 1000));
            int amplitude = Math.Max(1, (int)Math.Round(strength * 255));
            try
            {
                if (vibrator == null) Find();
                if (effects == null) vibrator.Call("vibrate", milliseconds);
                else using (var effect = effects.CallStatic<AndroidJavaObject>("createOneShot", milliseconds, amplitude)) vibrator.Call("vibrate", effect);
            }
            catch (AndroidJavaException error)
            {
                failed = true;
                Debug.LogWarning("Sandsweep cannot vibrate. Does the manifest have android.permission.VIBRATE? " + error.Message);
            }
        }

        static void Find()
        {
            using (var unity = new AndroidJavaClass("com.unity3d.player.UnityPlayer"))
            using (var activity = unity.GetStatic<AndroidJavaObject>("currentActivity"))
                vibrator = activity.Call<AndroidJavaObject>("getSystemService", "vibrator");
            using (var version = new AndroidJavaClass("android.os.Build$VERSION"))
                if (version.GetStatic<int>("SDK_INT") >= FirstLevelWithEffects) effects = new AndroidJavaClass("android.os.VibrationEffect");
        }
    }
}
