// The kind `sound` of `npm run assets:add`.
import { z } from 'zod';
import type { Kind } from '../kind.ts';
import { number_option } from '../options.ts';
import { ogg_import } from '../../assets/godot_import.ts';
import type { Recording } from '../../audio/decode/recording.ts';
import { burst_loudness } from '../../audio/measure.ts';
import { PUNCH_LUFS } from '../../audio/sound_effect.ts';
import { SOUND_LIMITS } from './limits.ts';
import { REPLACES, audio_path, copy_recording, is_baked, read_master, summary_of } from './source.ts';

const BRAWLER_FOLDER = 'brawl';
const LOWEST_LEVEL = -30;
const HIGHEST_LEVEL = 10;
const TOLERANCE_LU = 1.5;

const SETTINGS = z.strictObject({
  level: z.number().min(LOWEST_LEVEL).max(HIGHEST_LEVEL).default(0),
  replaces: REPLACES,
});

/** Games share names such as `jump`, so all but the brawler's have their folder as a prefix: `runner_jump`. */
export const name_of = (effect: string): string => effect.replace(`${BRAWLER_FOLDER}/`, '').replace(/\/(.*\/)?/, '_');

async function level_note(recording: Recording, level: number): Promise<string> {
  const { master_sound } = await import('./mastering.ts');
  const shortfall = PUNCH_LUFS + level - burst_loudness(await master_sound(recording, level));
  const note = `Its level is ${level} LU, where a light punch is 0. To change that, give --level.`;
  if (shortfall < TOLERANCE_LU) return note;
  return `${note} It comes out ${shortfall.toFixed(1)} LU quieter, as it is too short or sharp to be that loud unclipped.`;
}

function next_steps(name: string, effects: string[]): string[] {
  const namesakes = effects.filter((effect) => effect.endsWith(`/${name}`)).map(name_of);
  return [
    `To play it, name it on a brawler's row, as in sounds: { hit: '${name}' }.`,
    ...(namesakes.length > 0 ? [`To replace a sound outside the brawler, add it as ${namesakes.join(' or ')}.`] : []),
  ];
}

export const SOUND: Kind<z.infer<typeof SETTINGS>> = {
  summary: summary_of(SOUND_LIMITS),
  is_per_campaign: false,
  options: {
    '--level <LU>': 'Its loudness above or below a light punch. Default: that of the sound that it replaces, or 0.',
  },
  settings: SETTINGS,

  async read(file, options, { name }, { effects }) {
    const given_level = number_option(options, 'level', LOWEST_LEVEL, HIGHEST_LEVEL);
    return copy_recording(file, SOUND_LIMITS, async (recording) => {
      const usual = `${BRAWLER_FOLDER}/${name}`;
      const ours = usual in effects ? usual : Object.keys(effects).find((effect) => name_of(effect) === name);
      const level = given_level ?? (ours ? effects[ours].level : 0);
      const notes = [await level_note(recording, level)];
      if (!ours && !is_baked(usual)) notes.push(...next_steps(name, Object.keys(effects)));
      return { settings: { level, replaces: ours === usual ? undefined : ours }, notes };
    });
  },

  jobs: ({ name, folder, settings }) => [
    {
      name: `sound_${name}`,
      outputs: [{ path: audio_path(settings.replaces ?? `${BRAWLER_FOLDER}/${name}`), import_settings: ogg_import() }],
      prepare: async () =>
        (await import('./recipes.ts')).recorded_sound(read_master(folder, SOUND_LIMITS), settings.level),
    },
  ],
};
