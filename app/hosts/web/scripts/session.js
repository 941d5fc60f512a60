'use strict';

// Feeds the player its input, and runs its frames while anything moves.
class Session {
  static SECONDS_BEFORE_SLEEP = 1;
  clock = new Clock();
  /** @type {Map<number, Stroke>} By pointer, whether or not it is digging. */
  strokes = new Map();
  /** @type {Set<number>} Those that the runtime has down. */
  fingers = new Set();
  /** @type {number | null} A tool that the runtime will take up with its next tick. */
  chosenTool = null;
  started = false;
  awakeUntil = 0;
  frameRequested = false;
  /** @type {InstanceType<typeof Sandsweep.LiveLink> | null} */
  link = null;
  feedback = new Feedback();
  gacha = new Gacha(this);

  /** @param {Player} player */
  constructor(player) {
    this.player = player;
    this.scoreboard = new Scoreboard(player.status());
    this.reset();
  }

  get swipes() { return this.scoreboard.swipes; }

  // Call it when the player is new or has restarted.
  reset() {
    this.clock = new Clock();
    this.strokes.clear();
    this.fingers.clear();
    this.chosenTool = null;
    document.body.classList.toggle('excavated', this.player.excavates());
    this.started = !this.player.runtime.status().reveals;  // A dig waits for the first touch, so that a recording and the time limit start with it.
    this.awakeUntil = 0;
    this.scoreboard = new Scoreboard(this.player.status());
    this.feedback.reset(this.player);
    this.gacha.reset();
    showHint('', 'failure');
    showHint(tr(this.player.hint()));
    showNote('');
    this.requestFrame();
  }

  /**
   * Gives `send` the time of an input, and runs the clock.
   * @param {number} timeStamp
   * @param {(seconds: number) => void} send
   */
  input(timeStamp, send) {
    const seconds = this.clock.at(timeStamp);
    this.guard(() => send(seconds));
    this.link?.noteTouch();
    this.started = true;
    this.awakeUntil = seconds + Session.SECONDS_BEFORE_SLEEP;
    this.requestFrame();
  }

  /**
   * Choosing is not digging, so it leaves a stopped clock stopped.
   * @param {number} timeStamp
   * @param {number} tool
   */
  chooseTool(timeStamp, tool) {
    this.player.setTool(this.clock.at(timeStamp), tool);
    this.chosenTool = tool;
    this.showTool(this.player.status().tool);
  }

  /**
   * @param {number} id
   * @param {Phase} phase
   * @param {Pointer} pointer
   */
  touch(id, phase, pointer) {
    const stroke = this.strokes.get(id);
    if (phase === 'down') {
      this.dropStrokes((other) => other === stroke);
      this.strokes.set(id, new Stroke(this, id, pointer));
    } else if (stroke) {
      if (phase !== 'cancel') stroke.follow(pointer, phase);
      if (phase !== 'move') this.dropStrokes((other) => other === stroke);
    }
  }

  /** @param {(stroke: Stroke) => boolean} isOver */
  dropStrokes(isOver) {
    for (const stroke of [...this.strokes.values()].filter(isOver)) {
      stroke.lift();
      this.strokes.delete(stroke.id);
    }
  }

  /** @param {(stroke: Stroke) => boolean} isAstray */
  interruptStrokes(isAstray = () => true) {
    for (const stroke of [...this.strokes.values()].filter(isAstray)) stroke.interrupt(performance.now());
  }

  /**
   * While the context is lost every call may fail, and that is not an error.
   * @param {() => void} job
   */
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

  /** @param {number} timeStamp */
  frame(timeStamp) {
    if (this.player.gl.isContextLost()) return;
    const {lastFrame} = this.clock;
    this.clock.beginFrame(timeStamp);
    this.player.advance(this.clock.seconds);
    this.feedback.play(this.player);
    // A payoff moves on after the sand has come to rest.
    const changed = this.player.needsDraw();
    if (changed) this.player.draw();
    const status = this.player.status();
    if (lastFrame !== null && !status.atRest) this.link?.noteFrame(timeStamp - lastFrame);
    this.clock.waitFor(status.tick);
    for (const stroke of this.strokes.values()) stroke.liftIfIdle();
    this.showStatus(status);
    if (!status.atRest || changed) this.awakeUntil = Math.max(this.awakeUntil, this.clock.seconds + 0.25);
    const countingDown = status.secondsLeft > 0 && !status.ended;
    if (this.started && (this.fingers.size > 0 || countingDown || this.clock.seconds < this.awakeUntil)) {
      this.requestFrame();
    }
  }

  /** @param {Status} status */
  showStatus(status) {
    this.scoreboard.show(status, this.player.events());
    this.gacha.show(this.player.runtime.prizeEvents());
    this.showTool(status.tool);
    stage.classList.toggle('digging', this.fingers.size > 0);
  }

  /** @param {number} held The runtime's. */
  showTool(held) {
    if (this.chosenTool === held) this.chosenTool = null;
    for (const button of toolButtons) setPressed(button, Number(button.value) === (this.chosenTool ?? held));
  }
}
