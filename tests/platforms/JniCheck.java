import dev.sandsweep.sample.Player;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Plays PRESET with GESTURE for TICKS through the Android sample's JNI, losing the context halfway. Then tries tools on SAND. */
public final class JniCheck {
  /** Stands in for GLSurfaceView: drops the thread's context, if any, and makes a new one current. */
  static native void newContext();

  static void expect(boolean holds, String what) {
    if (!holds) throw new AssertionError("expected " + what);
  }

  private static boolean frame(Player player, double seconds) {
    player.advance(seconds);
    return !player.needsDraw() || player.draw();
  }

  public static void main(String[] arguments) throws Exception {
    System.loadLibrary("egl_context");
    newContext();
    int ticks = Integer.parseInt(arguments[2]);
    try (Player player = new Player(Files.readAllBytes(Path.of(arguments[0])))) {
      player.setViewport(0, 0, 64, 64);
      player.queueGesture(Files.readAllBytes(Path.of(arguments[1])));
      for (int tick = 1; tick <= ticks; ++tick) {
        expect(frame(player, tick / 60.0), "a frame");
        if (tick != ticks / 2) continue;
        newContext();
        player.recoverGl();
      }
      expect(!player.needsDraw(), "the picture to be up to date");
      player.setQuality(Player.LOW, 0.5f);
      expect(player.needsDraw() && player.draw(), "another quality to be drawn");
      long hash = player.stateHash();
      System.out.printf("%016x %s%n", hash, player.pollEvent());

      player.touch(ticks / 60.0, 9, Player.DOWN, 0.5, 0.3);
      player.touch(ticks / 60.0, 9, Player.UP, 0.5, 0.7);
      expect(frame(player, (ticks + 1) / 60.0) && player.stateHash() != hash, "a touch to be taken");

      player.touch((ticks + 1) / 60.0, 8, Player.DOWN, 0.5, 0.3);
      player.cancelTouches((ticks + 1) / 60.0);
      player.touch((ticks + 1) / 60.0, 8, Player.MOVE, 0.5, 0.7);
      frame(player, (ticks + 2) / 60.0);
      Player.Notice notice = player.pollNotice();
      expect(notice.cause.contains("not down") && notice.kind == 0 && notice.count == 1, "a notice");
      expect(notice.id == 8 && notice.tick == ticks + 1 && player.pollNotice() == null, "its finger and tick");
    }
    long[] hashes = new long[2];
    for (int index = 0; index < 2; ++index) {
      try (Player player = new Player(Files.readAllBytes(Path.of(arguments[3])))) {
        player.setTool(0, index == 0 ? Player.SOFT_BRUSH : Player.BLOWER);
        player.touch(0, 0, Player.DOWN, 0.5, 0.5);
        player.advance(0.1);
        hashes[index] = player.stateHash();
      }
    }
    expect(hashes[0] != hashes[1], "the tool to be taken");
    try {
      new Player("{\"version\": 1, \"kind\": \"\uD83C\uDFFA\"}".getBytes(StandardCharsets.UTF_8));
      expect(false, "a refusal");
    } catch (IllegalStateException error) {
      expect(error.getMessage().contains("\uD83C\uDFFA"), "the cause");
    }
  }
}
