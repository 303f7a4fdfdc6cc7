import { timeOnce } from './measure/time';
import type { Block, Context, Section, Target } from './section';

/** What one section found. */
export interface Findings {
  readonly id: string;
  readonly title: string;
  readonly blocks: readonly Block[];
  readonly milliseconds: number;
  /** Why the section stopped, if it threw. */
  readonly error?: string;
}

/** A whole run. */
export interface Report {
  /** The date, mode and machine, as names and values. */
  readonly facts: Readonly<Record<string, string>>;
  readonly sections: readonly Findings[];
}

/** A section that throws is reported as failed, so that minutes of other results are not lost. */
export async function runSection(section: Section, context: Context): Promise<Findings> {
  const { result, milliseconds } = await timeOnce(async () => {
    try {
      return { blocks: await section.run(context) };
    } catch (error) {
      return { blocks: [], error: error instanceof Error ? error.message : String(error) };
    }
  });
  return { id: section.id, title: section.title, milliseconds, ...result };
}

export function targetsOf({ blocks }: Findings): Target[] {
  return blocks.filter((block) => block.kind === 'target');
}
