// Asset jobs that bake scores and sound effects to Ogg Vorbis.
import { readFileSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { type Job, name_from_path, ogg_import } from '../assets/index.ts';
import { peak } from './measure.ts';
import { loop_point, render_score } from './mixer.ts';
import { encode_ogg, sounds_the_same } from './ogg.ts';
import type { Score } from './score/score.ts';
import { SAMPLE_RATE, type Signal } from './signal.ts';
import { type SoundEffect, render_effect } from './sound_effect.ts';

const MUSIC_QUALITY = 2;
const EFFECT_QUALITY = 3;

/** A change to the synthesiser changes every sound. */
function synthesiser_source(): string {
  const folder = path.dirname(fileURLToPath(import.meta.url));
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  return files
    .toSorted()
    .map((file) => readFileSync(path.join(folder, file), 'utf8'))
    .join('');
}

const SYNTHESISER = synthesiser_source();

/** Godot rounds down from seconds to a sample, so this aims at the sample's middle. */
const to_loop_offset = (frame: number): number => (frame === 0 ? 0 : Number(((frame + 0.5) / SAMPLE_RATE).toFixed(5)));

function ogg_job(file: string, master: unknown, render: () => Signal, quality: number, offset = 0): Job {
  return {
    name: name_from_path(file),
    outputs: [{ path: file, import_settings: ogg_import(offset) }],
    prepare: () => ({
      inputs: [SYNTHESISER, JSON.stringify(master), String(quality)],
      async bake() {
        const signal = render();
        if (!Number.isFinite(peak(signal))) throw new Error('It comes out silent, or a layer holds a bad number');
        const bytes = await encode_ogg(signal, quality);
        return { contents: [bytes], matches: ([existing]) => sounds_the_same(existing, bytes, signal) };
      },
    }),
  };
}

export const music_track = (file: string, score: Score, quality = MUSIC_QUALITY): Job =>
  ogg_job(file, score, () => render_score(score), quality, to_loop_offset(loop_point(score)));

export const sound_effect = (file: string, effect: SoundEffect): Job =>
  ogg_job(file, effect, () => render_effect(effect), EFFECT_QUALITY);
