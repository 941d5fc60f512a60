package dev.sandsweep.sample;

import java.nio.charset.StandardCharsets;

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

  static {
    System.loadLibrary("sandsweep_jni");
  }

  private long handle;
  private int[] viewport = {0, 0, 1, 1};
  private int quality = MEDIUM;
  private float renderScale = 1;

  public Player(byte[] preset) {
    handle = create(preset);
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

  public long stateHash() {
    return stateHash(handle);
  }

  /** Called from C. */
  private static void fail(byte[] cause) {
    throw new IllegalStateException(new String(cause, StandardCharsets.UTF_8));
  }

  private static native long create(byte[] preset);
  private static native void destroy(long handle);
  private static native void recoverGl(long handle);
  private static native void touch(long handle, double seconds, int id, int phase, double x, double y, double aspect);
  private static native void cancelTouches(long handle, double seconds);
  private static native void setTool(long handle, double seconds, int tool);
  private static native void queueGesture(long handle, byte[] gesture);
  private static native void advance(long handle, double seconds);
  private static native boolean needsDraw(long handle, int[] viewport, int quality, float renderScale);
  private static native boolean draw(long handle, int[] viewport, int quality, float renderScale);
  private static native double aspect(long handle);
  private static native String pollEvent(long handle);
  private static native Notice pollNotice(long handle);
  private static native long stateHash(long handle);
}
