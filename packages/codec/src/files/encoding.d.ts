// The library's own types bring in Node's. Those would let every package that imports the codec
// compile with calls that React Native lacks, such as `Array.prototype.at`.

export function getBOMEncoding(bytes: Uint8Array): string | null;

export function legacyHookDecode(bytes: Uint8Array): string;

export class TextDecoder {
  constructor(encoding: string);
  decode(bytes?: Uint8Array, options?: { stream: boolean }): string;
}
