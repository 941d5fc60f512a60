import dev.sandsweep.sample.Player;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** usage: BANNER PRIZE SEED GESTURE TICKS RECEIPT. Digs a pull through the sample's JNI, writes its receipt, and prints the hash. */
public final class JniPullCheck {
  private static void expectRefusal(String cause, Runnable job) {
    try {
      job.run();
    } catch (IllegalStateException refusal) {
      JniCheck.expect(refusal.getMessage().contains(cause), cause + " in " + refusal.getMessage());
      return;
    }
    JniCheck.expect(false, "a refusal with " + cause);
  }

  public static void main(String[] arguments) throws Exception {
    System.loadLibrary("egl_context");
    JniCheck.newContext();
    byte[] file = Files.readAllBytes(Path.of(arguments[1]));
    Player.Won won = new Player.Won(file);
    int seed = Integer.parseUnsignedInt(arguments[2]);
    try (Player player = new Player(Files.readAllBytes(Path.of(arguments[0])), true)) {
      player.setViewport(0, 0, 64, 64);
      player.pull(seed, won);
      player.queueGesture(Files.readAllBytes(Path.of(arguments[3])));
      List<Player.Cue> cues = new ArrayList<>();
      boolean brushed = false;
      for (int tick = 0; tick <= Integer.parseInt(arguments[4]); ++tick) {
        player.advance(tick / 60.0);
        for (Player.Cue cue = player.pollCue(); cue != null; cue = player.pollCue()) cues.add(cue);
        Player.Loop loop = player.loop();
        brushed |= loop.level > 0.1 && loop.pitch >= 0.5 && loop.material > 0;
      }
      JniCheck.expect(player.draw() && brushed, "a picture and a loop");
      expectRefusal("\uD83C\uDFFA", () -> player.pull(seed, new Player.Won(file, "\uD83C\uDFFA", null)));
      long hash = player.stateHash();
      String receipt = player.receipt();
      Files.writeString(Path.of(arguments[5]), receipt);

      player.pull(seed - 1, won);
      expectRefusal("seed", () -> player.verify(receipt, 0));
      player.pull(seed, won);
      player.verify(receipt, 0);
      JniCheck.expect(player.stateHash() == hash, "the receipt to replay");

      Player.Won[] many = new Player.Won[11];
      Arrays.fill(many, new Player.Won(file, null, "\uD83C\uDFFA"));
      expectRefusal("10", () -> player.pull(seed, many));
      player.pull(seed, Arrays.copyOf(many, 10));
      player.skip(0);
      for (int tick = 1; tick <= 120; ++tick) {
        player.advance(tick / 60.0);
        for (Player.Cue cue = player.pollCue(); cue != null; cue = player.pollCue()) cues.add(cue);
      }
      JniCheck.expect(player.receipt().contains("\uD83C\uDFFA"), "the game's own id");
      JniCheck.expect(cues.stream().anyMatch(cue -> cue.name.equals("complete") && cue.prize >= 0 && cue.pitch >= 0.5), "a sound");
      JniCheck.expect(cues.stream().anyMatch(cue -> cue.name.equals("pulse") && cue.strength > 0 && cue.seconds > 0), "a pulse");
      System.out.printf("%016x%n", hash);
    }
  }
}
