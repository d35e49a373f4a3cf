import { JsonFile } from '../../../shell/files/json_file';
import { BrawlCampaign } from '../content/campaign';
import { type District, type EnemySpec, type StoryPage } from '../content/specs';
import { BrawlLook } from './look';

/** Finds and holds the campaign's pictures. A district's are loaded while the screen is black, never in a fight. */
export class BrawlArt extends RefCounted {
  /** Added to an armoured enemy's name, for the sheet that shows the enemy without its armour. */
  static readonly BARE_SUFFIX: string = '_bare';

  look: BrawlLook = new BrawlLook();
  /** The look's manifest: each actor's sheet, by name. */
  sheet_paths: Dictionary<string, string> = {};
  /** The present district's actors. */
  sheets: Dictionary<string, SpriteFrames> = {};
  armed_sheets: Dictionary<string, SpriteFrames> = {};
  carry_icons: Dictionary<string, Texture2D> = {};

  static look_path(campaign: BrawlCampaign): string {
    return `res://scenes/beatem_up/looks/${campaign.name}.tres`;
  }

  static story_picture(campaign: BrawlCampaign, page: StoryPage): Texture2D {
    return load<Texture2D>(`res://Assets/beatemup-story/${campaign.name}/${page.picture}.webp`);
  }

  static district_scene(district: District): PackedScene {
    return load<PackedScene>(`res://scenes/beatem_up/districts/${district.name}.tscn`);
  }

  load_campaign(campaign: BrawlCampaign): void {
    this.look = load<BrawlLook>(BrawlArt.look_path(campaign));
    const manifest = new JsonFile(this.look.actors_manifest);
    if (manifest.problem !== '') push_error(`${this.look.actors_manifest}: ${manifest.problem}. Run "npm run assets".`);
    const listed = manifest.value.field('sheets');
    for (const kind of listed.names()) this.sheet_paths.set(kind, listed.field(kind).field('path').text_or(''));

    for (const weapon of campaign.weapons) {
      const stem = `res://Assets/hoppy-armed/${campaign.name}/${weapon.name}`;
      if (!ResourceLoader.exists(`${stem}.tres`)) continue;
      this.armed_sheets.set(weapon.name, load<SpriteFrames>(`${stem}.tres`));
      this.carry_icons.set(weapon.name, load<Texture2D>(`${stem}_carry.png`));
    }
  }

  /** First drops the sheets that these districts do not use, so that two districts' sheets are never held at once. */
  load_districts(districts: District[]): void {
    const cast: string[] = [];
    for (const district of districts) cast.push(...this.cast_of(district));
    const drawn = cast.filter((kind: string): boolean => this.sheet_paths.has(kind));
    for (const kind of this.sheets.keys()) {
      if (!drawn.includes(kind)) this.sheets.erase(kind);
    }
    for (const kind of drawn) this.sheets.set(kind, load<SpriteFrames>(this.sheet_paths[kind]));
  }

  has_sheet(kind: string): boolean {
    return this.sheets.has(kind);
  }

  sheet(kind: string): SpriteFrames {
    return this.sheets[kind];
  }

  private cast_of(district: District): string[] {
    const kinds: string[] = [];
    for (const room of district.rooms) {
      for (const wave of room.waves) {
        if (wave.ally !== undefined) kinds.push(wave.ally.name);
        for (const enemy of wave.enemies) this.add_enemy(kinds, enemy);
      }
    }
    const boss = district.boss;
    kinds.push(boss.stand_in.sheet);
    for (const phase of boss.phases) kinds.push(phase.sheet);
    for (const add of boss.adds) this.add_enemy(kinds, add);
    return kinds;
  }

  private add_enemy(kinds: string[], enemy: EnemySpec): void {
    if (!kinds.includes(enemy.sheet)) kinds.push(enemy.sheet, enemy.sheet + BrawlArt.BARE_SUFFIX);
    for (const copy of enemy.splits_into) this.add_enemy(kinds, copy);
  }
}
