// Performs a score, and mixes it to a finished track.
import { duck, echo, limit, reverb } from './effects.ts';
import { burst_loudness, loudness } from './measure.ts';
import { type Note, type Stroke, read_passage } from './score/notation.ts';
import { type Channel, type Drum, type Part, type Score, steps_per_bar } from './score/score.ts';
import { to_hz } from './score/theory.ts';
import { type Signal, amplify, excerpt, fade_out, mix_into, silence, to_frames, to_gain } from './signal.ts';
import { filter_signal } from './synth/filter.ts';
import { play_note } from './synth/voice.ts';

export const TRACK_LUFS = -16;
/** Leaves room for the encoder, whose peaks overshoot. */
const CEILING_DECIBELS = -3;
/** The loop point lies at least this far into the loop, by when the intro's echoes have died away. */
const OVERLAP_SECONDS = 2;
const SEAM_BLEND_SECONDS = 0.25;
const ENDING_FADE_SECONDS = 0.2;
const DEFAULT_GATE = 0.9;
/** The delay is a dotted eighth, and a ducked part is back within three sixteenths. */
const ECHO_STEPS = 3;
const DUCK_STEPS = 3;

type Placed<Event> = Event & { frame: number };

const step_seconds = (score: Score): number => 15 / score.tempo;

function seconds_to(step: number, score: Score): number {
  return (step + (step % 2) * (score.swing ?? 0)) * step_seconds(score);
}

/** The sample to which the track's end jumps back. It is a downbeat, whose drums cover the encoder's own small seam. */
export function loop_point(score: Score): number {
  if (score.intro.length === 0 || score.loop.length === 0) return 0;
  const intro_bars = score.intro.reduce((sum, section) => sum + section.chords.split('|').length, 0);
  const bar_seconds = seconds_to(steps_per_bar(score), score);
  return to_frames((intro_bars + Math.ceil(OVERLAP_SECONDS / bar_seconds)) * bar_seconds);
}

function play_part(part: Part, notes: Placed<Note>[], score: Score, frames: number): Signal {
  const stem = silence(frames);
  const played = new Map<string, Signal>();
  for (const { pitch, steps, velocity, frame } of notes) {
    const name = `${pitch}:${steps}`;
    const seconds = steps * step_seconds(score) * (part.gate ?? DEFAULT_GATE);
    if (!played.has(name)) played.set(name, play_note(part.patch, to_hz(pitch), seconds));
    mix_into(stem, played.get(name)!, velocity, frame);
  }
  return stem;
}

function play_drums(kit: Record<string, Drum>, strokes: Placed<Stroke>[], frames: number): Signal {
  const stem = silence(frames);
  for (const [name, drum] of Object.entries(kit)) {
    const sample = play_note(drum.patch, 0, 0);
    const gain = to_gain(drum.level - burst_loudness(sample));
    for (const stroke of strokes) {
      if (stroke.drum === name) mix_into(stem, sample, gain * stroke.velocity, stroke.frame, drum.pan);
    }
  }
  return stem;
}

/** The first `frames` of the intro, the loop and the loop again. */
function mix(score: Score, loop_starts: number[], frames: number): Signal {
  const passages = [score.intro, score.loop, score.loop].map((sections) => read_passage(sections, score));
  const place = <Event extends { step: number }>(events: Event[], pass: number): Placed<Event>[] =>
    events
      .map((event) => ({ ...event, frame: [0, ...loop_starts][pass] + to_frames(seconds_to(event.step, score)) }))
      .filter(({ frame }) => frame < frames);
  const notes = passages.flatMap((passage, pass) => place(passage.notes, pass));
  const strokes = passages.flatMap((passage, pass) => place(passage.strokes, pass));
  const kicks = strokes.filter(({ drum }) => drum === 'kick').map(({ frame }) => frame);

  const [master, to_reverb, to_echo] = [silence(frames), silence(frames), silence(frames)];
  const add = (stem: Signal, channel: Channel): void => {
    if (channel.duck) duck(stem, kicks, channel.duck, DUCK_STEPS * step_seconds(score));
    const gain = to_gain(TRACK_LUFS + channel.level - loudness(stem));
    if (!Number.isFinite(gain)) return; // A part that has no notes yet.
    mix_into(master, stem, gain, 0, channel.pan);
    if (channel.reverb) mix_into(to_reverb, stem, gain * channel.reverb);
    if (channel.echo) mix_into(to_echo, stem, gain * channel.echo);
  };
  for (const [name, part] of Object.entries(score.parts)) {
    const own_notes = notes.filter((note) => note.part === name);
    add(play_part(part, own_notes, score, frames), part);
  }
  if (score.drums) add(play_drums(score.drums.kit, strokes, frames), score.drums);
  mix_into(master, echo(to_echo, ECHO_STEPS * step_seconds(score)));
  mix_into(master, reverb(to_reverb, score.reverb_seconds));

  filter_signal(master, 'high', 28);
  amplify(master, to_gain(TRACK_LUFS - loudness(master)));
  limit(master, CEILING_DECIBELS);
  return master;
}

/** Eases the end into the very samples that lead up to the loop point, so that the jump cannot be heard. */
function blend_seam(track: Signal, loop_frame: number): void {
  const frames = to_frames(SEAM_BLEND_SECONDS);
  for (const channel of track) {
    for (let left = 1; left <= frames; left++) {
      const end = channel.length - left;
      channel[end] += (channel[loop_frame - left] - channel[end]) * (1 - (left - 1) / frames);
    }
  }
}

/** A looping track runs on into its loop's second pass, so the seam carries the echoes of the loop's own last bar. */
export function render_score(score: Score): Signal {
  const [intro_frames, loop_frames] = [score.intro, score.loop].map((sections) =>
    to_frames(seconds_to(read_passage(sections, score).steps, score)),
  );
  if (intro_frames + loop_frames === 0) throw new Error('The score has no sections');
  const loop_starts = [intro_frames, intro_frames + loop_frames];
  if (intro_frames === 0) return excerpt(mix(score, loop_starts, 2 * loop_frames), loop_frames);
  const loop_frame = loop_point(score);
  const track = mix(score, loop_starts, loop_frames === 0 ? intro_frames : loop_frame + loop_frames);
  if (loop_frames === 0) fade_out(track, ENDING_FADE_SECONDS);
  else blend_seam(track, loop_frame);
  return track;
}
