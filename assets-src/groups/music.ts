import type { Job } from '../../tools/assets/index.ts';
import { music_track } from '../../tools/audio/index.ts';
import { TRACKS } from '../music/tracks.ts';

export const JOBS: Job[] = Object.entries(TRACKS).map(([name, score]) => music_track(`Audio/${name}.ogg`, score));
