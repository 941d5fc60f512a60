// English, or Chinese if the browser prefers it. Phrases are translated whole, because word order differs.
'use strict';

/** @type {Record<string, string>} */
const CHINESE = {
  'Glimpse': '初现',
  'Recognised': '可辨认',
  'Complete': '完成',
  'Brush': '软毛刷',
  'Finger': '手指',
  'Trowel': '手铲',
  'Pick': '镐',
  'Blower': '气吹',
  'Restart': '重来',
  'Skip': '跳过',
  'Tilt': '倾斜',
  'Save gesture': '保存手势',
  'Receipt': '回执',
  'Mute': '静音',
  'A sound is missing: {cause}': '缺少一个声音：{cause}',
  'Next pull': '再抽一次',
  'Ten-pull': '十连抽',
  'Shelf': '收藏架',
  'New': '新',
  '{percent}% in this demo': '演示概率 {percent}%',
  'Demo odds: this page picks at random. A game asks its server.': '演示概率：本页随机抽取；游戏中由服务器决定。',
  'These odds only stand in for the game’s server. They are not exported.': '这些概率只是代替游戏服务器做演示，不会被导出。',
  'This page always plays the same pull.': '此页面始终是同一次抽取。',
  'This banner has no prizes yet.': '此卡池还没有奖品。',
  'This pull failed: {cause}': '此次抽取失败：{cause}',
  'Share': '分享',
  'Copy': '复制',
  'Download': '下载',
  'Close': '关闭',
  'The gesture': '手势',
  'Hide the controls': '隐藏界面',
  'Loading…': '正在加载…',
  'Brush the sand away': '用手指扫开沙子',
  'Stir the water': '用手指搅动水',
  'Aim the jet': '用手指对准水流',
  'Tilt, or drag to tip the water': '倾斜手机，或拖动手指让水晃动',
  'Swipes {count}': '划动 {count} 次',
  '{seconds} s': '{seconds} 秒',
  '{time} left': '剩余 {time}',
  'Saved at tick {tick}, hash {hash}': '已保存至第 {tick} 帧，哈希 {hash}',
  'Recorded to tick {tick}, hash {hash}': '已录制至第 {tick} 帧，哈希 {hash}',
  'This app may not save files, so share or copy the gesture.': '此应用可能无法保存文件，请分享或复制手势。',
  'Copied. Paste it into a .json file.': '已复制，请粘贴到 .json 文件中。',
  'Select the text below and copy it.': '请全选并复制下方的文本。',
  'Sharing failed. Copy it instead.': '分享失败，请改用复制。',
  'Waiting for the graphics to come back…': '正在等待画面恢复…',
  'If they do not, reload the page.': '若一直没有恢复，请刷新页面。',
  'This page cannot play: {cause}': '此页面无法运行：{cause}',
  'Live from the editor': '已连接编辑器',
  'The editor does not answer': '编辑器没有响应',
  'Sent to the editor as “{name}”. Its hash is the same there.': '已作为“{name}”发送到编辑器，两边哈希一致。',
  'Sent to the editor as “{name}”, but its hash differs there.': '已作为“{name}”发送到编辑器，但两边哈希不一致。',
  'Sent to the editor as “{name}”.': '已作为“{name}”发送到编辑器。',
  'This dig was not sent: {cause}': '此次挖掘未能发送：{cause}',
  'No tilt sensor answered.': '倾斜传感器没有响应。',
  'Tilt needs a page that is opened over https.': '倾斜功能需要通过 https 打开页面。',
  'The browser was not allowed to use the tilt sensor.': '浏览器未获准使用倾斜传感器。',
};
const chinese = /^zh\b/i.test(navigator.language);

/**
 * @param {string} english
 * @param {Record<string, string | number>} values What each {name} stands for.
 */
function tr(english, values = {}) {
  return ((chinese && CHINESE[english]) || english).replace(/\{(\w+)\}/g, (_, name) => String(values[name]));
}

/** @param {number} seconds */
const secondsText = (seconds) => tr('{seconds} s', {seconds: seconds.toFixed(1)});

function translatePage() {
  if (chinese) document.documentElement.lang = 'zh-CN';
  for (const label of stage.querySelectorAll('b, #hint')) label.textContent = tr(label.textContent ?? '');
  for (const named of stage.querySelectorAll('[aria-label]')) {
    const name = tr(named.getAttribute('aria-label') ?? '');
    named.setAttribute('aria-label', name);
    named.setAttribute('title', name);
  }
}
