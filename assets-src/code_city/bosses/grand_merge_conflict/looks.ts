// What each half is made of, phase by phase.
import { BONE, GOLD, type Material } from '../../../kit/palette.ts';
import type { Phase } from './poses.ts';

export interface Look {
  is_ours: boolean;
  phase: Phase;
  hide: Material;
  /** The arms, which swap colours in the third phase. */
  arm: Material;
  armour: Material;
  horn: Material;
  fire: string;
  heart: string;
}

const OURS: Material = ['#22d3f5', '#1670c4', '#b8fbff'];
const THEIRS: Material = ['#ff4252', '#b0154f', '#ffab8f'];
const MERGED: Material = ['#5df0a4', '#1aa588', '#dcffd0'];
const OBSIDIAN: Material = ['#5646a8', '#2e2070', '#a899f5'];
const OVERHEATED: Material = ['#7a35c0', '#42188a', '#e0a0ff'];
const MARBLE: Material = ['#fff6e6', '#c5aedc', '#ffffff'];

export function look_of(is_ours: boolean, phase: Phase, is_resolved = false): Look {
  if (is_resolved)
    return {
      is_ours,
      phase: 1,
      hide: MERGED,
      arm: MERGED,
      armour: MARBLE,
      horn: GOLD,
      fire: '#ffd52e',
      heart: '#fff7b0',
    };
  const [own, other] = is_ours ? [OURS, THEIRS] : [THEIRS, OURS];
  const is_chaos = phase === 3;
  return {
    is_ours,
    phase,
    hide: own,
    arm: is_chaos ? other : own,
    armour: is_chaos ? OVERHEATED : OBSIDIAN,
    horn: phase === 1 ? GOLD : BONE,
    fire: is_ours ? '#2f8cff' : '#ff6a2a',
    heart: is_ours ? '#c8fdff' : '#ffe75a',
  };
}
