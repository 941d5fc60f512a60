"""What the checks of banners share."""
import json
import subprocess

from support import PROGRAM, ROOT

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


def pull_options(ids, seed):
    return [*(word for each in ids for word in ("--prize", each)), "--pull", seed]


def verify(receipt, banner=BANNER):
    return subprocess.run([PROGRAM, "verify", banner, receipt], capture_output=True, text=True, check=False)
