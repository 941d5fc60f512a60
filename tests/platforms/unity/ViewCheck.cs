// usage: RESOURCES SAND WATER. Plays both through the view and the real library, on stand-ins for Unity.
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
        Send("OnDestroy");
        Require(Living.Single() == view.prizeTextures[0], "all that it made to be destroyed");
    }
}
