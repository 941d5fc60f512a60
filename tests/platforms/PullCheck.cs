// usage: BANNER PRIZE SEED GESTURE TICKS RECEIPT. Digs a pull through the C# binding, writes its receipt, and prints the hash.
using System;
using System.Collections.Generic;
using System.IO;
using System.Linq;
using Sandsweep;
using static BindingCheck;

static class PullCheck
{
    static List<Cue> Hear(Player player, int from, int to, Action afterEach = null)
    {
        var cues = new List<Cue>();
        Run(player, from, to, () =>
        {
            Cue cue;
            while (player.PollCue(out cue)) cues.Add(cue);
            afterEach?.Invoke();
        });
        return cues;
    }

    static void Main(string[] arguments)
    {
        byte[] banner = File.ReadAllBytes(arguments[0]);
        var won = new Won(File.ReadAllBytes(arguments[1]));
        uint seed = uint.Parse(arguments[2]);
        int ticks = int.Parse(arguments[4]);
        using (Player player = new Player(banner, record: true), server = new Player(banner))
        {
            player.Pull(seed, won);
            player.QueueGesture(File.ReadAllBytes(arguments[3]));
            var loops = new List<Signals>();
            Hear(player, 0, ticks, () => loops.Add(player.GetSignals()));
            Expect(loops.Any(now => now.LoopLevel > 0.1 && now.Material > 0), "the loop to sound");
            Expect(loops.All(now => now.LoopLevel <= 1 && now.LoopPitch >= 0.5 && now.LoopPitch <= 2), "the loop to be in range");
            ExpectFailure(Result.Malformed, "沙", () => player.Pull(seed, new Won(won.File, "沙")));
            ExpectFailure(Result.BadArgument, "10", () => player.Pull(seed));
            string receipt = player.GetReceipt();
            File.WriteAllText(arguments[5], receipt);
            Console.WriteLine(player.StateHash().ToString("x16"));

            server.Pull(seed - 1, won);
            ExpectFailure(Result.Differs, "seed", () => server.Verify(receipt));
            server.Pull(seed, won);
            server.Verify(receipt);
            Expect(server.StateHash() == player.StateHash(), "the receipt to replay");

            player.Pull(seed, Enumerable.Range(0, 10).Select(index => new Won(won.File, id: "沙" + index)).ToArray());
            player.Skip(0);
            List<Cue> cues = Hear(player, 0, 120);
            Expect(player.GetStatus().PrizeCount == 10 && player.GetReceipt().Contains("沙9"), "ten prizes with their own ids");
            Expect(cues.Any(cue => cue.Kind == CueKind.Complete && cue.Prize >= 0 && cue.Strength > 0 && cue.Pitch >= 0.5), "a sound");
            Expect(cues.Any(cue => cue.Kind == CueKind.Pulse && cue.Seconds > 0 && cue.Seconds < 1), "a pulse");
        }
    }
}
