// What the page's module defines.
declare const Sandsweep: typeof import('./src/for_page.js');
