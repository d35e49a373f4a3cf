import { SOUND } from '../../audio/added/sound.ts';
import { TRACK } from '../../audio/added/track.ts';
import type { Kind } from './kind.ts';

/** By the KIND of `npm run assets:add`, which is also its folder in assets-src/added/. */
export const KINDS: Record<string, Kind> = { track: TRACK, sound: SOUND };
