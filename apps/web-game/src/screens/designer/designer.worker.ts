import { expose } from 'comlink';
import { verify } from './check/verify';
import { fill, harden, invent } from './generate/jobs';
import { readImport } from './share/read-import';

const api = { verify, fill, invent, harden, readImport };

export type DesignerApi = typeof api;

expose(api);
