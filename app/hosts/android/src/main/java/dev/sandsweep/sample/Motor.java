package dev.sandsweep.sample;

import android.content.Context;
import android.os.Build;
import android.os.VibrationEffect;
import android.os.Vibrator;

/** Plays a dig's pulses. It needs the VIBRATE permission. */
final class Motor {
  private final Vibrator vibrator;

  Motor(Context context) {
    vibrator = context.getSystemService(Vibrator.class);
  }

  @SuppressWarnings("deprecation")
  void pulse(double strength, double seconds) {
    if (vibrator == null) return;
    // Android refuses a length or an amplitude of 0.
    long millis = Math.max(1, Math.round(seconds * 1000));
    if (Build.VERSION.SDK_INT < Build.VERSION_CODES.O) vibrator.vibrate(millis);
    else vibrator.vibrate(VibrationEffect.createOneShot(millis, (int) Math.max(1, Math.round(strength * 255))));
  }
}
