// Asset jobs that bake scores and sound effects to Ogg Vorbis.
import { type Job, type Recipe, name_from_path, ogg_import } from '../assets/index.ts';
import { loop_point } from './mixer.ts';
import { effect_recipe, track_recipe } from './recipes.ts';
import type { Score } from './score/score.ts';
import { SAMPLE_RATE } from './signal.ts';
import type { SoundEffect } from './sound_effect.ts';

/** About 55 kbit/s, to keep the game's download small. */
const MUSIC_QUALITY = -0.3;
const EFFECT_QUALITY = 3;

/** Godot rounds down from seconds to a sample, so this aims at the sample's middle. */
export const to_loop_offset = (frame: number): number =>
  frame === 0 ? 0 : Number(((frame + 0.5) / SAMPLE_RATE).toFixed(5));

const ogg_job = (file: string, prepare: () => Recipe, loop_offset = 0): Job => ({
  name: name_from_path(file),
  outputs: [{ path: file, import_settings: ogg_import(loop_offset) }],
  is_pure: true,
  prepare,
});

export const music_track = (file: string, score: Score, quality = MUSIC_QUALITY): Job =>
  ogg_job(file, () => track_recipe({ score, quality }), to_loop_offset(loop_point(score)));

export const sound_effect = (file: string, effect: SoundEffect): Job =>
  ogg_job(file, () => effect_recipe({ effect, quality: EFFECT_QUALITY }));
