import { type BossSpec, type EnemySpec, type Wave } from '../content/specs';
import { BrawlStageFlow } from '../rules/flow/stage_flow';
import { BrawlAlly } from '../rules/street/ally';
import { BrawlWorld } from '../rules/world';

/**
 * Which actors' sheets a moment of a run needs, soonest first: those on the stage, those to come in this room, and from
 * the room's last wave on, those that open the next. So the list grows only while no enemy is alive.
 */
export class BrawlArtPlan {
  /** Added to an armoured enemy's name, for the sheet that shows the enemy without its armour. */
  static readonly BARE_SUFFIX: string = '_bare';

  sheets: string[] = [];
  private drawn: string[];

  /** `drawn` names every sheet that the campaign has. */
  constructor(drawn: string[]) {
    this.drawn = drawn;
  }

  /** The names of the weapons that can still be held in this district. In a campaign, the list only shrinks. */
  static weapons_of(world: BrawlWorld): string[] {
    const weapons = world.campaign.weapons.map((weapon) => weapon.name);
    if (world.variant.mixes_districts()) return weapons;
    const wall_x = world.encounter.left();
    const kinds: int[] = [];
    for (const prop of world.terrain.props) {
      if (prop.hp > 0 && prop.x >= wall_x) kinds.push(prop.contents);
    }
    for (const pickup of world.loot.pickups) {
      if (pickup.x >= wall_x || !pickup.is_resting()) kinds.push(pickup.kind);
    }
    for (const enemy of world.crowd.enemies) {
      if (enemy.stolen_kind >= 0) kinds.push(enemy.stolen_kind);
    }
    const names = kinds.map((kind) => world.loot.name_of(world, kind));
    for (const player of world.seats) names.push(player.gear.weapon_name());
    for (const ally of world.campaign.allies) names.push(ally.gift.name);
    return weapons.filter((name) => names.includes(name));
  }

  read(world: BrawlWorld): void {
    const boss = world.crowd.boss;
    for (const enemy of world.crowd.enemies) this.add_enemy(enemy.spec);
    if (world.ally.state !== BrawlAlly.State.AWAY) this.add(world.campaign.allies[world.ally.row].name);
    if (boss !== null && !world.flow.is_fighting()) this.add_phase(boss.spec, boss.phase_index);
    else if (boss !== null) this.add_boss(boss.spec, boss.phase_index, boss.spec.phases.length);
    else if (!world.variant.mixes_districts()) this.add_street(world);
    else if (!world.variant.is_practice()) for (const enemy of world.campaign.enemies) this.add_enemy(enemy);
  }

  /** Adds what Training opens with if the card under the cursor is chosen. */
  add_likely_choice(world: BrawlWorld): void {
    if (world.flow.phase !== BrawlStageFlow.Phase.CHOICE) return;
    const picture = world.variant.options(world)[world.choice.cursor].picture;
    for (const enemy of world.campaign.enemies) {
      if (enemy.sheet === picture) this.add_enemy(enemy);
    }
    for (const boss of world.campaign.bosses) {
      if (boss.phases[0].sheet === picture) this.add_boss(boss, 0, 1);
    }
  }

  add_enemies(wave: Wave): void {
    for (const spawn of wave.spawns) this.add_enemy(spawn.enemy);
  }

  private add_enemy(enemy: EnemySpec): void {
    this.add(enemy.sheet);
    this.add(enemy.sheet + BrawlArtPlan.BARE_SUFFIX);
    for (const copy of enemy.splits_into) this.add_enemy(copy);
  }

  private add_street(world: BrawlWorld): void {
    const encounter = world.encounter;
    const phase = world.flow.phase;
    // Until a district's first fight, the encounter still counts the last one's waves.
    const has_begun = phase !== BrawlStageFlow.Phase.STORY && phase !== BrawlStageFlow.Phase.ENTRY;
    // The fallen go first, so that their sheets and the next room's are not held together.
    if (encounter.is_gate_open && world.crowd.enemies.length === 0) this.add_room(world, encounter.room_index + 1, 0);
    else this.add_room(world, encounter.room_index, has_begun ? encounter.wave_index : 0);
  }

  private add_room(world: BrawlWorld, room_index: int, first_wave: int): void {
    const district = world.encounter.district(world);
    const waves = district.rooms[room_index].waves;
    for (const wave of waves.slice(first_wave)) {
      this.add_enemies(wave);
      if (wave.ally !== undefined) this.add(wave.ally.name);
    }
    if (room_index + 1 === district.rooms.length) {
      this.add_boss(district.boss, 0, district.boss.phases.length);
    } else if (first_wave + 1 >= waves.length) {
      const next_waves = district.rooms[room_index + 1].waves;
      if (next_waves.length > 0) this.add_enemies(next_waves[0]);
      else if (room_index + 2 === district.rooms.length) this.add_boss(district.boss, 0, 1);
    }
  }

  private add_boss(boss: BossSpec, first_phase: int, end_phase: int): void {
    this.add_phase(boss, first_phase);
    for (const add of boss.adds) this.add_enemy(add);
    for (let phase: int = first_phase + 1; phase < end_phase; phase++) this.add_phase(boss, phase);
  }

  private add_phase(boss: BossSpec, phase: int): void {
    const sheet = boss.phases[phase].sheet;
    this.add(this.drawn.includes(sheet) ? sheet : boss.stand_in.sheet);
  }

  private add(sheet: string): void {
    if (this.drawn.includes(sheet) && !this.sheets.includes(sheet)) this.sheets.push(sheet);
  }
}
