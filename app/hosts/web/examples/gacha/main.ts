import 'sandsweep/element';

const say = (text: string): void => document.getElementById('news')?.replaceChildren(text);
const dig = await document.querySelector('sandsweep-view')?.ready;
let won = '';

async function pull(): Promise<void> {
  // A game asks its server for both of these.
  const pool = dig?.banner?.pool ?? [];
  const [prize, seed] = [pool[Math.floor(Math.random() * pool.length)], Math.floor(Math.random() * 2 ** 32)];
  if (prize) await dig?.pull(prize.id, seed);
}

dig?.on('pull', ({prizes}) => {
  won = prizes.map(({id}) => id).join(', ');
  say('Brush the sand away');
});
// A game would also send dig.receipt() to its server.
dig?.on('complete', () => { say(`Yours: ${won}`); });
document.getElementById('next')?.addEventListener('click', () => void pull());
await pull();
