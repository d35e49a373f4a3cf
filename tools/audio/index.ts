// What the masters in assets-src/music/ and assets-src/sounds/ need.
export { music_track, sound_effect } from './jobs.ts';
export type { Beat, Drum, Score, Section } from './score/score.ts';
export { read_note, to_hz } from './score/theory.ts';
export type { SoundEffect } from './sound_effect.ts';
export { type Layer, type Patch, type Wave, struck } from './synth/patch.ts';
