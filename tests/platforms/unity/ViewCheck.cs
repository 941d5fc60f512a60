// usage: RESOURCES SAND WATER BANNER PRIZE. Plays each through the view and the real library, on stand-ins for Unity.
using System.IO;
using System.Linq;
using System.Reflection;
using Sandsweep;
using UnityEngine;
using UnityEngine.EventSystems;
using UnityEngine.UI;
using static StandIn;

static class ViewCheck
{
    static readonly SandsweepView view = new SandsweepView { record = true, prizeLayer = new RectTransform() };

    static void Send(string message) => typeof(SandsweepView).GetMethod(message, BindingFlags.NonPublic | BindingFlags.Instance).Invoke(view, null);

    // Returns how many draws they took.
    static int Frames(int count)
    {
        int before = Draws;
        for (int frame = 0; frame < count; ++frame, Time.unscaledTime += Time.unscaledDeltaTime) Send("Update");
        return Draws - before;
    }

    static void PlayPulls(byte[] banner, Won won)
    {
        view.preset = new TextAsset { bytes = banner };
        var sounds = new Sounds { loop = new AudioClip(), complete = new AudioClip(), output = new UnityEngine.Audio.AudioMixerGroup() };
        view.sounds = sounds;
        view.vibrate = true;
        Application.platform = RuntimePlatform.Android;
        foreach (AudioClip own in new[] { null, new AudioClip() })
        {
            sounds.materialLoops = new[] { own, own, own, own };
            view.Pull(7, won);
            view.OnPointerDown(new PointerEventData { position = new Vector2(20, 100) });
            for (int x = 25; x < 100; x += 5)
            {
                view.OnDrag(new PointerEventData { position = new Vector2(x, 100) });
                Frames(1);
            }
            AudioSource heard = AudioSource.All.Single(source => source.isPlaying);
            Require(heard.clip == (own ?? sounds.loop) && heard.loop && heard.outputAudioMixerGroup == sounds.output, "the material's loop");
            Send("OnDisable");
            Require(!heard.isPlaying, "a disabled view to be silent");
        }

        view.onPrizeEvent.Calls.Clear();
        view.onPulse.Calls = 0;
        view.Pull(8, Enumerable.Repeat(won, 10).ToArray());
        view.prizeTextures = Enumerable.Repeat(view.prizeTextures[0], 10).ToArray();
        view.Skip();
        Require(Frames(150) > 0 && view.Player.GetStatus().Tick <= 150, "a pull to restart the clock");
        Require(view.onPrizeEvent.Calls.Count(happened => happened.Kind == EventKind.Complete) == 10, "each prize's events");
        Require(AudioSource.Played.Contains(sounds.complete) && view.onCue.Calls.Any(cue => cue.Kind == CueKind.Complete), "a clip");
        Require(view.onPulse.Calls > 0 && AndroidJavaObject.Vibrations >= view.onPulse.Calls, "each pulse to reach the motor");

        AndroidJavaObject.Permitted = false;
        for (int i = 0; i < 2; ++i) Motor.Pulse(0, 0);
        Require(Warnings.Count(warning => warning.Contains("VIBRATE")) == 1, "a missing permission to be named once");
    }

    static void Main(string[] arguments)
    {
        StandIn.Resources = arguments[0];
        RawImage image = view.GetComponent<RawImage>();
        Send("Awake");
        Require(Frames(1) == 0 && view.Player == null, "nothing without a preset");

        view.preset = new TextAsset { bytes = File.ReadAllBytes(arguments[1]) };
        Send("Reset");
        Require(Frames(1) > 0 && image.texture.width == 200 && Frames(3) == 0, "a preset that is set later to be drawn once");
        view.SetTool(Tool.Pick);
        view.OnPointerDown(new PointerEventData { position = new Vector2(50, 150) });
        Frames(1);
        view.OnPointerUp(new PointerEventData { position = new Vector2(150, 100) });
        Require(Frames(5) > 0 && view.Player.GetRecording().Contains("\"x\":0.25,\"y\":0.25"), "a stroke from the top left");
        Require(view.Player.GetRecording().Contains("pick"), "the tool to be taken");

        ulong hash = view.Player.StateHash();
        view.preset = new TextAsset { name = "broken", bytes = new byte[] { 123 } };
        Require(view.Player.StateHash() == hash && Errors.Single().StartsWith("broken: "), "a bad preset to be named, and to change nothing");
        view.Skip();
        view.prizeTextures = new Texture[] { new Texture2D(8, 8, TextureFormat.RGBA32, false) };
        Frames(300);
        Require(view.onComplete.Calls == 1 && view.onGlimpse.Calls == 1 && view.EventFor((EventKind)3) == null, "only known events, once each");
        view.prizeTextures[0].updateCount++;
        Require(Frames(1) > 0 && Frames(1) == 0, "a changed prize to be drawn once");

        ((RenderTexture)image.texture).created = false;
        Require(Frames(1) > 0 && ((RenderTexture)image.texture).created, "lost targets to be made again");
        view.preset = new TextAsset { bytes = File.ReadAllBytes(arguments[2]) };
        foreach (int choices in new[] { 0, 1, 2, 3 })
        {
            view.Player.SetSetting("look.surface", choices % 2);
            view.Player.SetSetting("camera.view", choices / 2);
            Require(Frames(10) > 10, "water");
        }
        PlayPulls(File.ReadAllBytes(arguments[3]), new Won(File.ReadAllBytes(arguments[4])));
        Send("OnDestroy");
        Require(Living.Single() == view.prizeTextures[0], "all that it made to be destroyed");
    }
}
