import { BrawlCampaign } from '../../../modes/beatem_up/content/campaign';
import { BrawlMoves } from '../../../modes/beatem_up/content/moves';
import { type BossSpec, type EnemySpec, type Move, type WeaponSpec } from '../../../modes/beatem_up/content/specs';
import { BrawlArt } from '../../../modes/beatem_up/view/art';
import { BrawlArtPlan } from '../../../modes/beatem_up/view/art_plan';
import { DockActorClips } from './actor_clips';
import { DockBossPreview } from './boss_preview';
import { DockEnemyPreview } from './enemy_preview';
import { DockMovePreview } from './move_preview';
import { DockPreview } from './preview';

export interface Attack {
  title: string;
  make_preview: (clips: DockActorClips, campaign: BrawlCampaign) => DockPreview;
}

export interface Actor {
  group: string;
  title: string;
  /** For Hoppy, his weapon or nothing. */
  sheet: string;
  facts: string;
  attacks: Attack[];
}

const HERO: string = 'Hoppy';

/** Every actor of a campaign, whether or not a district has it yet. */
export class DockCast {
  actors: Actor[] = [];
  private art: BrawlArt = new BrawlArt();

  /** `campaign` is a blank of the cast's own, since it is given its whole roster. */
  constructor(readonly campaign: BrawlCampaign) {
    const roster = campaign.roster;
    campaign.add_whole_roster();
    this.art.load_campaign(campaign);

    this.add(HERO, 'Unarmed', '', '', BrawlMoves.SHARED.slice(0, BrawlMoves.COLLISION).map(DockCast.attack_of));
    for (const weapon of campaign.weapons) this.add_weapon(weapon);
    for (const enemy of roster.enemies) this.add_enemy(enemy);
    for (const boss of roster.bosses) this.add_boss(boss);
    for (const ally of roster.allies) this.add('Allies', ally.title, ally.name, `Brings ${ally.gift.name}`, []);
    for (const sheet of this.art.sheet_paths.keys()) {
      if (!this.actors.some((actor) => actor.sheet === sheet)) this.add('Sheets with no row', sheet, sheet, '', []);
    }
  }

  /** Loads the actor's sheet in place of the last one. An actor whose sheet is missing has no clips. */
  load_clips(actor: Actor): DockActorClips {
    this.art.loader.want_only([]);
    if (actor.group !== HERO)
      return new DockActorClips(this.art.has_sheet(actor.sheet) ? [this.art.sheet(actor.sheet)] : []);
    const armed = this.art.armed_sheet(actor.sheet);
    return new DockActorClips(armed === null ? [this.art.look.hero, this.art.look.hero_moves] : [armed]);
  }

  private static attack_of(move: Move): Attack {
    return {
      title: move.weapon < 0 ? move.name : `strike ${move.step}`,
      make_preview: (clips, campaign): DockPreview => new DockMovePreview(clips, campaign, move),
    };
  }

  private static enemy_attack(enemy: EnemySpec): Attack {
    return {
      title: enemy.attack.name,
      make_preview: (clips, _campaign): DockPreview => new DockEnemyPreview(clips, enemy),
    };
  }

  private add(group: string, title: string, sheet: string, facts: string, attacks: Attack[]): void {
    this.actors.push({ group, title, sheet, facts, attacks });
  }

  private add_weapon(weapon: WeaponSpec): void {
    const moves = weapon.is_guard
      ? BrawlMoves.SHARED.slice(0, BrawlMoves.COMBO_STEPS)
      : BrawlMoves.combo_with(weapon, 0);
    this.add(HERO, weapon.title, weapon.name, `${weapon.durability} uses`, moves.map(DockCast.attack_of));
  }

  private add_enemy(enemy: EnemySpec): void {
    const facts = [`${enemy.hp} HP`, ...enemy.traits].join(', ');
    const attacks = [DockCast.enemy_attack(enemy)];
    const bare_sheet = enemy.sheet + BrawlArtPlan.BARE_SUFFIX;
    this.add('Enemies', enemy.title, enemy.sheet, facts, attacks);
    if (this.art.has_sheet(bare_sheet)) this.add('Enemies', `${enemy.title}, no armour`, bare_sheet, facts, attacks);
  }

  private add_boss(boss: BossSpec): void {
    for (const phase of boss.phases) {
      const attacks: Attack[] = [];
      for (const step of phase.routine) {
        if (!('threat' in step)) continue;
        attacks.push({
          title: `${step.threat.name} (${step.move})`,
          make_preview: (clips, _campaign): DockPreview => new DockBossPreview(clips, step),
        });
      }
      const name = boss.title.capitalize();
      const title = boss.phases.length > 1 ? `Phase ${boss.phases.indexOf(phase) + 1} of ${name}` : name;
      const facts = boss.phases.length > 1 ? `${phase.title}, from ${phase.from_hp} HP` : `${boss.hp} HP`;
      this.add('Bosses', title, phase.sheet, facts, attacks);
    }
  }
}
