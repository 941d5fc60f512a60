// Node's entry. Its fetch() cannot read a file.
import {readFile} from 'node:fs/promises';
import {dirname, join} from 'node:path';
import {type Address, files} from './core/files.js';

const isRemote = (address: Address): boolean => /^https?:/.test(String(address));
const fromNetwork = files.read.bind(files);
files.read = async (address) => (isRemote(address) ? fromNetwork(address) : new Uint8Array(await readFile(address)));
files.beside = (address, name) => (address instanceof URL || isRemote(address) ? new URL(name, address) : join(dirname(address), name));

export * from './index.js';
