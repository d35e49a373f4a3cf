import { CONSUMABLES } from './items';
import { BrawlMoves } from './moves';
import { type CampaignWords } from './presentation';
import { BrawlRoster } from './roster';
import {
  type AllySpec,
  type BossSpec,
  type District,
  type EnemySpec,
  type Loot,
  type Move,
  type Named,
  type PropSpec,
  type Room,
  type StoryPage,
  type ThreatSpec,
  type Wave,
  type WeaponSpec,
} from './specs';

function add_once<Item>(table: Item[], row: Item): void {
  if (!table.includes(row)) table.push(row);
}

/**
 * One campaign's tables. State stores a row as its index in one of them. `add_district` appends every row that a
 * district refers to, so a new row is never listed by hand.
 */
export class BrawlCampaign {
  /** Also names its look and its asset folders. */
  name: string = '';
  route: string = '';
  title: string = '';
  words: CampaignWords;
  story: StoryPage[] = [];
  ending: StoryPage[] = [];
  /** Every row that a district may name. The tables below have only those that are in the game. */
  roster: BrawlRoster = new BrawlRoster();
  /** Why it cannot be played: each names a scene and a node. */
  problems: string[] = [];
  districts: District[] = [];
  enemies: EnemySpec[] = [];
  bosses: BossSpec[] = [];
  threats: ThreatSpec[] = [];
  props: PropSpec[] = [];
  allies: AllySpec[] = [];
  weapons: WeaponSpec[] = [];
  /** The consumables, then the weapons. */
  loot: Loot[] = [...CONSUMABLES];
  /** The shared moves, then three steps for each weapon. */
  moves: Move[] = [...BrawlMoves.SHARED];

  constructor(words: CampaignWords) {
    this.words = words;
  }

  /** The row with this name, for a name that comes from an event, a set-up or a scene. The row must exist. */
  static named<Spec extends Named>(table: readonly Spec[], name: string): Spec {
    return table.find((row) => row.name === name)!;
  }

  /** The row of `moves` for a combo step (from 0) with this weapon in hand (-1 for none). */
  combo_move(weapon: int, step: int): int {
    if (weapon < 0 || this.weapons[weapon].is_guard) return step;
    return BrawlMoves.SHARED.length + weapon * BrawlMoves.COMBO_STEPS + step;
  }

  /** Every district's, in the order of play. */
  waves(): Wave[] {
    return this.districts.flatMap((district) => district.rooms).flatMap((room) => room.waves);
  }

  add_district(district: District): void {
    this.districts.push(district);
    for (const room of district.rooms) this.add_room(room);
    this.add_boss(district.boss);
  }

  /** For the build's checks and the editor, which also look at the rows that no district uses yet. Never for play. */
  add_whole_roster(): void {
    const roster = this.roster;
    this.add_enemies(roster.enemies);
    for (const boss of roster.bosses) this.add_boss(boss);
    for (const prop of roster.props) add_once(this.props, prop);
    for (const hazard of roster.hazards) add_once(this.threats, hazard.threat);
    for (const ally of roster.allies) add_once(this.allies, ally);
    for (const loot of roster.loot) this.add_loot(loot);
  }

  /** Adds each with its attack and the enemies that it splits into. */
  protected add_enemies(enemies: EnemySpec[]): void {
    for (const enemy of enemies) {
      if (this.enemies.includes(enemy)) continue;
      this.enemies.push(enemy);
      add_once(this.threats, enemy.attack);
      this.add_enemies(enemy.splits_into);
    }
  }

  protected add_weapons(weapons: WeaponSpec[]): void {
    for (const weapon of weapons) this.add_loot(weapon);
  }

  private add_loot(loot: Loot): void {
    if (!('durability' in loot) || this.loot.includes(loot)) return;
    this.moves.push(...BrawlMoves.combo_with(loot, this.weapons.length));
    this.weapons.push(loot);
    this.loot.push(loot);
  }

  private add_room(room: Room): void {
    for (const wave of room.waves) {
      this.add_enemies(wave.spawns.map((spawn) => spawn.enemy));
      if (wave.ally === undefined) continue;
      add_once(this.allies, wave.ally);
      this.add_loot(wave.ally.gift);
    }
    for (const hazard of room.hazards) add_once(this.threats, hazard.threat);
    for (const pickup of room.pickups) this.add_loot(pickup.item);
    for (const placement of room.props) {
      add_once(this.props, placement.prop);
      for (const drop of placement.prop.drops) this.add_loot(drop);
      if (placement.drop !== undefined) this.add_loot(placement.drop);
    }
  }

  private add_boss(boss: BossSpec): void {
    add_once(this.bosses, boss);
    this.add_enemies([boss.stand_in, ...boss.adds]);
    for (const phase of boss.phases) {
      for (const step of phase.routine) {
        if ('threat' in step) add_once(this.threats, step.threat);
      }
    }
  }
}
