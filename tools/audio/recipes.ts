// Synthesises and encodes scores and sound effects.
import type { Baked, Recipe } from '../assets/job.ts';
import { planned } from '../assets/plan.ts';
import { burst_loudness, loudness } from './measure.ts';
import { TRACK_LUFS, render_score } from './mixer.ts';
import { encode_ogg } from './ogg.ts';
import type { Score } from './score/score.ts';
import { PUNCH_LUFS, type SoundEffect, render_effect } from './sound_effect.ts';

interface TrackPlan {
  score: Score;
  quality: number;
}

interface EffectPlan {
  effect: SoundEffect;
  quality: number;
}

const TRACK_TOLERANCE_LU = 1;
const EFFECT_TOLERANCE_LU = 1.5;

export const track_recipe = (plan: TrackPlan): Recipe => planned(import.meta.url, plan, bake_track);
export const effect_recipe = (plan: EffectPlan): Recipe => planned(import.meta.url, plan, bake_effect);

function check_loudness(lufs: number, wanted_lufs: number, tolerance_lu: number): void {
  if (!Number.isFinite(lufs)) throw new Error('It comes out silent, or a layer holds a bad number');
  if (Math.abs(lufs - wanted_lufs) < tolerance_lu) return;
  const remedy = 'Its peaks are too sharp for that level, or most of it is rumble';
  throw new Error(`It comes out at ${lufs.toFixed(1)} LUFS instead of ${wanted_lufs}. ${remedy}`);
}

async function bake_track({ score, quality }: TrackPlan): Promise<Baked> {
  const signal = render_score(score);
  check_loudness(loudness(signal), TRACK_LUFS, TRACK_TOLERANCE_LU);
  return { contents: [await encode_ogg(signal, quality)] };
}

async function bake_effect({ effect, quality }: EffectPlan): Promise<Baked> {
  const signal = render_effect(effect);
  check_loudness(burst_loudness(signal), PUNCH_LUFS + effect.level, EFFECT_TOLERANCE_LU);
  return { contents: [await encode_ogg(signal, quality)] };
}
