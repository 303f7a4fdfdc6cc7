import { type FlightLevel, ignoreFields, type UnknownField } from '@arrow-exodus/core';
import { checkOptions } from '@arrow-exodus/core/internal';
import { CodecError } from '../error';
import { parseJson } from '../json';
import { type NeededOption, type PathOptions, pathChecks } from '../path-options';
import { badPaths } from './field-reader';
import { describeArrow } from './placement';
import { boardOf, evidenceAgainst, fits, needsOf, readingsOf } from './readings';
import { readWrittenLevel, type WrittenLevel } from './written-level';

/**
 * Another game's level, given as a size and lists of cells (an object or its text). Its `id` and
 * `name` are kept, and all other fields go to the `meta` of the level or arrow. Those that may be
 * rules are also listed as the level's `unknownFields`, unless `ignoreFields` names them. For a
 * file of several levels, pass the same options to `readLevels`.
 *
 * @throws {CodecError} `needs-path-options` if the level needs `cells`, `head` or `ownBody`, which
 * are never guessed; `contradicted-options` if other options fit it and these do not; `bad-paths`,
 * with the `path` at fault, if it cannot be read at all.
 */
export function fromPaths(json: unknown, options?: PathOptions): FlightLevel {
  const given = checkOptions(options, pathChecks());
  const value = typeof json === 'string' ? parseJson(json.trim()) : json;
  if (Array.isArray(value) && value.length !== 1) {
    const cause = `this is a list of ${value.length}: give fromPaths one level at a time`;
    throw badPaths('level', cause);
  }
  return levelOf(readWrittenLevel(Array.isArray(value) ? value[0] : value), given);
}

/** The options by which a level is read: its own, and else those that were given. */
export function optionsFor({ stated }: WrittenLevel, given: PathOptions): PathOptions {
  const ignoreFields = [...(given.ignoreFields ?? []), ...(stated.ignoreFields ?? [])];
  return { ...given, ...stated, ignoreFields };
}

export function unknownFieldsOf(written: WrittenLevel, given: PathOptions): UnknownField[] {
  const { ignoreFields } = optionsFor(written, given);
  const listed = [...(written.info.unknownFields ?? []), ...written.unknownFields];
  return listed.filter((item) => !ignoreFields?.includes(item?.field));
}

export function levelOf(written: WrittenLevel, given: PathOptions): FlightLevel {
  const options = optionsFor(written, given);
  const missing = needsOf(written).filter((name) => options[name] === undefined);
  if (missing.length > 0) throw needsOrder(written, missing, options);
  const { json, crossing } = checkedBoardOf(written, options);
  if (crossing >= 0 && !options.ownBody) {
    const message =
      `the route of ${describeArrow(written.arrows[crossing])} crosses its own body, and games ` +
      "differ on that. Add ownBody: 'passes' or ownBody: 'blocks'";
    const { path } = written.arrows[crossing];
    throw new CodecError('needs-path-options', message, { missing: ['ownBody'], path });
  }
  const unknownFields = unknownFieldsOf(written, given);
  return ignoreFields({ ...written.info, ...json, unknownFields }, []);
}

function checkedBoardOf(written: WrittenLevel, options: PathOptions) {
  if (written.stated.cells) return boardOf(written, options);
  function refuseIfOthersFit(cause: string, path?: string): void {
    const fitting = readingsOf(needsOf(written), options).find((other) => fits(written, other));
    if (!fitting) return;
    const { cells, head, yUp } = fitting;
    const likelier = { ...(cells && { cells }), ...(head && { head }), yUp };
    const named = [cells && `cells: '${cells}'`, head && `head: '${head}'`, yUp && 'yUp: true'];
    const message = `${cause}. It would fit with ${named.filter(Boolean).join(', ') || 'yUp: false'}`;
    throw new CodecError('contradicted-options', message, {
      likelier,
      detail: cause,
      ...(path && { path }),
    });
  }

  let board: ReturnType<typeof boardOf>;
  try {
    board = boardOf(written, options);
  } catch (thrown) {
    refuseIfOthersFit((thrown as CodecError).message, (thrown as CodecError).path);
    throw thrown;
  }
  const evidence = evidenceAgainst(written, options, board.json);
  if (evidence === 'results') refuseIfOthersFit('the level does not play as its export says');
  else if (evidence) {
    const arrow = written.arrows[evidence.arrow];
    refuseIfOthersFit(`${describeArrow(arrow)} does not point the way its neck does`, arrow.path);
  }
  return board;
}

function needsOrder(written: WrittenLevel, missing: NeededOption[], given: PathOptions) {
  const questions = [
    missing.includes('cells') &&
      "cells: 'x-y' or cells: 'row-col', for the order in a pair of numbers",
    missing.includes('head') &&
      "head: 'first' or head: 'last', for the end of a list that is the head",
  ];
  const sentences = [
    `this looks like another game's level: a ${written.width}×${written.height} board whose arrows are lists of cells`,
    `Add ${questions.filter(Boolean).join('; and ')}`,
    !given.yUp && 'If rows count from the bottom, add yUp: true',
  ];
  return new CodecError('needs-path-options', sentences.filter(Boolean).join('. '), { missing });
}
