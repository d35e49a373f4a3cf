// Synthesises and encodes scores and sound effects.
import type { Baked, Recipe } from '../assets/job.ts';
import { planned } from '../assets/plan.ts';
import { peak } from './measure.ts';
import { render_score } from './mixer.ts';
import { encode_ogg } from './ogg.ts';
import type { Score } from './score/score.ts';
import type { Signal } from './signal.ts';
import { type SoundEffect, render_effect } from './sound_effect.ts';

async function bake_ogg(signal: Signal, quality: number): Promise<Baked> {
  if (!Number.isFinite(peak(signal))) throw new Error('It comes out silent, or a layer holds a bad number');
  return { contents: [await encode_ogg(signal, quality)] };
}

export const track_recipe = (plan: { score: Score; quality: number }): Recipe =>
  planned(import.meta.url, plan, ({ score, quality }) => bake_ogg(render_score(score), quality));

export const effect_recipe = (plan: { effect: SoundEffect; quality: number }): Recipe =>
  planned(import.meta.url, plan, ({ effect, quality }) => bake_ogg(render_effect(effect), quality));
