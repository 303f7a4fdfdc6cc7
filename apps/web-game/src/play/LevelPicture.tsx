import type { ComponentProps } from 'react';
import { Thumbnail } from '../board/Thumbnail';
import { useLook } from './look';

/** A still picture of a level, as it will look in play. */
export function LevelPicture(props: ComponentProps<typeof Thumbnail>) {
  return <Thumbnail look={useLook(props.level)} {...props} />;
}
