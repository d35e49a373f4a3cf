import type { Job } from '../../tools/assets/index.ts';
import { music_track } from '../../tools/audio/index.ts';
import { HEROES_TRACKS, TRACKS } from '../music/tracks.ts';

/** About 55 kbit/s, against the usual 90, to keep the game's download small. */
const HEROES_QUALITY = -0.3;

export const JOBS: Job[] = Object.entries(TRACKS).map(([name, score]) =>
  music_track(`Audio/${name}.ogg`, score, name in HEROES_TRACKS ? HEROES_QUALITY : undefined),
);
