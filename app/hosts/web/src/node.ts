// Node's entry. Its fetch() cannot read a file.
import {readFile} from 'node:fs/promises';
import {files} from './core/wasm.js';

const fromNetwork = files.read.bind(files);
files.read = async (address) => (/^https?:/.test(String(address)) ? fromNetwork(address) : new Uint8Array(await readFile(address)));

export * from './index.js';
