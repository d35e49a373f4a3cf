// Bakes makers' recordings to Ogg Vorbis.
import type { Baked, Recipe } from '../../assets/job.ts';
import { decode_audio } from '../../audio/decode/decode.ts';
import { decode_vorbis } from '../../audio/decode/vorbis.ts';
import { peak } from '../../audio/measure.ts';
import { encode_ogg } from '../../audio/ogg.ts';
import { type Signal, amplify, to_gain } from '../../audio/signal.ts';
import { SOUND_LIMITS, TRACK_LIMITS } from './limits.ts';
import type { LoopSettings } from './loop.ts';
import { master_sound, master_track } from './mastering.ts';

/** About 128 kbit/s in stereo. Recorded music needs more than synthesised, and may have been through an encoder already. */
const QUALITY = 4;
const HIGHEST_PEAK_DECIBELS = -1;
const BACK_OFF_DECIBELS = 0.3;

/** Encoding raises peaks, most of all in dense noise, so the result is measured and turned down if it would clip. */
async function encode_unclipped(signal: Signal): Promise<Baked> {
  for (;;) {
    const bytes = await encode_ogg(signal, QUALITY);
    const excess = peak((await decode_vorbis(bytes)).channels) - HIGHEST_PEAK_DECIBELS;
    if (excess < 0) return { contents: [bytes] };
    amplify(signal, to_gain(-excess - BACK_OFF_DECIBELS));
  }
}

export const recorded_track = (bytes: Buffer, loop: LoopSettings): Recipe => ({
  tool: import.meta.url,
  inputs: [bytes, JSON.stringify([loop.loop_start, loop.loop_end])],
  bake: async () => encode_unclipped(await master_track(await decode_audio(bytes, TRACK_LIMITS.seconds), loop)),
});

export const recorded_sound = (bytes: Buffer, level: number): Recipe => ({
  tool: import.meta.url,
  inputs: [bytes, String(level)],
  bake: async () => encode_unclipped(await master_sound(await decode_audio(bytes, SOUND_LIMITS.seconds), level)),
});
