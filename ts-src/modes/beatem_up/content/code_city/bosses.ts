// Each phase loops its routine. The final boss exposes its core last, so that every attack is seen.
import { boss } from '../rows';
import * as Enemies from './enemies';
import * as Threats from './threats';

export const STACK_OVERFLOW = boss({
  name: 'stack_overflow',
  title: 'STACK OVERFLOW',
  hp: 14,
  music: 'code_city_district_boss',
  stand_in: Enemies.LINTER_ENFORCER,
  adds: [Enemies.CLI_GREMLIN, Enemies.CLI_GREMLIN],
  phases: [
    {
      speed: 1.8,
      routine: [
        { move: 'leap', ticks: 26, threat: Threats.STACK_SLAM },
        { move: 'line_up', ticks: 80 },
        { move: 'dash', ticks: 0, threat: Threats.STACK_DASH },
        { move: 'rest', ticks: 44 },
        { move: 'pursue', ticks: 40 },
      ],
    },
  ],
});

export const ZERO_DAY = boss({
  name: 'zero_day',
  title: 'ZERO-DAY',
  hp: 18,
  music: 'code_city_district_boss',
  stand_in: Enemies.FORCE_PUSH_BANDIT,
  adds: [Enemies.DEPENDENCY_BOT, Enemies.DEPENDENCY_BOT],
  phases: [
    {
      speed: 2.4,
      routine: [
        { move: 'line_up', ticks: 80 },
        { move: 'dash', ticks: 0, threat: Threats.EXPLOIT_DASH },
        { move: 'rest', ticks: 26 },
        { move: 'leap', ticks: 34, threat: Threats.EXPLOIT_SLAM },
        { move: 'flank', ticks: 36 },
        { move: 'leap', ticks: 44, threat: Threats.EXPLOIT_SLAM },
      ],
    },
  ],
});

export const GRAND_MERGE_CONFLICT = boss({
  name: 'grand_merge_conflict',
  title: 'THE GRAND MERGE CONFLICT',
  hp: 24,
  bonus: 1000,
  is_final: true,
  music: 'code_city_grand_merge_conflict',
  stand_in: Enemies.MERGE_CONFLICT_SOLDIER,
  adds: [Enemies.MERGE_CONFLICT_SOLDIER, Enemies.MERGE_CONFLICT_SOLDIER],
  phases: [
    {
      title: 'Conflict Spawner',
      sheet: 'grand_merge_conflict_1',
      speed: 1.7,
      routine: [
        { move: 'pursue', ticks: 80 },
        { move: 'summon', ticks: 56 },
        { move: 'pursue', ticks: 150 },
        { move: 'leap', ticks: 30, threat: Threats.CONFLICT_SWEEP },
        { move: 'leap', ticks: 14, threat: Threats.CONFLICT_SLAM },
        { move: 'expose', ticks: 144 },
      ],
    },
    {
      title: 'Split Screen',
      sheet: 'grand_merge_conflict_2',
      from_hp: 12,
      overlay: 'divide',
      speed: 2,
      routine: [
        { move: 'flank', ticks: 52 },
        { move: 'volley', ticks: 56, threat: Threats.OURS_VOLLEY },
        { move: 'flank', ticks: 52 },
        { move: 'volley', ticks: 56, threat: Threats.THEIRS_VOLLEY },
        // The boss comes close first, or the player would spend the opening walking to it.
        { move: 'pursue', ticks: 80 },
        { move: 'expose', ticks: 126 },
      ],
    },
    {
      title: 'Merge Chaos',
      sheet: 'grand_merge_conflict_3',
      from_hp: 6,
      overlay: 'distortion',
      speed: 2.6,
      routine: [
        { move: 'flank', ticks: 34 },
        { move: 'storm', ticks: 70, threat: Threats.MARKER_STORM },
        { move: 'flank', ticks: 34 },
        { move: 'summon', ticks: 44 },
        { move: 'leap', ticks: 18, threat: Threats.CHAOS_SLAM },
        { move: 'leap', ticks: 14, threat: Threats.CHAOS_SLAM },
        { move: 'expose', ticks: 126 },
      ],
    },
  ],
});
