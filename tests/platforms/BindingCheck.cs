// Plays PRESET with GESTURE for TICKS through the C# binding, checks each of its calls, and prints the hash.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using System.Runtime.InteropServices;
using System.Text;
using Sandsweep;

static class BindingCheck
{
    public static void Expect(bool holds, string what)
    {
        if (!holds) throw new Exception("expected " + what);
    }

    public static void ExpectFailure(Result result, string cause, Action job)
    {
        try { job(); }
        catch (SandsweepException error) when (error.Result == result && error.Message.Contains(cause)) { return; }
        throw new Exception("expected a failure with " + cause);
    }

    public static void Run(Player player, int from, int to, Action afterEach = null)
    {
        for (int tick = from + 1; tick <= to; ++tick)
        {
            player.Advance(tick / 60.0);
            afterEach?.Invoke();
        }
    }

    // A copy that takes only the changed rectangles must end up equal to the field.
    static void PlaySand(Player player, int ticks)
    {
        Status status = player.GetStatus();
        var copy = new short[status.Width * status.Height];
        var copied = new List<int>();
        double moved = 0;
        Run(player, 0, ticks, () =>
        {
            Field field = player.GetField();
            copied.Add(0);
            for (int i = 0; i < field.ChangedCount; ++i)
            {
                Area area = field.Changed(i);
                copied[copied.Count - 1] += area.Width * area.Height;
                for (int y = area.Top; y < area.Top + area.Height; ++y)
                    Marshal.Copy(field.Thickness + 2 * (y * field.Width + area.Left), copy, y * field.Width + area.Left, area.Width);
            }
            moved += player.GetSignals().SandMoved;
        });
        var whole = new short[copy.Length];
        Marshal.Copy(player.GetField().Thickness, whole, 0, whole.Length);
        Expect(copy.SequenceEqual(whole) && whole.Any(value => value != 0), "the rectangles to rebuild the field");
        Expect(copied[0] == copy.Length && copied[1] > 0 && copied[1] < copy.Length / 4, "everything, then only the first short move");
        Expect(moved > 0, "sand to move");
        Prize prize = player.GetPrize(0);
        Expect(prize.Picture.Width > 0 && Math.Abs(prize.Left + prize.Width / 2 - 0.5) < 0.01, "a prize in the middle");
        Expect(player.GetSetting("look.colour").All(value => value > 0 && value <= 1), "a colour");
        ExpectFailure(Result.BadArgument, "water", () => player.GetMesh());
    }

    static void PlayWater(Player player, int ticks)
    {
        Run(player, 0, ticks);
        WaterMesh mesh = player.GetMesh();
        var indices = new int[mesh.IndexCount];
        var vertices = new float[mesh.VertexCount * 6];
        Marshal.Copy(mesh.Indices, indices, 0, indices.Length);
        Marshal.Copy(mesh.Vertices, vertices, 0, vertices.Length);
        Expect(indices.Length > 0 && indices.All(index => index < mesh.VertexCount), "triangles");
        Expect(vertices.Where((_, i) => i % 6 == 2).All(z => z > -0.05 && z < mesh.TankZ + 0.05), "water in the tank");
    }

    static void CheckLiveInput(byte[] preset)
    {
        using (Player live = new Player(preset, record: true), other = new Player(preset))
        {
            ulong start = live.StateHash();
            live.SetTool(0, Tool.Trowel);
            live.Tilt(0, 0.2, 0);
            live.Touch(0, 7, Phase.Down, 0.3, 0.5);
            live.Touch(0.05, 7, Phase.Up, 0.7, 0.5, 0.8);
            Run(live, 0, 10);
            other.QueueGesture(Encoding.UTF8.GetBytes(live.GetRecording()));
            Run(other, 0, 10);
            Expect(live.StateHash() != start && other.StateHash() == live.StateHash(), "the recording to replay");
            other.Restart();
            Expect(other.StateHash() == start, "a restart");
            other.Restore(live.Save());
            other.Restore(other.SaveCompact());
            Expect(other.StateHash() == live.StateHash(), "the dig to be restored");
            if (live.GetStatus().Kind == Kind.Water) return;

            live.Skip(10 / 60.0);
            Run(live, 10, 300);
            var events = new List<DigEvent>();
            DigEvent next;
            while (live.PollEvent(out next)) events.Add(next);
            Expect(events.Select(e => (int)e.Kind).SequenceEqual(new[] { 0, 1, 2 }) && events[2].Prize == -1, "three events");
            Expect(live.PollPrizeEvent(out next) && next.Prize == 0, "the prize's events");
            Status status = live.GetStatus();
            Expect(status.Ending == Ending.Skipped && status.Tool == Tool.Trowel && status.AtRest, "a skipped dig");
        }
    }

