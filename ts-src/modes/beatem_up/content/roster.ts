import { CONSUMABLES } from './items';
import {
  type AllySpec,
  type BossSpec,
  type EnemySpec,
  type HazardSpec,
  type Loot,
  type PropSpec,
  type ThreatSpec,
  type WeaponSpec,
} from './specs';

export type AnyRow = AllySpec | BossSpec | EnemySpec | HazardSpec | PropSpec | ThreatSpec | WeaponSpec;

/** The rows that a campaign's districts may name, and that the Inspector lists. */
export class BrawlRoster {
  enemies: EnemySpec[] = [];
  bosses: BossSpec[] = [];
  props: PropSpec[] = [];
  hazards: HazardSpec[] = [];
  allies: AllySpec[] = [];
  loot: Loot[] = [...CONSUMABLES];

  /** Takes all that a file of rows exports, so that a new row is never listed by hand. */
  add(rows: readonly AnyRow[]): void {
    for (const row of rows) {
      if ('attack' in row) this.enemies.push(row);
      else if ('phases' in row) this.bosses.push(row);
      else if ('drops' in row) this.props.push(row);
      else if ('every_ticks' in row) this.hazards.push(row);
      else if ('gift' in row) this.allies.push(row);
      else if ('durability' in row) this.loot.push(row);
    }
  }
}
