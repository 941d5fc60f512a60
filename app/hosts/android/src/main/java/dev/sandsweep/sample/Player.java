package dev.sandsweep.sample;

import java.nio.charset.StandardCharsets;
import java.util.Objects;

/** A player of sandsweep.h. Use it only on the thread of its GL context. A failed call throws its cause. */
public final class Player implements AutoCloseable {
  public static final int DOWN = 0;
  public static final int MOVE = 1;
  public static final int UP = 2;
  public static final int CANCEL = 3;
  public static final int SOFT_BRUSH = 0;
  public static final int FINGER = 1;
  public static final int TROWEL = 2;
  public static final int PICK = 3;
  public static final int BLOWER = 4;
  public static final int LOW = 1;
  public static final int MEDIUM = 2;
  public static final int HIGH = 3;

  /** Why input was dropped or repaired. sandsweep.h describes the fields, and numbers the kinds. */
  public static final class Notice {
    public final long tick;
    public final int kind, count, id;
    public final String cause;

    private Notice(long tick, int kind, int count, int id, String cause) {
      this.tick = tick;
      this.kind = kind;
      this.count = count;
      this.id = id;
      this.cause = cause;
    }
  }

  /** A sound to play once, or a pulse of the motor. sandsweep.h describes the fields. */
  public static final class Cue {
    public final long tick;
    public final int prize;
    public final double strength, pitch, seconds;
    public final String name;

    private Cue(long tick, int prize, double strength, double pitch, double seconds, String name) {
      this.tick = tick;
      this.prize = prize;
      this.strength = strength;
      this.pitch = pitch;
      this.seconds = seconds;
      this.name = name;
    }
  }

  /** How a brushing loop should sound now. The material is the stratum under the tool, from 1. */
  public static final class Loop {
    public final double level, pitch;
    public final int material;

    private Loop(double level, double pitch, int material) {
      this.level = level;
      this.pitch = pitch;
      this.material = material;
    }
  }

  /** A prize that the game's server has granted. */
  public static final class Won {
    private final byte[] file;
    private final String rarity, id;

    /** From its file in the banner's export. */
    public Won(byte[] file) {
      this(file, null, null);
    }

    public Won(byte[] png, String rarity, String id) {
      this.file = Objects.requireNonNull(png);
      this.rarity = rarity;
      this.id = id;
    }
  }

  static {
    System.loadLibrary("sandsweep_jni");
  }

  private long handle;
  private int[] viewport = {0, 0, 1, 1};
  private int quality = MEDIUM;
  private float renderScale = 1;

  public Player(byte[] preset) {
    this(preset, false);
  }

  /** {@code record} keeps the input, for {@link #receipt}. */
  public Player(byte[] preset, boolean record) {
    handle = create(preset, record);
  }

  @Override
  public void close() {
    destroy(handle);
    handle = 0;
  }

  /** Carries the dig over to a new context. */
  public void recoverGl() {
    recoverGl(handle);
  }

  /** Buries from one to ten prizes in a banner's pile, and starts the dig and its clock afresh. The seed is unsigned. */
  public void pull(int seed, Won... prizes) {
    byte[][] parts = new byte[3 * prizes.length][];
    for (int i = 0; i < prizes.length; ++i) {
      parts[3 * i] = prizes[i].file;
      parts[3 * i + 1] = forC(prizes[i].rarity);
      parts[3 * i + 2] = forC(prizes[i].id);
    }
    pull(handle, parts, seed);
  }

  /** The position runs from 0 to 1 across a viewport of the shape that {@link #aspect} gives. */
  public void touch(double seconds, int id, int phase, double x, double y) {
    touch(handle, seconds, id, phase, x, y, aspect());
  }

  public void cancelTouches(double seconds) {
    cancelTouches(handle, seconds);
  }

  public void setTool(double seconds, int tool) {
    setTool(handle, seconds, tool);
  }

  public void skip(double seconds) {
    skip(handle, seconds);
  }

  public void queueGesture(byte[] gesture) {
    queueGesture(handle, gesture);
  }

  /** Where it draws on the window, as for glViewport. */
  public void setViewport(int x, int y, int width, int height) {
    viewport = new int[] {x, y, width, height};
  }

  /** {@code renderScale} runs from 0.25 to 1. */
  public void setQuality(int quality, float renderScale) {
    this.quality = quality;
    this.renderScale = renderScale;
  }

  public void advance(double seconds) {
    advance(handle, seconds);
  }

  /** False if the last picture is still right. */
  public boolean needsDraw() {
    return needsDraw(handle, viewport, quality, renderScale);
  }

  /** It leaves GL's state changed. False if it failed because the context is lost. */
  public boolean draw() {
    return draw(handle, viewport, quality, renderScale);
  }

  /** The canvas's width over its height. */
  public double aspect() {
    return aspect(handle);
  }

  /** "glimpse", "recognised", "complete" or null. */
  public String pollEvent() {
    return pollEvent(handle);
  }

  /** Null if there is none. */
  public Notice pollNotice() {
    return pollNotice(handle);
  }

  /** Null if there is none. They are worked out only from the first call on. */
  public Cue pollCue() {
    return pollCue(handle);
  }

  public Loop loop() {
    return loop(handle);
  }

  /** All that a server needs to replay the dig so far, as JSON. */
  public String receipt() {
    return new String(receipt(handle), StandardCharsets.UTF_8);
  }

  /** Replays it in place of the dig, within {@code mostTicks} or with 0 the default. It throws the first thing that differs. */
  public void verify(String receipt, long mostTicks) {
    verify(handle, receipt.getBytes(StandardCharsets.UTF_8), mostTicks);
  }

  public long stateHash() {
    return stateHash(handle);
  }

  private static byte[] forC(String text) {
    return text == null ? null : (text + '\0').getBytes(StandardCharsets.UTF_8);
  }

  /** Called from C. */
  private static void fail(byte[] cause) {
    throw new IllegalStateException(new String(cause, StandardCharsets.UTF_8));
  }

  private static native long create(byte[] preset, boolean record);
  private static native void destroy(long handle);
  private static native void recoverGl(long handle);
  private static native void pull(long handle, byte[][] parts, int seed);
  private static native void touch(long handle, double seconds, int id, int phase, double x, double y, double aspect);
  private static native void cancelTouches(long handle, double seconds);
  private static native void setTool(long handle, double seconds, int tool);
  private static native void skip(long handle, double seconds);
  private static native void queueGesture(long handle, byte[] gesture);
  private static native void advance(long handle, double seconds);
  private static native boolean needsDraw(long handle, int[] viewport, int quality, float renderScale);
  private static native boolean draw(long handle, int[] viewport, int quality, float renderScale);
  private static native double aspect(long handle);
  private static native String pollEvent(long handle);
  private static native Notice pollNotice(long handle);
  private static native Cue pollCue(long handle);
  private static native Loop loop(long handle);
  private static native byte[] receipt(long handle);
  private static native void verify(long handle, byte[] receipt, long mostTicks);
  private static native long stateHash(long handle);
}
