import type { BrawlCampaign } from '../../ts-src/modes/beatem_up/content/campaign.ts';
import * as BrawlCatalog from '../../ts-src/modes/beatem_up/content/catalog.ts';
import * as BrawlFoes from '../../ts-src/modes/beatem_up/content/foes.ts';
import * as BrawlItems from '../../ts-src/modes/beatem_up/content/items.ts';
import type { Named, Placement, Room } from '../../ts-src/modes/beatem_up/content/specs.ts';

/** 400 ms: time to see a warning and act on it. */
const SHORTEST_WARNING_TICKS = 24;
const BOSS_ATTACKS = ['leap', 'dash', 'volley', 'storm', 'bombard', 'shelter'];

/** What the type checker cannot see in a campaign's tables. Each problem names its entry. */
export function check_campaign(campaign: BrawlCampaign): string[] {
  const check = new CampaignCheck(campaign);
  check.tables();
  check.foes();
  check.presentation();
  for (const district of campaign.districts) {
    check.refers(district.name, 'boss', campaign.bosses, [district.boss]);
    for (const room of district.rooms) check.room(`${district.name}, "${room.title}"`, room);
  }
  return check.problems;
}

class CampaignCheck {
  readonly problems: string[] = [];
  private readonly loot: Named[];

  constructor(private readonly campaign: BrawlCampaign) {
    this.loot = [...BrawlItems.CONSUMABLES, ...campaign.weapons];
  }

  tables(): void {
    const { enemies, bosses, threats, hazards, props, allies, weapons } = this.campaign;
    for (const table of [[...enemies, ...bosses], threats, hazards, props, allies, this.loot]) {
      const names = table.map((entry) => entry.name);
      for (const [row, name] of names.entries())
        this.expect(names.indexOf(name) === row, name, 'the name is used twice');
    }
    for (const weapon of weapons) this.expect(weapon.durability > 0, weapon.name, 'durability must be 1 or more');
    for (const prop of props) {
      this.expect(prop.drops.length > 0, prop.name, 'needs at least one drop');
      this.refers(prop.name, 'item', this.loot, prop.drops);
    }
    for (const ally of allies) this.refers(ally.name, 'item', this.loot, [ally.gift]);
    for (const hazard of hazards) {
      this.refers(hazard.name, 'threat', threats, [hazard.threat]);
      if (hazard.place === 'at_prop') this.refers(hazard.name, 'prop', props, [hazard.prop]);
    }
    for (const threat of threats) {
      const is_fair = threat.warn_ticks * BrawlFoes.ENRAGED_WINDUP_SHARE >= SHORTEST_WARNING_TICKS;
      this.expect(is_fair, threat.name, `must warn for ${SHORTEST_WARNING_TICKS} ticks or more, even when enraged`);
      this.expect(threat.flight_ticks < threat.warn_ticks, threat.name, 'flight_ticks must be less than warn_ticks');
      this.expect(threat.live_ticks > 0, threat.name, 'live_ticks must be 1 or more');
      this.refers(threat.name, 'status', BrawlItems.STATUSES, [threat.status].filter(Boolean));
    }
  }

  foes(): void {
    const { enemies, bosses, threats } = this.campaign;
    for (const enemy of enemies) {
      this.expect(enemy.hp > 0, enemy.name, 'hp must be 1 or more');
      this.refers(enemy.name, 'threat', threats, [enemy.threat]);
      this.refers(enemy.name, 'enemy', enemies, enemy.splits_into);
      const splits_twice = enemies.some((copy) => enemy.splits_into.includes(copy.name) && copy.splits_into.length > 0);
      this.expect(!splits_twice, enemy.name, 'its copies must not split again');
    }
    for (const boss of bosses) {
      this.refers(boss.name, 'enemy', enemies, [boss.stand_in, ...boss.adds]);
      for (const { routine } of boss.phases) {
        const attacks = routine.filter((step) => BOSS_ATTACKS.includes(step.move));
        this.refers(
          boss.name,
          'threat',
          threats,
          attacks.map((step) => step.threat),
        );
        const has_opening = !boss.is_final || routine.some((step) => step.move === 'expose');
        this.expect(has_opening, boss.name, 'every phase of a final boss must expose its core');
      }
    }
  }

  presentation(): void {
    const { threats, threat_styles, words } = this.campaign;
    this.expect(words.verdicts.length > 0, 'words', 'needs at least one verdict');
    for (const { name } of words.statuses) this.refers('words', 'status', BrawlItems.STATUSES, [name]);
    for (const { name } of threat_styles) this.refers('threat_styles', 'threat', threats, [name]);
    for (const threat of threats) {
      const has_body = threat_styles.some((style) => style.name === threat.name && style.body !== '');
      const is_in_flight = threat.flight_ticks > 0 || threat.headings.length > 0;
      if (has_body)
        this.expect(threat.projectile !== '', threat.name, 'its style has a body, which needs a projectile');
      else
        this.expect(
          is_in_flight || !threat.projectile,
          threat.name,
          'nothing shows its projectile: give its style a body',
        );
    }
  }

  room(entry: string, room: Room): void {
    const { enemies, hazards, props, allies } = this.campaign;
    this.refers(entry, 'hazard', hazards, room.hazards);
    for (const wave of room.waves) {
      this.expect(wave.at_once > 0, entry, 'at_once must be 1 or more');
      this.refers(entry, 'enemy', enemies, wave.enemies);
      this.refers(entry, 'ally', allies, [wave.ally].filter(Boolean));
    }
    for (const pickup of room.pickups) this.placed(entry, 'item', this.loot, pickup);
    for (const prop of room.props) {
      this.placed(entry, 'prop', props, prop);
      this.refers(entry, 'item', this.loot, [prop.drop].filter(Boolean));
    }
  }

  refers(entry: string, kind: string, table: Named[], names: string[]): void {
    for (const name of names) {
      this.expect(
        table.some((row) => row.name === name),
        entry,
        `there is no ${kind} "${name}"`,
      );
    }
  }

  private placed(entry: string, kind: string, table: Named[], { name, x, y }: Placement): void {
    this.refers(entry, kind, table, [name]);
    const is_inside = x >= 0 && x <= BrawlCatalog.ROOM_WIDTH_PX && y >= 0 && y <= BrawlCatalog.DEPTH_PX;
    this.expect(is_inside, entry, `the ${name} at ${x}, ${y} is outside the room`);
  }

  private expect(is_sound: boolean, entry: string, cause: string): void {
    if (!is_sound) this.problems.push(`${this.campaign.name}: ${entry}: ${cause}`);
  }
}
