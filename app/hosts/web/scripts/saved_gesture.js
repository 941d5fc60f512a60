'use strict';

// The gesture up to one moment, and the ways to get it off the phone. A page cannot learn whether a download worked,
// so it always offers the others. Of a banner it is a receipt, since a gesture does not say which pull it dug.
class SavedGesture {
  static LONGEST_NAME = 56;  // Characters of up to four bytes. A file's name has at most 255 bytes.
  textBox = /** @type {HTMLTextAreaElement} */ (element('gesture'));

  /** @param {Player} player */
  constructor(player) {
    this.text = isBanner() ? player.runtime.receipt() : player.recording();
    this.name = `${[...document.title].slice(0, SavedGesture.LONGEST_NAME).join('') || 'sandsweep'}.${isBanner() ? 'receipt' : 'gesture'}`;
    const {tick, backend} = player.status();
    // The GPU solver's state is out of reach while the context is lost.
    this.moment = {tick, hash: backend === 'gpu' && player.gl.isContextLost() ? '–' : player.hash()};
  }

  // An app's web view may ignore a download, or leave the page to show it.
  static inWebView() {
    const agent = navigator.userAgent;
    const bareWebKit = /iPhone|iPad/.test(agent) && !agent.includes('Safari/');
    return bareWebKit || /; wv\)|MicroMessenger|\bQQ\/|DingTalk|Lark\/|\bLine\/|FBAN|FBAV|Instagram/.test(agent);
  }

  offer() {
    const inWebView = SavedGesture.inWebView();
    this.textBox.hidden = true;
    element('share').hidden = !navigator.share;
    element('download').hidden = !inWebView;
    element('share').onclick = () => this.share();
    element('copy').onclick = () => this.copy();
    element('download').onclick = () => this.download();
    if (inWebView) return this.say('This app may not save files, so share or copy the gesture.');
    this.download();
    showNote(tr('Saved at tick {tick}, hash {hash}', this.moment), {offers: true});
  }

  /** @param {string} news */
  say(news) { showNote(`${tr(news)}\n${tr('Recorded to tick {tick}, hash {hash}', this.moment)}`, {offers: true}); }

  download() {
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([this.text], {type: 'application/json'}));
    link.download = `${this.name}.json`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60000);
  }

  async share() {
    // Chrome shares a .txt, but not a .json or a name with a path in it.
    const files = [new File([this.text], `${this.name.replace(/[\\/:*?"<>|]/g, '_')}.txt`, {type: 'text/plain'})];
    try {
      await navigator.share(navigator.canShare?.({files}) ? {files} : {text: this.text});
    } catch (error) {
      const cancelled = error instanceof DOMException && error.name === 'AbortError';
      if (!cancelled) this.say('Sharing failed. Copy it instead.');
    }
  }

  async copy() {
    try {
      await navigator.clipboard.writeText(this.text);
    } catch {
      // Plain http has no clipboard, and many web views refuse it.
      Object.assign(this.textBox, {value: this.text, hidden: false});
      this.textBox.focus();
      this.textBox.setSelectionRange(0, this.text.length);
      if (!document.execCommand('copy')) return this.say('Select the text below and copy it.');
    }
    this.textBox.hidden = true;
    this.say('Copied. Paste it into a .json file.');
  }
}

/** @param {Player} player */
function saveGesture(player) { new SavedGesture(player).offer(); }
