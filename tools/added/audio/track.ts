// The kind `track` of `npm run assets:add`.
import path from 'node:path';
import { z } from 'zod';
import type { Kind } from '../kind.ts';
import { number_option } from '../options.ts';
import { ogg_import } from '../../assets/godot_import.ts';
import { BadAudio, type LoopMarks, type Recording, seconds_of } from '../../audio/decode/recording.ts';
import { to_loop_offset } from '../../audio/jobs.ts';
import { to_frames } from '../../audio/signal.ts';
import { TRACK_LIMITS } from './limits.ts';
import { type LoopSettings, find_loop, show_seconds } from './loop.ts';
import { REPLACES, audio_path, copy_recording, is_baked, read_master, summary_of } from './source.ts';

const BRAWLER_FOLDER = "Beat'em Up";
const JINGLE = 'victory_jingle';

const SECONDS = z.number().nonnegative().optional();
const SETTINGS = z.strictObject({ loop_start: SECONDS, loop_end: SECONDS, replaces: REPLACES });

/** The path of our track of this name, unless it is the brawler's. */
function other_game_track(name: string, tracks: string[]): string | undefined {
  if (tracks.includes(`${BRAWLER_FOLDER}/${name}`)) return undefined;
  return tracks.find((track) => path.posix.basename(track) === name);
}

function marked_loop(recording: Recording, marks: LoopMarks): LoopSettings {
  const { sample_rate } = recording;
  const unusable = (cause: string): BadAudio =>
    new BadAudio(`its loop marks cannot be used: ${cause}. Give --loop-start in their place`);
  if (Number.isNaN(marks.start + (marks.end ?? 0))) throw unusable('they are not counts of samples');
  const loop = { loop_start: marks.start / sample_rate, loop_end: marks.end && marks.end / sample_rate };
  try {
    find_loop(recording, loop);
  } catch (error) {
    throw unusable((error as BadAudio).message);
  }
  return loop;
}

function loop_notes(recording: Recording, loop: LoopSettings, is_marked: boolean): string[] {
  const [start, end] = find_loop(recording, loop).map(show_seconds);
  const notes = [`It loops from ${end} back to ${start}${is_marked ? ', as the file is marked' : ''}.`];
  if (recording.estimated_end !== undefined && loop.loop_end === undefined) {
    notes.push('This MP3 does not state its exact length, so its end is estimated. To set it, give --loop-end.');
  }
  return notes;
}

const jingle_note = (recording: Recording): string =>
  `The jingle plays once, for ${show_seconds(seconds_of(recording))}. The victory loop starts 3.5 s into it.`;

const next_step = (name: string): string =>
  `To play it, pick ${name} as a district's Music in the editor, or write music: '${name}' on a boss's row.`;

export const TRACK: Kind<z.infer<typeof SETTINGS>> = {
  summary: summary_of(TRACK_LIMITS),
  is_per_campaign: false,
  options: {
    '--loop-start <SECONDS>': "Where the end jumps back to. Default: the file's own loop marks, or its start.",
    '--loop-end <SECONDS>': "Where the loop ends; the rest is dropped. Default: as marked, or the file's end.",
  },
  settings: SETTINGS,

  async read(file, options, { name }, { tracks }) {
    const loop_start = number_option(options, 'loopStart', 0, TRACK_LIMITS.seconds);
    const loop_end = number_option(options, 'loopEnd', 0, TRACK_LIMITS.seconds);
    return copy_recording(file, TRACK_LIMITS, async (recording) => {
      const marks = (loop_start ?? loop_end) === undefined ? recording.marks : undefined;
      const loop = marks ? marked_loop(recording, marks) : { loop_start, loop_end };
      const about_loop = loop_notes(recording, loop, marks !== undefined);
      const replaces = other_game_track(name, tracks);
      const notes = name === JINGLE ? [jingle_note(recording)] : about_loop;
      if (!replaces && !is_baked(`${BRAWLER_FOLDER}/${name}`)) notes.push(next_step(name));
      return { settings: { ...loop, replaces }, notes };
    });
  },

  jobs: ({ name, folder, settings }) => [
    {
      name: `track_${name}`,
      outputs: [
        {
          path: audio_path(settings.replaces ?? `${BRAWLER_FOLDER}/${name}`),
          import_settings: ogg_import(to_loop_offset(to_frames(settings.loop_start ?? 0))),
        },
      ],
      prepare: async () => (await import('./recipes.ts')).recorded_track(read_master(folder, TRACK_LIMITS), settings),
    },
  ],
};
