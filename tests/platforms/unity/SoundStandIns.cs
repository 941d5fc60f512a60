// Unity's audio and its bridge to Java, as StandIns.cs has the rest. They note what they are asked to play.
using System;
using System.Collections.Generic;
using System.Linq;

namespace UnityEngine.Audio
{
    public class AudioMixerGroup : Object { }
}

namespace UnityEngine
{
    public enum RuntimePlatform { LinuxPlayer, Android }
    public static class Application { public static RuntimePlatform platform; }
    public class AudioClip : Object { }

    public class AudioSource : Object
    {
        public static readonly List<AudioSource> All = new List<AudioSource>();
        public static readonly List<AudioClip> Played = new List<AudioClip>();

        public AudioClip clip;
        public Audio.AudioMixerGroup outputAudioMixerGroup;
        public float volume, pitch, spatialBlend;
        public bool loop, playOnAwake = true;
        public bool isPlaying { get; private set; }

        public AudioSource() { All.Add(this); }
        public void Stop() => isPlaying = false;

        public void Play()
        {
            StandIn.Require(clip != null && volume > 0 && volume <= 1 && pitch >= 0.5 && pitch <= 2, "a clip that can be heard");
            Played.Add(clip);
            isPlaying = true;
        }
    }

    public sealed class AndroidJavaException : Exception { }

    // Java finds a method by its name and its arguments' types.
    public class AndroidJavaObject : IDisposable
    {
        public static int Vibrations;
        public static bool Permitted = true;

        readonly string type;

        public AndroidJavaObject(string className, params object[] args) { type = className; }
        public void Dispose() { }
        public void Call(string methodName, params object[] args) => Answer(methodName, args);
        public ReturnType Call<ReturnType>(string methodName, params object[] args) => (ReturnType)Answer(methodName, args);
        public ReturnType CallStatic<ReturnType>(string methodName, params object[] args) => (ReturnType)Answer(methodName, args);
        public FieldType GetStatic<FieldType>(string fieldName) => (FieldType)Answer(fieldName);

        object Answer(string member, params object[] args)
        {
            string called = $"{type}.{member}({string.Join(", ", args.Select(each => (each as AndroidJavaObject)?.type ?? each.GetType().Name))})";
            switch (called)
            {
                case "android.os.Build$VERSION.SDK_INT()": return 26;
                case "com.unity3d.player.UnityPlayer.currentActivity()": return new AndroidJavaObject("Activity");
                case "Activity.getSystemService(String)": return args[0].Equals("vibrator") ? new AndroidJavaObject("Vibrator") : null;
                case "android.os.VibrationEffect.createOneShot(Int64, Int32)":
                    StandIn.Require((long)args[0] > 0 && (int)args[1] >= 1 && (int)args[1] <= 255, "a length and an amplitude");
                    return new AndroidJavaObject("VibrationEffect");
                case "Vibrator.vibrate(VibrationEffect)":
                    if (!Permitted) throw new AndroidJavaException();
                    return ++Vibrations;
                default: throw new Exception("Android has no " + called);
            }
        }
    }

    public class AndroidJavaClass : AndroidJavaObject { public AndroidJavaClass(string className) : base(className) { } }
}
