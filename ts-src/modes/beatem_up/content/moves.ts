import { roundi } from '../../../core/math';
import { Move, WeaponSpec } from './specs';

/** Hoppy's attacks. A weapon's three steps are derived from the unarmed ones. */
export class BrawlMoves {
  static readonly CONTACT_SHARE: float = 0.44;
  static readonly COMBO_STEPS: int = 3;
  /** A blow still lands on someone standing this far behind Hoppy's centre. */
  static readonly BACK_REACH_PX: float = 18.0;
  static readonly HEIGHT_REACH_PX: float = 95.0;

  // Rows of SHARED, after the three combo steps.
  static readonly JUMP_KICK: int = 3;
  static readonly DASH_ATTACK: int = 4;
  static readonly SPECIAL: int = 5;
  static readonly THROW: int = 6;
  static readonly WEAPON_THROW: int = 7;
  /** A thrown enemy, to whatever it meets. */
  static readonly COLLISION: int = 8;
  /** A volatile enemy's last blast, to its friends. */
  static readonly BLAST: int = 9;
  static readonly BREAKS_GUARD: string[] = ['throw', 'collision', 'blast'];

  static readonly SHARED: Move[] = [
    {
      name: 'jab',
      step: 1,
      weapon: -1,
      ticks: 16,
      active_ticks: 1,
      damage: 1,
      reach_px: 92,
      lane_px: 46,
      aim: 'ahead',
      reaction: 'stagger',
      push_speed: 1.0,
      lift_speed: 0,
      hit_stop_ticks: 4,
    },
    {
      name: 'swing',
      step: 2,
      weapon: -1,
      ticks: 18,
      active_ticks: 1,
      damage: 1,
      reach_px: 100,
      lane_px: 46,
      aim: 'ahead',
      reaction: 'stun',
      push_speed: 1.4,
      lift_speed: 0,
      hit_stop_ticks: 4,
    },
    {
      name: 'spin_kick',
      step: 3,
      weapon: -1,
      ticks: 25,
      active_ticks: 1,
      damage: 2,
      reach_px: 110,
      lane_px: 46,
      aim: 'ahead',
      reaction: 'launch',
      push_speed: 5.0,
      lift_speed: 7.0,
      hit_stop_ticks: 7,
    },
    {
      name: 'jump_kick',
      step: 0,
      weapon: -1,
      ticks: 9,
      active_ticks: 40,
      damage: 1,
      reach_px: 84,
      lane_px: 46,
      aim: 'ahead',
      reaction: 'stun',
      push_speed: 4.0,
      lift_speed: 0,
      hit_stop_ticks: 5,
    },
    {
      name: 'dash_attack',
      step: 0,
      weapon: -1,
      ticks: 26,
      active_ticks: 5,
      damage: 2,
      reach_px: 88,
      lane_px: 46,
      aim: 'ahead',
      reaction: 'launch',
      push_speed: 1.4,
      lift_speed: 10.0,
      hit_stop_ticks: 6,
    },
    {
      name: 'special',
      step: 0,
      weapon: -1,
      ticks: 36,
      active_ticks: 12,
      damage: 3,
      reach_px: 160,
      lane_px: 90,
      aim: 'all_round',
      reaction: 'launch',
      push_speed: 6.5,
      lift_speed: 9.0,
      hit_stop_ticks: 9,
    },
    {
      name: 'throw',
      step: 0,
      weapon: -1,
      ticks: 22,
      active_ticks: 1,
      damage: 2,
      reach_px: 0,
      lane_px: 0,
      aim: 'single',
      reaction: 'launch',
      push_speed: 10.0,
      lift_speed: 6.5,
      hit_stop_ticks: 3,
    },
    {
      name: 'weapon_throw',
      step: 0,
      weapon: -1,
      ticks: 18,
      active_ticks: 1,
      damage: 2,
      reach_px: 36,
      lane_px: 40,
      aim: 'single',
      reaction: 'launch',
      push_speed: 4.0,
      lift_speed: 6.0,
      hit_stop_ticks: 5,
    },
    {
      name: 'collision',
      step: 0,
      weapon: -1,
      ticks: 1,
      active_ticks: 1,
      damage: 2,
      reach_px: 46,
      lane_px: 44,
      aim: 'ahead',
      reaction: 'launch',
      push_speed: 4.5,
      lift_speed: 7.0,
      hit_stop_ticks: 4,
    },
    {
      name: 'blast',
      step: 0,
      weapon: -1,
      ticks: 1,
      active_ticks: 1,
      damage: 3,
      reach_px: 110,
      lane_px: 60,
      aim: 'all_round',
      reaction: 'launch',
      push_speed: 5.0,
      lift_speed: 8.0,
      hit_stop_ticks: 4,
    },
  ];

  static contact_tick(move: Move): int {
    return roundi(move.ticks * BrawlMoves.CONTACT_SHARE);
  }

  static with_weapon(unarmed: Move, weapon: WeaponSpec, row: int): Move {
    const is_finisher: boolean = unarmed.step === BrawlMoves.COMBO_STEPS;
    const is_heavy: boolean = weapon.knockback_speed > 0;
    const finisher = BrawlMoves.SHARED[BrawlMoves.COMBO_STEPS - 1];
    const feel = is_heavy ? finisher : unarmed;
    return {
      name: weapon.name,
      step: unarmed.step,
      weapon: row,
      ticks: unarmed.ticks + weapon.extra_ticks,
      active_ticks: 1,
      damage: is_finisher ? weapon.finisher_damage : weapon.damage,
      reach_px: weapon.reach_px,
      lane_px: weapon.lane_px,
      aim: weapon.aim,
      reaction: feel.reaction,
      push_speed: is_heavy ? weapon.knockback_speed : unarmed.push_speed,
      lift_speed: feel.lift_speed,
      hit_stop_ticks: feel.hit_stop_ticks,
    };
  }
}
