import { range } from '../../../core/math';
import { BrawlMoves } from './moves';
import { type CampaignWords, type ThreatStyle } from './presentation';
import {
  type AllySpec,
  type BossSpec,
  type District,
  type EnemySpec,
  type HazardSpec,
  type Move,
  type Named,
  type PropSpec,
  type StoryPage,
  type ThreatSpec,
  type WeaponSpec,
} from './specs';

/** One campaign's tables. The rules are given one of these and never ask which. */
export class BrawlCampaign {
  private static readonly PLAIN_STYLE: ThreatStyle = { name: '', body: '', impact: '', hint: '' };

  /** Also names its look and its asset folders. */
  name: string = '';
  route: string = '';
  title: string = '';
  words: CampaignWords;
  districts: District[] = [];
  enemies: EnemySpec[] = [];
  bosses: BossSpec[] = [];
  threats: ThreatSpec[] = [];
  threat_styles: ThreatStyle[] = [];
  hazards: HazardSpec[] = [];
  props: PropSpec[] = [];
  allies: AllySpec[] = [];
  story: StoryPage[] = [];
  ending: StoryPage[] = [];
  weapons: WeaponSpec[] = [];
  /** The shared moves, then three steps for each weapon. */
  moves: Move[] = [];

  constructor(words: CampaignWords) {
    this.words = words;
  }

  /** The row with this name, or -1. */
  static row_of(table: Named[], wanted: string): int {
    return table.findIndex((row) => row.name === wanted);
  }

  arm(weapons: WeaponSpec[]): void {
    this.weapons = weapons;
    this.moves.length = 0;
    this.moves.push(...BrawlMoves.SHARED);
    for (const row of range(weapons.length)) {
      for (const step of range(BrawlMoves.COMBO_STEPS)) {
        this.moves.push(BrawlMoves.with_weapon(BrawlMoves.SHARED[step], weapons[row], row));
      }
    }
  }

  style_of(threat: string): ThreatStyle {
    const row = BrawlCampaign.row_of(this.threat_styles, threat);
    return row < 0 ? BrawlCampaign.PLAIN_STYLE : this.threat_styles[row];
  }

  /** The row of `moves` for a combo step (from 0) with this weapon in hand (-1 for none). */
  combo_move(weapon: int, step: int): int {
    if (weapon < 0 || this.weapons[weapon].is_guard) return step;
    return BrawlMoves.SHARED.length + weapon * BrawlMoves.COMBO_STEPS + step;
  }
}
