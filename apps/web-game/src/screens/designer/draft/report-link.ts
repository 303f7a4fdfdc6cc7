import { type Level, parseLevel } from '@arrow-exodus/core';
import * as v from 'valibot';
import type { FilePlace } from './origin';
import { filePlaceSchema } from './schema';

const linkSchema = v.object({ level: v.unknown(), origin: filePlaceSchema });

/** The level in a link that the command's report made, or nothing if the link is damaged. */
export async function readReportLink(
  packed: string,
): Promise<{ level: Level; place: FilePlace } | undefined> {
  try {
    const gzipped = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
    const bytes = new Blob([Uint8Array.from(gzipped, (sign) => sign.charCodeAt(0))]).stream();
    const json = await new Response(bytes.pipeThrough(new DecompressionStream('gzip'))).json();
    const { level, origin } = v.parse(linkSchema, json);
    return { level: parseLevel(level), place: origin };
  } catch {
    return undefined;
  }
}
