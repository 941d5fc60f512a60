"""The element in Firefox and WebKitGTK. Their pages report to a server of the test's own, and the screen is photographed."""
import http.server
import json
import os
import queue
import shutil
import signal
import subprocess
import threading
import time
import unittest
from pathlib import Path

from npm.project import site_folder
from parity import LIMIT, LOOKS, SCENES, check_parity, mean_difference, picture_file
from screen import on_screen
from support import TICKS, run, scratch

# The magenta frame shows where the page lies in the browser's window.
PAGE = """<!DOCTYPE html><body style="margin: 0"><script type="module">
const tell = (news) => fetch('/', {method: 'POST', body: JSON.stringify(news)});
addEventListener('unhandledrejection', ({reason}) => tell({error: String(reason)}));
await import(%s);
document.documentElement.style.cssText = 'background: magenta; padding: 20px';
for (const {name, size, pull} of %s) {
  document.body.replaceChildren();
  document.body.style.width = size[0] + 'px';
  await begin('element', '/' + name + '.json', ...size);
  const hash = await playTo('/gesture.json', %d, pull);
  for (const look of %s) {
    await show(...look);
    await new Promise((done) => setTimeout(done, 400));
    await tell({hash});
  }
}
</script>"""
FIREFOX_SETTINGS = {"webgl.force-enabled": True, "browser.aboutwelcome.enabled": False, "datareporting.policy.dataSubmissionEnabled": False,
                    "termsofuse.bypassNotification": True, "browser.shell.checkDefaultBrowser": False,
                    # It can then find no other host.
                    "network.dns.disabled": True}


class OtherBrowsers(unittest.TestCase):
    def setUp(self):
        self.folder = scratch(self.addCleanup)
        self.news, self.photographed = queue.Queue(), queue.Queue()

    def serve_page(self):
        files = site_folder()
        script = "/" + str(next(files.glob("assets/stage-*.js")).relative_to(files))
        scenes = [{"name": scene.name, "size": scene.size, "pull": scene.pull} for scene in SCENES]
        (files / "other.html").write_text(PAGE % (json.dumps(script), json.dumps(scenes), TICKS, json.dumps(LOOKS)))
        test = self

        class Handler(http.server.SimpleHTTPRequestHandler):
            def __init__(self, *arguments):
                super().__init__(*arguments, directory=files)

            def do_POST(self):
                test.news.put(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
                test.photographed.get()
                self.send_response(204)
                self.end_headers()

            def log_message(self, *_):
                pass

        server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        self.addCleanup(server.server_close)
        self.addCleanup(server.shutdown)
        return f"http://127.0.0.1:{server.server_port}/other.html"

    def photograph(self, file, size):
        screen = self.folder / "screen.png"
        run("import", "-window", "root", screen, env=on_screen())
        frame = run("convert", screen, "-fill", "black", "+opaque", "magenta", "-bordercolor", "black", "-border", 1, "-format", "%@", "info:")
        left, top = (int(number) + 19 for number in frame.split("+")[1:])
        run("convert", screen, "-crop", f"{size[0]}x{size[1]}+{left}+{top}", "+repage", file)

    def photograph_when_shown(self, file, scene, over):
        """A busy browser shows a frame some time after the page has drawn it."""
        for _ in range(20):
            self.photograph(file, scene.size)
            if mean_difference(file, scene.reference(over)) <= LIMIT:
                return
            time.sleep(0.5)

    def check(self, engine, *command, **environment):
        browser = subprocess.Popen([*command, self.serve_page()], env={**on_screen(), **environment}, stdout=subprocess.DEVNULL,
                                   stderr=subprocess.DEVNULL, start_new_session=True)
        self.addCleanup(browser.wait)
        self.addCleanup(os.killpg, browser.pid, signal.SIGKILL)
        hashes = {}
        for scene in SCENES:
            for backdrop, behind in LOOKS:
                news = self.news.get(timeout=300)
                self.assertNotIn("error", news)
                hashes[scene] = news["hash"]
                self.photograph_when_shown(picture_file(engine, scene, backdrop, behind), scene, None if backdrop else behind)
                self.photographed.put(None)
        check_parity(self, engine, hashes)

    def test_firefox(self):
        (self.folder / "user.js").write_text("".join(f"user_pref({json.dumps(key)}, {json.dumps(value)});\n" for key, value in FIREFOX_SETTINGS.items()))
        self.check("Firefox", shutil.which("firefox-esr"), "--profile", self.folder, "--no-remote", "--width", "900", "--height", "700")

    def test_webkit(self):
        # Its sandbox needs namespaces that a container lacks. The signals of its compiler threads corrupt the stack of its own
        # x86-64 code: see docs/platforms.md.
        self.check("WebKitGTK", next(Path("/usr/lib").glob("*/webkit*/MiniBrowser")), WEBKIT_DISABLE_SANDBOX_THIS_IS_DANGEROUS="1",
                   JSC_useConcurrentJIT="0")
