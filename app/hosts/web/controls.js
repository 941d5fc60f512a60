'use strict';

const CHINESE = {
  'Glimpse': '初见', 'Recognised': '辨认', 'Complete': '完成', 'Brush': '软刷', 'Finger': '手指', 'Trowel': '铲子',
  'Restart': '重来', 'Skip': '跳过', 'Tilt': '倾斜', 'Save gesture': '保存手势', 'Loading…': '正在加载…',
  'Brush the sand away': '用手指扫开沙子', 'Stir the water': '用手指搅动水面', 'Swipes': '滑动次数', 'left': '剩余',
  'Saved at tick': '已保存，时刻', 'hash': '哈希', 'Waiting for the graphics to come back…': '正在等待图形恢复…',
  'This browser has no WebGL 2.': '此浏览器不支持 WebGL 2。', 'This page cannot play:': '此页面无法播放：',
  'No tilt sensor answered. Phones need https for it.': '倾斜传感器没有响应。手机需要通过 https 打开页面。',
};
const chinese = navigator.language.startsWith('zh');
const tr = (english) => (chinese && CHINESE[english]) || english;
const element = (id) => document.getElementById(id);
const secondsText = (seconds) => `${seconds.toFixed(1)} s`;

const TICKS_PER_SECOND = 60;
const canvas = element('canvas');
const water = document.body.dataset.kind === 'water';

// The time that the runtime sees. It stands still while the page sleeps, and slows down when the device cannot
// keep up, so that touches never queue behind a backlog.
class Clock {
  static LONGEST_FRAME = 0.1;
  seconds = 0;
  lastFrame = null;

  at(timeStamp) {
    const since = this.lastFrame === null ? 0 : (timeStamp - this.lastFrame) / 1000;
    return this.seconds + Math.min(Math.max(since, 0), Clock.LONGEST_FRAME);
  }

  beginFrame(timeStamp) {
    this.seconds = this.at(timeStamp);
    this.lastFrame = timeStamp;
  }

  waitFor(tick) { this.seconds = Math.min(this.seconds, (tick + 2) / TICKS_PER_SECOND); }
  sleep() { this.lastFrame = null; }
}

// Runs the player's frames, and shows its progress.
class Session {
  static SECONDS_BEFORE_SLEEP = 1;
  fingers = new Set();
  frameRequested = false;

  constructor(player) {
    this.player = player;
    this.reset();
  }

  reset() {
    this.clock = new Clock();
    this.fingers.clear();
    this.started = water;  // Sand waits for the first input, so that a recording starts with it.
    this.awakeUntil = 0;
    this.swipes = 0;
    for (const name of Player.EVENTS) this.showEvent(name, null);
    showHint(tr(water ? 'Stir the water' : 'Brush the sand away'));
    showNote('');
    this.requestFrame();
  }

  // Gives `send` the time of an input.
  input(timeStamp, send) {
    const seconds = this.clock.at(timeStamp);
    this.guard(() => send(seconds));
    this.started = true;
    this.awakeUntil = seconds + Session.SECONDS_BEFORE_SLEEP;
    this.requestFrame();
  }

  touch(id, phase, pointer) {
    if (phase === 'down') {
      this.fingers.add(id);
      ++this.swipes;
      showHint('');
    }
    if (!this.fingers.has(id)) return;
    if (phase === 'up' || phase === 'cancel') this.fingers.delete(id);
    const box = canvas.getBoundingClientRect();
    const x = (pointer.clientX - box.left) / box.width;
    const y = (pointer.clientY - box.top) / box.height;
    // Screens and mice report a made-up pressure.
    const pressure = pointer.pointerType === 'pen' ? pointer.pressure : 1;
    this.input(pointer.timeStamp, (seconds) => this.player.touch(seconds, id, phase, x, y, pressure));
  }

  // While the context is lost every call may fail, and that is not an error.
  guard(job) {
    try {
      job();
    } catch (error) {
      if (!this.player.gl.isContextLost()) showFailure(error);
    }
  }

  requestFrame() {
    if (this.frameRequested) return;
    this.frameRequested = true;
    requestAnimationFrame((timeStamp) => {
      this.frameRequested = false;
      this.guard(() => this.frame(timeStamp));
      if (!this.frameRequested) this.clock.sleep();
    });
  }

  frame(timeStamp) {
    if (this.player.gl.isContextLost()) return;
    this.clock.beginFrame(timeStamp);
    this.player.advance(this.clock.seconds);
    this.player.draw();
    const status = this.player.status();
    this.clock.waitFor(status.tick);
    this.showStatus(status);
    if (!status.atRest) this.awakeUntil = Math.max(this.awakeUntil, this.clock.seconds + 0.25);
    const countingDown = status.secondsLeft > 0 && !status.ended;
    if (this.started && (this.fingers.size > 0 || countingDown || this.clock.seconds < this.awakeUntil)) {
      this.requestFrame();
    }
  }

  showStatus(status) {
    const time = status.secondsLeft >= 0 ? `${secondsText(status.secondsLeft)} ${tr('left')}`
                                         : secondsText(status.tick / TICKS_PER_SECOND);
    element('count').textContent = `${tr('Swipes')} ${this.swipes} · ${time}`;
    element('percent').textContent = `${Math.floor(status.progress * 100)}%`;
    element('progress').value = status.progress;
    for (const button of element('tools').children) {
      button.setAttribute('aria-pressed', Number(button.value) === status.tool);
    }
    for (const {name, tick} of this.player.events()) this.showEvent(name, tick);
  }

  showEvent(name, tick) {
    element(name).classList.toggle('fired', tick !== null);
    element(name).lastElementChild.textContent = tick === null ? '–' : secondsText(tick / TICKS_PER_SECOND);
  }
}

