import { decode } from '@arrow-exodus/codec';
import type { Level } from '@arrow-exodus/core';

type Decoded =
  { level: Level; error?: undefined } | { level?: undefined; error: Error & { code?: string } };

export function tryDecode(text: string): Decoded {
  try {
    return { level: decode(text) };
  } catch (error) {
    return { error: error as Error };
  }
}
