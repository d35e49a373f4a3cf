import type { EndEvent } from '../../ts-src/core/replay/recorded_run.ts';
import type { Replay } from '../../ts-src/core/replay/replay.ts';

/** What one runtime made of a replay. */
export interface Playback {
  /** JSON Lines, ending with the `end` event. */
  trace: string;
  /** The state hash before the first tick and after each one; empty unless asked for. */
  hashes: number[];
}

export interface Difference {
  /** The first tick at which the two disagree. */
  tick: number;
  what: 'state' | 'trace';
  node: string;
  godot: string;
}

const trace_lines = (playback: Playback): string[] => playback.trace.trimEnd().split('\n');

export const end_of = (playback: Playback): EndEvent => JSON.parse(trace_lines(playback).at(-1)!);

/** Whether it stopped because it no longer played as it was recorded. */
export const diverged = (playback: Playback): boolean =>
  JSON.parse(trace_lines(playback).at(-2) ?? '{}').type === 'diverged';

export function describe_divergence(replay: Replay, tick: number): string {
  const ending = replay.has_score()
    ? ` Recorded: ${replay.result} after ${replay.ticks} ticks, score ${replay.score}.`
    : '';
  const checkpoint = replay.checkpoints.find((stored) => stored.tick === tick);
  const expected = checkpoint
    ? ` Its checkpoint has score ${checkpoint.score} and positions ${checkpoint.positions.join(', ')}.`
    : '';
  return `playback stopped at tick ${tick}, where it no longer plays as it was recorded.${expected}${ending}`;
}

/** Where two playbacks first differ, or null when every tick's hash and every line of the trace agree. */
export function first_difference(node: Playback, godot: Playback): Difference | null {
  const state = state_difference(node, godot);
  const trace = trace_difference(node, godot);
  return state && (!trace || state.tick <= trace.tick) ? state : trace;
}

export function describe_difference({ tick, what, node, godot }: Difference): string {
  return `Node and Godot first differ at tick ${tick}, in the ${what}:\n  Node:  ${node}\n  Godot: ${godot}`;
}

function first_unequal<Item>(first: Item[], second: Item[]): number {
  const longer = first.length >= second.length ? first : second;
  return longer.findIndex((_item, index) => first[index] !== second[index]);
}

function state_difference(node: Playback, godot: Playback): Difference | null {
  const tick = first_unequal(node.hashes, godot.hashes);
  if (tick < 0) return null;
  const show = ({ hashes }: Playback): string => (tick < hashes.length ? `hash ${hashes[tick]}` : 'already ended');
  return { tick, what: 'state', node: show(node), godot: show(godot) };
}

function trace_difference(node: Playback, godot: Playback): Difference | null {
  const traces = [trace_lines(node), trace_lines(godot)];
  const index = first_unequal(traces[0], traces[1]);
  if (index < 0) return null;
  const ticks = traces.filter((lines) => index < lines.length).map((lines) => JSON.parse(lines[index]).tick);
  const [on_node, on_godot] = traces.map((lines) => lines[index] ?? 'already ended');
  return { tick: Math.min(...ticks), what: 'trace', node: on_node, godot: on_godot };
}
