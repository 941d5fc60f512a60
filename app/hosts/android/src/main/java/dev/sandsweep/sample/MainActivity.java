package dev.sandsweep.sample;

import android.app.Activity;
import android.os.Bundle;
import android.util.Log;
import android.widget.Button;
import android.widget.LinearLayout;
import android.widget.Toast;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Random;
import org.json.JSONArray;
import org.json.JSONException;
import org.json.JSONObject;

/** Digs one pull of the shipped banner after another. */
public final class MainActivity extends Activity {
  private static final String FOLDER = "treasures/";

  private final Random random = new Random();
  private SandsweepView view;
  private JSONArray pool;
  private JSONObject won;

  @Override
  protected void onCreate(Bundle saved) {
    super.onCreate(saved);
    byte[] banner = asset(FOLDER + "banner.json");
    try {
      pool = new JSONObject(new String(banner, StandardCharsets.UTF_8)).getJSONObject("banner").getJSONArray("pool");
    } catch (JSONException error) {
      throw new IllegalStateException(error);
    }
    view = new SandsweepView(this, banner, this::onEvent);
    Button next = new Button(this);
    next.setText("Next pull");
    next.setOnClickListener(button -> pull());
    LinearLayout rows = new LinearLayout(this);
    rows.setOrientation(LinearLayout.VERTICAL);
    rows.addView(view, new LinearLayout.LayoutParams(LinearLayout.LayoutParams.MATCH_PARENT, 0, 1));
    rows.addView(next);
    setContentView(rows);
    pull();
  }

  // In a game, the server picks the prize and the seed, and is sent the receipt.
  private void pull() {
    won = pool.optJSONObject(random.nextInt(pool.length()));
    view.pull(random.nextInt(), new Player.Won(asset(FOLDER + won.optString("file"))));
  }

  private void onEvent(String event) {
    if (!event.equals("complete")) return;
    Toast.makeText(this, won.optString("id") + " (" + won.optString("rarity") + ")", Toast.LENGTH_SHORT).show();
    view.askForReceipt(receipt -> Log.i("Sandsweep", receipt));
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
