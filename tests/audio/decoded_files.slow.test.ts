import { TRACKS } from '../../assets-src/music/tracks.ts';
import { EFFECTS } from '../../assets-src/sounds/effects.ts';
import { check_effects, check_tracks } from './file_checks.ts';

check_tracks(Object.keys(TRACKS));
check_effects(Object.keys(EFFECTS));
