import { expose } from 'comlink';
import { fill, harden, invent } from './jobs';
import { readImport } from './read-import';
import { verify } from './verify';

const api = { verify, fill, invent, harden, readImport };

export type DesignerApi = typeof api;

expose(api);
