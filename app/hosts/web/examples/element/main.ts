import 'sandsweep/element';

document.querySelector('sandsweep-view')?.addEventListener('complete', ({detail}) => {
  document.getElementById('news')?.replaceChildren(detail.ending === 'time_limit' ? 'Time is up' : 'It is yours!');
});
