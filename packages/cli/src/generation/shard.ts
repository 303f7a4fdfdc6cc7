import { InvalidArgumentError } from 'commander';

/** One of `parts` parts of a batch, counted from 1. */
export interface Shard {
  readonly part: number;
  readonly parts: number;
}

export function parseShard(text: string): Shard {
  const [, part, parts] = (/^(\d{1,9})\/(\d{1,9})$/.exec(text) ?? []).map(Number);
  if (part >= 1 && part <= parts) return { part, parts };
  throw new InvalidArgumentError('Expected i/n with i from 1 to n, such as 1/4.');
}

/** Shards are runs of levels, so that their outputs, joined in order, are the whole batch's. */
export function shardRange(count: number, { part, parts }: Shard): { first: number; last: number } {
  const endOf = (index: number) => Math.ceil((count * index) / parts);
  return { first: endOf(part - 1) + 1, last: endOf(part) };
}
