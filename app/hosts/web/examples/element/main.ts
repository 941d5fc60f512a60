import 'sandsweep/element';

document.querySelector('sandsweep-view')?.addEventListener('complete', () => {
  document.getElementById('news')?.replaceChildren('It is yours!');
});
