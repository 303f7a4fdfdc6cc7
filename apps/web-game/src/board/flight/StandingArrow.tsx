import type { Arrow, Cell, Pose } from '@arrow-exodus/core';
import { memo } from 'react';
import { PieceButton } from '../PieceButton';
import { lineThrough } from '../shapes';
import type { BoardText } from '../text';
import { ArrowToken, colourOf, degreesOf } from './ArrowToken';
import { describeArrow } from './describe';

interface StandingArrowProps {
  index: number;
  arrow: Arrow;
  pose: Pose;
  /** Moves made, for a spinner; 0 for the others, so that a move does not redraw them. */
  beats: number;
  lockLeft: number;
  twinAt: Cell | undefined;
  pairSign: string | undefined;
  keySlot: number | undefined;
  selected: boolean;
  /** Hidden while its picture is in the air. It can still be tapped. */
  away: boolean;
  /** Present when it can be played. */
  text: BoardText | undefined;
}

export const StandingArrow = memo(function StandingArrow(props: StandingArrowProps) {
  const { index, arrow, pose, beats, lockLeft, twinAt, pairSign, selected, away, text } = props;
  const body = arrow.tail?.length ? lineThrough([pose.at, ...arrow.tail]) : undefined;
  const degrees = arrow.spin ? degreesOf(arrow.dir) + beats * 90 : degreesOf(pose.dir);
  return (
    <g
      className="piece"
      data-piece={text && index}
      data-selected={selected}
      data-away={away}
      style={{ color: colourOf(arrow, index) }}
    >
      {body && <Body path={body} />}
      {body && text && <path className="piece-reach" d={body} />}
      <g transform={`translate(${pose.at})`}>
        <ArrowToken
          key={`${pose.at}`}
          arrow={arrow}
          degrees={degrees}
          lockLeft={lockLeft}
          pairSign={pairSign}
          keySlot={props.keySlot}
        />
        {text && (
          <PieceButton
            label={describeArrow(text, arrow, pose, lockLeft, twinAt)}
            round={arrow.spin}
          />
        )}
      </g>
    </g>
  );
});

export function Body({ path }: { path: string }) {
  return (
    <>
      <path className="body body-edge" d={path} />
      <path className="body" d={path} />
    </>
  );
}