    static void CheckFaultyInput(byte[] preset)
    {
        Func<double[], ulong> swipe = pressures =>
        {
            using (var player = new Player(preset))
            {
                for (int i = 0; i < 3; ++i) player.Touch(i / 60.0, 7, i == 0 ? Phase.Down : Phase.Move, 0.3 + 0.1 * i, 0.5, pressures[i]);
                Run(player, 0, 4);
                return player.StateHash();
            }
        };
        ulong full = swipe(new[] { 1.0, 1, 1 });
        Expect(swipe(new[] { 0.0, 0, 0 }) == full, "a screen without pressure to dig as with 1");
        Expect(swipe(new[] { 1.0, 1, 0 }) != full, "a pen to be able to ease off");

        using (var player = new Player(preset))
        {
            ExpectFailure(Result.BadArgument, "ahead", () => player.Tilt(86400, 0, 0));
            player.Touch(0, 7, Phase.Down, 0.3, 0.5);
            player.CancelTouches(0);
            for (int i = 0; i < 2; ++i) player.Touch(0.02, 7, Phase.Move, 0.4, 0.5);
            Run(player, 0, 3);
            Notice notice;
            Expect(player.PollNotice(out notice) && notice.Kind == NoticeKind.NotDown && notice.Cause.Contains("not down"), "a notice");
            Expect(notice.Tick == 1 && notice.Count == 2 && notice.Id == 7 && !player.PollNotice(out notice), "its fields");
        }
    }

    static void CheckStepsAndGroups(byte[] preset)
    {
        using (var group = new PlayerGroup())
        using (Player first = new Player(preset, group: group), second = new Player(preset, group: group, inSteps: true))
        {
            ExpectFailure(Result.BadArgument, "not made yet", () => second.Advance(0));
            while (!second.Prepare()) GC.Collect();
            Expect(second.StateHash() == first.StateHash() && second.Warnings == "", "the same dig");
            Expect(second.GetPrize(0).Picture.Rgba == first.GetPrize(0).Picture.Rgba, "one picture");
        }
    }

    static void Main(string[] arguments)
    {
        byte[] preset = File.ReadAllBytes(arguments[0]);
        int ticks = int.Parse(arguments[2]);
        var player = new Player(preset);
        player.QueueGesture(File.ReadAllBytes(arguments[1]));
        if (player.GetStatus().Kind == Kind.Sand) PlaySand(player, ticks); else PlayWater(player, ticks);
        Expect(player.GetStatus().Tick == ticks, "the tick");
        Console.WriteLine(player.StateHash().ToString("x16"));

        CheckLiveInput(preset);
        if (player.GetStatus().Kind == Kind.Sand) CheckFaultyInput(preset);
        if (player.GetStatus().Kind == Kind.Sand) CheckStepsAndGroups(preset);
        ExpectFailure(Result.Malformed, "沙", () => new Player(Encoding.UTF8.GetBytes("{\"version\": 1, \"kind\": \"沙\"}")));
        ExpectFailure(Result.BadArgument, "finite", () => player.Advance(double.NaN));
        player.Dispose();
        try { player.Advance(0); } catch (ObjectDisposedException) { return; }
        throw new Exception("expected a disposed player to refuse");
    }
}
