import { roundi } from '../../../core/math';
import { type Row } from './rows';
import { type Move, type WeaponSpec } from './specs';

function attack(row: Row<Move, 'name' | 'ticks' | 'damage' | 'push_speed'>): Move {
  return {
    step: 0,
    weapon: -1,
    active_ticks: 1,
    reach_px: 0,
    lane_px: 46,
    aim: 'ahead',
    reaction: 'launch',
    lift_speed: 0,
    hit_stop_ticks: 4,
    breaks_guard: false,
    ...row,
  };
}

/** Hoppy's attacks. A weapon's three steps are derived from the unarmed ones. */
export class BrawlMoves {
  /** The share of a move's ticks that pass before it can connect. */
  static readonly CONTACT_SHARE: float = 0.44;
  static readonly COMBO_STEPS: int = 3;
  /** A move still hits a foe who stands this far behind Hoppy's centre. */
  static readonly BACK_REACH_PX: float = 18.0;
  static readonly HEIGHT_REACH_PX: float = 95.0;

  // Rows of SHARED, after the three combo steps.
  static readonly JUMP_KICK: int = 3;
  static readonly DASH_ATTACK: int = 4;
  static readonly SPECIAL: int = 5;
  static readonly THROW: int = 6;
  static readonly WEAPON_THROW: int = 7;
  /** What a thrown enemy does to whatever it hits. */
  static readonly COLLISION: int = 8;
  /** What a volatile enemy's explosion does to other enemies. */
  static readonly BLAST: int = 9;

  static readonly SHARED: Move[] = [
    attack({ name: 'jab', step: 1, ticks: 16, damage: 1, reach_px: 92, reaction: 'stagger', push_speed: 1.0 }),
    attack({ name: 'swing', step: 2, ticks: 18, damage: 1, reach_px: 100, reaction: 'stun', push_speed: 1.4 }),
    attack({
      name: 'spin_kick',
      step: 3,
      ticks: 25,
      damage: 2,
      reach_px: 110,
      push_speed: 5.0,
      lift_speed: 7.0,
      hit_stop_ticks: 7,
    }),
    attack({
      name: 'jump_kick',
      ticks: 9,
      active_ticks: 40,
      damage: 1,
      reach_px: 84,
      reaction: 'stun',
      push_speed: 4.0,
      hit_stop_ticks: 5,
    }),
    attack({
      name: 'dash_attack',
      ticks: 26,
      active_ticks: 5,
      damage: 2,
      reach_px: 88,
      push_speed: 1.4,
      lift_speed: 10.0,
      hit_stop_ticks: 6,
    }),
    attack({
      name: 'special',
      ticks: 36,
      active_ticks: 12,
      damage: 3,
      reach_px: 160,
      lane_px: 90,
      aim: 'all_round',
      push_speed: 6.5,
      lift_speed: 9.0,
      hit_stop_ticks: 9,
    }),
    attack({
      name: 'throw',
      ticks: 22,
      damage: 2,
      lane_px: 0,
      aim: 'single',
      push_speed: 10.0,
      lift_speed: 6.5,
      hit_stop_ticks: 3,
      breaks_guard: true,
    }),
    attack({
      name: 'weapon_throw',
      ticks: 18,
      damage: 2,
      reach_px: 36,
      lane_px: 40,
      aim: 'single',
      push_speed: 4.0,
      lift_speed: 6.0,
      hit_stop_ticks: 5,
    }),
    attack({
      name: 'collision',
      ticks: 1,
      damage: 2,
      reach_px: 46,
      lane_px: 44,
      push_speed: 4.5,
      lift_speed: 7.0,
      breaks_guard: true,
    }),
    attack({
      name: 'blast',
      ticks: 1,
      damage: 3,
      reach_px: 110,
      lane_px: 60,
      aim: 'all_round',
      push_speed: 5.0,
      lift_speed: 8.0,
      breaks_guard: true,
    }),
  ];

  static contact_tick(move: Move): int {
    return roundi(move.ticks * BrawlMoves.CONTACT_SHARE);
  }

  /** The three combo steps with `weapon`, which is at `row` of the campaign's weapons. */
  static combo_with(weapon: WeaponSpec, row: int): Move[] {
    const finisher = BrawlMoves.SHARED[BrawlMoves.COMBO_STEPS - 1];
    const is_heavy: boolean = weapon.knockback_speed > 0;
    return BrawlMoves.SHARED.slice(0, BrawlMoves.COMBO_STEPS).map((unarmed): Move => ({
      ...(is_heavy ? finisher : unarmed),
      name: weapon.name,
      step: unarmed.step,
      weapon: row,
      ticks: unarmed.ticks + weapon.extra_ticks,
      damage: unarmed === finisher ? weapon.finisher_damage : weapon.damage,
      reach_px: weapon.reach_px,
      lane_px: weapon.lane_px,
      aim: weapon.aim,
      push_speed: is_heavy ? weapon.knockback_speed : unarmed.push_speed,
    }));
  }
}
