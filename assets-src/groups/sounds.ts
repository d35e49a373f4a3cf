import type { Job } from '../../tools/assets/index.ts';
import { sound_effect } from '../../tools/audio/index.ts';
import { EFFECTS } from '../sounds/effects.ts';

export const JOBS: Job[] = Object.entries(EFFECTS).map(([name, effect]) => sound_effect(`Audio/${name}.ogg`, effect));
