import { BrawlMoves } from './moves';
import {
  AllySpec,
  BossSpec,
  District,
  EnemySpec,
  HazardSpec,
  Move,
  Named,
  PropSpec,
  StoryPage,
  ThreatSpec,
  WeaponSpec,
} from './specs';

/** One campaign's tables. The rules are given one of these and never ask which. */
export class BrawlCampaign extends RefCounted {
  /** Also names its asset folders. */
  name: string = '';
  route: string = '';
  title: string = '';
  districts: District[] = [];
  enemies: EnemySpec[] = [];
  bosses: BossSpec[] = [];
  threats: ThreatSpec[] = [];
  hazards: HazardSpec[] = [];
  props: PropSpec[] = [];
  allies: AllySpec[] = [];
  story: StoryPage[] = [];
  ending: StoryPage[] = [];
  weapons: WeaponSpec[] = [];
  /** The shared moves, then three steps for each weapon. */
  moves: Move[] = [];

  /** The row with this name, or -1. */
  static row_of(table: Named[], wanted: string): int {
    for (const row of range(table.size())) {
      if (table[row].name === wanted) return row;
    }
    return -1;
  }

  arm(weapons: WeaponSpec[]): void {
    this.weapons = weapons;
    this.moves.clear();
    this.moves.append_array(BrawlMoves.SHARED);
    for (const row of range(weapons.size())) {
      for (const step of range(BrawlMoves.COMBO_STEPS)) {
        this.moves.append(BrawlMoves.with_weapon(BrawlMoves.SHARED[step], weapons[row], row));
      }
    }
  }

  /** The row of `moves` for a combo step (from 0) with this weapon in hand (-1 for none). */
  combo_move(weapon: int, step: int): int {
    if (weapon < 0 || this.weapons[weapon].is_guard) return step;
    return BrawlMoves.SHARED.size() + weapon * BrawlMoves.COMBO_STEPS + step;
  }
}