function showHint(text) {
  if (text) element('hint').textContent = text;
  element('hint').classList.toggle('gone', !text);
}

function showNote(text) { element('note').textContent = text; }

function showFailure(error) {
  console.error(error);
  showHint(`${tr('This page cannot play:')} ${error.message ?? error}`);
}

function fitCanvas() {
  const MOST_PIXELS = 2048;
  const room = element('stage').getBoundingClientRect();
  const {width, height, camera} = document.body.dataset;
  // The orbit camera frames the tank in a picture of any shape.
  const shape = camera === 'orbit' ? room : {width: Number(width), height: Number(height)};
  const scale = Math.min(room.width / shape.width, room.height / shape.height);
  const ratio = Math.min(devicePixelRatio, MOST_PIXELS / (scale * Math.max(shape.width, shape.height)));
  for (const side of ['width', 'height']) {
    const length = Math.max(Math.floor(shape[side] * scale), 1);
    canvas.style[side] = `${length}px`;
    canvas[side] = Math.max(Math.round(length * ratio), 1);
  }
}

function listenToPointers(session) {
  canvas.addEventListener('pointerdown', (event) => {
    if (event.button !== 0) return;
    canvas.setPointerCapture(event.pointerId);
    session.touch(event.pointerId, 'down', event);
  });
  canvas.addEventListener('pointermove', (event) => {
    const samples = event.getCoalescedEvents?.() ?? [];
    for (const sample of samples.length > 0 ? samples : [event]) session.touch(event.pointerId, 'move', sample);
  });
  canvas.addEventListener('pointerup', (event) => session.touch(event.pointerId, 'up', event));
  canvas.addEventListener('pointercancel', (event) => session.touch(event.pointerId, 'cancel', event));
  canvas.addEventListener('contextmenu', (event) => event.preventDefault());
}

function listenToContext(session) {
  canvas.addEventListener('webglcontextlost', (event) => {
    event.preventDefault();  // Otherwise it never comes back.
    showHint(tr('Waiting for the graphics to come back…'));
  });
  canvas.addEventListener('webglcontextrestored', () => {
    showHint('');
    session.guard(() => session.player.recover());
    session.requestFrame();
  });
}

// Level is however the phone is held when the button is pressed. Returns a function that switches it off.
function listenToTilt(session) {
  const button = element('tilt');
  const sine = (degrees) => Math.sin(degrees * Math.PI / 180);
  const cosine = (degrees) => sine(degrees + 90);
  let level = null;
  let sent = [0, 0];
  const send = (x, y) => {
    if (x === sent[0] && y === sent[1]) return;
    sent = [x, y];
    session.input(performance.now(), (seconds) => session.player.tilt(seconds, x, y));
  };
  const onTurn = ({beta, gamma}) => {
    if (beta === null) return;
    const pull = {right: sine(gamma) * cosine(beta), down: sine(beta)};
    if (level === null) showNote('');
    level ??= pull;
    const [right, down, turn] = [pull.right - level.right, pull.down - level.down, screen.orientation?.angle ?? 0];
    // Rounded, so that a trembling hand lets the water rest.
    const rounded = (share) => Math.min(Math.max(Math.round(share * 50) / 50, -1), 1);
    send(rounded(right * cosine(turn) + down * sine(turn)), rounded(down * cosine(turn) - right * sine(turn)));
  };
  const switchOff = () => {
    removeEventListener('deviceorientation', onTurn);
    button.setAttribute('aria-pressed', false);
    send(0, 0);
  };
  button.addEventListener('click', async () => {
    if (button.getAttribute('aria-pressed') === 'true') return switchOff();
    button.setAttribute('aria-pressed', true);
    level = null;
    await window.DeviceOrientationEvent?.requestPermission?.().catch(() => {});
    addEventListener('deviceorientation', onTurn);
    setTimeout(() => {
      const waiting = level === null && button.getAttribute('aria-pressed') === 'true';
      if (waiting) showNote(tr('No tilt sensor answered. Phones need https for it.'));
    }, 2000);
  });
  return switchOff;
}

function saveGesture(player) {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([player.recording()], {type: 'application/json'}));
  link.download = `${document.title}.gesture.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  showNote(`${tr('Saved at tick')} ${player.status().tick}, ${tr('hash')} ${player.hash()}`);
}

function listenToButtons(session) {
  const {player} = session;
  const onClick = (button, job) => button.addEventListener('click', (event) => session.guard(() => job(event)));
  const switchTiltOff = listenToTilt(session);
  onClick(element('restart'), () => {
    switchTiltOff();
    player.restart();
    session.reset();
  });
  onClick(element('save'), () => saveGesture(player));
  onClick(element('skip'), (event) => {
    showHint('');
    session.input(event.timeStamp, (seconds) => player.skip(seconds));
  });
  for (const button of element('tools').children) {
    onClick(button, (event) => session.input(event.timeStamp, (seconds) => player.setTool(seconds, Number(button.value))));
  }
}

async function start() {
  if (chinese) document.documentElement.lang = 'zh-CN';
  for (const label of document.querySelectorAll('button, #events b, #hint')) label.textContent = tr(label.textContent);
  fitCanvas();
  // Both solvers give the same bits, but a page reads the GPU's results back slowly.
  const backend = location.hash === '#gpu' ? 'gpu' : 'cpu';
  const player = await Player.create(canvas, element('preset').textContent, backend, water ? 2 : 8);
  if (!player) return showHint(tr('This browser has no WebGL 2.'));
  const session = new Session(player);
  new ResizeObserver(() => {
    fitCanvas();
    session.guard(() => player.draw());  // Resizing has cleared it.
  }).observe(element('stage'));
  listenToPointers(session);
  listenToContext(session);
  listenToButtons(session);
  return session;
}

const started = start().catch(showFailure);
