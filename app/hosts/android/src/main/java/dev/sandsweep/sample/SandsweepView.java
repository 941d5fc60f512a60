package dev.sandsweep.sample;

import android.content.Context;
import android.opengl.GLES30;
import android.opengl.GLSurfaceView;
import android.os.SystemClock;
import android.util.Log;
import android.view.Choreographer;
import android.view.MotionEvent;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javax.microedition.khronos.egl.EGLConfig;
import javax.microedition.khronos.opengles.GL10;

/** Plays a preset or a banner, as large as fits. The fields belong to the GL thread. */
public final class SandsweepView extends GLSurfaceView implements GLSurfaceView.Renderer, Choreographer.FrameCallback {
  private final byte[] preset;
  private final Consumer<String> onEvent;
  private final Motor motor;
  private final AtomicBoolean advancing = new AtomicBoolean();
  private Player player;
  private Integer nextTool;
  private Runnable nextPull;
  private Consumer<Player.Cue> onCue = cue -> {};
  private int quality = Player.MEDIUM;
  private float renderScale = 1;
  private long startMillis, frameMillis;
  private int left, top, width = 1, height = 1;

  /** {@code onEvent} runs on the main thread. */
  public SandsweepView(Context context, byte[] preset, Consumer<String> onEvent) {
    super(context);
    this.preset = preset;
    this.onEvent = onEvent;
    motor = new Motor(context);
    setEGLContextClientVersion(3);
    setPreserveEGLContextOnPause(true);
    setRenderer(this);
    setRenderMode(RENDERMODE_WHEN_DIRTY);
  }

  /** As {@link Player#setQuality}, from any thread. */
  public void setQuality(int quality, float renderScale) {
    queueEvent(() -> {
      this.quality = quality;
      this.renderScale = renderScale;
    });
  }

  /** Such as {@link Player#PICK}, from any thread. */
  public void setTool(int tool) {
    queueEvent(() -> nextTool = tool);
  }

  /** As {@link Player#pull}, from any thread. A refusal is logged, and comes as the event "refused". */
  public void pull(int seed, Player.Won... prizes) {
    queueEvent(() -> nextPull = () -> {
      try {
        player.pull(seed, prizes);
        startMillis = frameMillis;
      } catch (IllegalStateException refusal) {
        Log.e("Sandsweep", refusal.getMessage());
        post(() -> onEvent.accept("refused"));
      }
    });
  }

  /** For a game's sounds. The listener runs on the GL thread. The view plays the pulses itself. */
  public void setOnCue(Consumer<Player.Cue> listener) {
    queueEvent(() -> onCue = listener);
  }

  /** Gives {@link Player#receipt} on the main thread, unless the view has not been shown. */
  public void askForReceipt(Consumer<String> listener) {
    queueEvent(() -> {
      if (player == null) return;
      String receipt = player.receipt();
      post(() -> listener.accept(receipt));
    });
  }

  @Override
  public void onSurfaceCreated(GL10 unused, EGLConfig config) {
    if (player != null) {
      player.recoverGl();
      return;
    }
    player = new Player(preset, true);
    player.pollCue();  // The first call starts them.
    startMillis = frameMillis = SystemClock.uptimeMillis();
  }

  @Override
  public void onSurfaceChanged(GL10 unused, int surfaceWidth, int surfaceHeight) {
    width = (int) Math.min(surfaceWidth, surfaceHeight * player.aspect());
    height = (int) (width / player.aspect());
    left = (surfaceWidth - width) / 2;
    top = (surfaceHeight - height) / 2;
    player.setViewport(left, surfaceHeight - top - height, width, height);
  }

  @Override
  public void onDrawFrame(GL10 unused) {
    GLES30.glBindFramebuffer(GLES30.GL_FRAMEBUFFER, 0);
    GLES30.glClear(GLES30.GL_COLOR_BUFFER_BIT);
    player.draw();
  }

  // Every frame advances, but only one that changes the picture is drawn.
  @Override
  public void doFrame(long nanos) {
    Choreographer.getInstance().postFrameCallback(this);
    if (!advancing.getAndSet(true)) queueEvent(this::advance);
  }

  private void advance() {
    advancing.set(false);
    if (player == null) return;
    frameMillis = SystemClock.uptimeMillis();
    if (nextPull != null) nextPull.run();
    nextPull = null;
    if (nextTool != null) player.setTool(seconds(frameMillis), nextTool);
    nextTool = null;
    player.advance(seconds(frameMillis));
    player.setQuality(quality, renderScale);
    if (player.needsDraw()) requestRender();
    for (String name = player.pollEvent(); name != null; name = player.pollEvent()) {
      String fired = name;
      post(() -> onEvent.accept(fired));
    }
    for (Player.Cue cue = player.pollCue(); cue != null; cue = player.pollCue()) {
      if (cue.name.equals("pulse")) motor.pulse(cue.strength, cue.seconds);
      onCue.accept(cue);
    }
    for (Player.Notice notice = player.pollNotice(); notice != null; notice = player.pollNotice()) {
      Log.i("Sandsweep", notice.cause);
    }
  }

  @Override
  public void onResume() {
    super.onResume();
    Choreographer.getInstance().postFrameCallback(this);
  }

  @Override
  public void onPause() {
    Choreographer.getInstance().removeFrameCallback(this);
    cancelTouches(SystemClock.uptimeMillis());
    super.onPause();
  }

  @Override
  public boolean onTouchEvent(MotionEvent event) {
    switch (event.getActionMasked()) {
      case MotionEvent.ACTION_DOWN:
        // It is the only finger, and Android does not promise that the last gesture ended.
        cancelTouches(event.getEventTime());
        send(event, event.getActionIndex(), Player.DOWN);
        return true;
      case MotionEvent.ACTION_POINTER_DOWN:
        send(event, event.getActionIndex(), Player.DOWN);
        return true;
      case MotionEvent.ACTION_UP:
      case MotionEvent.ACTION_POINTER_UP:
        send(event, event.getActionIndex(), Player.UP);
        return true;
      case MotionEvent.ACTION_MOVE:
        for (int finger = 0; finger < event.getPointerCount(); ++finger) {
          for (int past = 0; past < event.getHistorySize(); ++past) {
            send(event.getHistoricalEventTime(past), event.getPointerId(finger), Player.MOVE,
                event.getHistoricalX(finger, past), event.getHistoricalY(finger, past));
          }
          send(event, finger, Player.MOVE);
        }
        return true;
      case MotionEvent.ACTION_CANCEL:
        cancelTouches(event.getEventTime());
        return true;
      default:
        return false;
    }
  }

  @Override
  protected void onDetachedFromWindow() {
    // This waits for the GL thread to end, so the player is ours. Its GL objects went with the context.
    super.onDetachedFromWindow();
    if (player != null) player.close();
    player = null;
  }

  private void send(MotionEvent event, int finger, int phase) {
    send(event.getEventTime(), event.getPointerId(finger), phase, event.getX(finger), event.getY(finger));
  }

  private void send(long millis, int id, int phase, float x, float y) {
    queueEvent(() -> {
      if (player != null) player.touch(seconds(millis), id, phase, (x - left) / width, (y - top) / height);
    });
  }

  private void cancelTouches(long millis) {
    queueEvent(() -> {
      if (player != null) player.cancelTouches(seconds(millis));
    });
  }

  // After hours away a touch can come before the first frame, and the player would refuse its time.
  private double seconds(long millis) {
    return Math.max(0, Math.min(millis, frameMillis + 1000) - startMillis) / 1000.0;
  }
}
