"""What the checks of banners share."""
import json
import subprocess

from support import GESTURE, PROGRAM, ROOT, TICKS, native

BANNER = ROOT / "presets/library/treasures/banner.json"
SEED = 4000000007  # Past what a signed word holds.

# Notes what reaches the browser's audio and its motor.
SPIES = """window.heard = []; window.felt = [];
  navigator.vibrate = pattern => felt.push(pattern);
  for (const name of ['start', 'stop']) {
    const real = AudioBufferSourceNode.prototype[name];
    AudioBufferSourceNode.prototype[name] = function(...values) {
      if (name === 'start') heard.push(this);
      this.stopped = name === 'stop';
      real.apply(this, values);
    };
  }
  {
    const {connect} = AudioNode.prototype;
    AudioNode.prototype.connect = function(to, ...rest) { return connect.call(this, (this.to = to), ...rest); };
  }"""


def pool():
    return json.loads(BANNER.read_text())["banner"]["pool"]


def rarest():
    rarity = json.loads(BANNER.read_text())["banner"]["rarities"][-1]["name"]
    return next(listed for listed in pool() if listed["rarity"] == rarity)


def rarest_file():
    return BANNER.parent / rarest()["file"]


def pull_options(ids, seed):
    return [*(word for each in ids for word in ("--prize", each)), "--pull", seed]


def verify(receipt, banner=BANNER):
    return subprocess.run([PROGRAM, "verify", banner, receipt], capture_output=True, text=True, check=False)


def verified(test, receipt):
    done = verify(receipt)
    test.assertEqual(done.returncode, 0, done.stderr)
    return json.loads(done.stdout)


def check_pull(test, found_hash, receipt):
    """For an engine that has pulled the rarest prize with SEED, and played the conformance gesture."""
    expected = native(BANNER, GESTURE, TICKS, tuple(pull_options([rarest()["id"]], SEED)))["hash"]
    test.assertEqual((found_hash, verified(test, receipt)["hash"]), (expected, expected))
