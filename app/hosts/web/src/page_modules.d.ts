// The build finds these for for_page.ts.
declare module 'sandsweep-all.js' {
  const factory: import('./core/module.js').ModuleFactory;
  export default factory;
}

declare module 'sandsweep-all.wasm' {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}
