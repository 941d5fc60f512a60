package dev.sandsweep.sample;

import android.app.Activity;
import android.os.Bundle;
import android.widget.Toast;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

public final class MainActivity extends Activity {
  private SandsweepView view;

  @Override
  protected void onCreate(Bundle saved) {
    super.onCreate(saved);
    view = new SandsweepView(this, asset("relic.json"), event -> Toast.makeText(this, event, Toast.LENGTH_SHORT).show());
    setContentView(view);
  }

  @Override
  protected void onPause() {
    super.onPause();
    view.onPause();
  }

  @Override
  protected void onResume() {
    super.onResume();
    view.onResume();
  }

  private byte[] asset(String name) {
    try (InputStream in = getAssets().open(name)) {
      ByteArrayOutputStream out = new ByteArrayOutputStream();
      byte[] block = new byte[65536];
      for (int count = in.read(block); count >= 0; count = in.read(block)) out.write(block, 0, count);
      return out.toByteArray();
    } catch (IOException error) {
      throw new UncheckedIOException(error);
    }
  }
}
