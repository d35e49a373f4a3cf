// Makes each kind of row from the fields that are special about it. The other fields take the defaults here.
import { type BossPhase, type BossSpec, type EnemySpec, type WeaponSpec } from './specs';

/** A `Spec` of which only the `Needed` fields must be given. */
export type Row<Spec, Needed extends keyof Spec> = Pick<Spec, Needed> & Partial<Spec>;

export function enemy(row: Row<EnemySpec, 'name' | 'title' | 'hp' | 'attack'>): EnemySpec {
  return {
    kind: row.name,
    sheet: row.name,
    points: 100,
    speed: 2,
    standoff_px: 170,
    strike_px: 66,
    aim: 'ahead',
    recovery_ticks: 36,
    rest_ticks: 80,
    traits: [],
    splits_into: [],
    ...row,
  };
}

export function weapon(row: Row<WeaponSpec, 'name' | 'title' | 'durability'>): WeaponSpec {
  return {
    is_guard: false,
    extra_ticks: 0,
    damage: 1,
    finisher_damage: 2,
    reach_px: 110,
    lane_px: 46,
    aim: 'ahead',
    knockback_speed: 0,
    ...row,
  };
}

interface BossRow extends Row<Omit<BossSpec, 'phases'>, 'name' | 'title' | 'hp' | 'music' | 'stand_in'> {
  phases: Row<BossPhase, 'speed' | 'routine'>[];
}

export function boss(row: BossRow): BossSpec {
  const phases = row.phases.map((phase): BossPhase => ({
    title: '',
    sheet: row.name,
    from_hp: row.hp,
    overlay: '',
    ...phase,
  }));
  return { bonus: 500, is_final: false, has_shield: false, adds: [], ...row, phases };
}
