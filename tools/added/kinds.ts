import { SOUND } from './audio/sound.ts';
import { TRACK } from './audio/track.ts';
import type { Kind } from './kind.ts';
import { BACKDROP, STORY } from './pictures/kinds.ts';
import { ENEMY, PROP } from './sheets/kinds.ts';

/** By the KIND of `npm run assets:add`, which is also its folder in assets-src/added/. */
export const KINDS: Record<string, Kind> = {
  enemy: ENEMY,
  prop: PROP,
  backdrop: BACKDROP,
  story: STORY,
  track: TRACK,
  sound: SOUND,
};
