import { ArtLoader } from '../../../stagecraft/art_loader';
import { Sheets } from '../../../stagecraft/sheets';
import { BrawlCampaign } from '../content/campaign';
import { type StoryPage } from '../content/specs';
import { BrawlStageFlow } from '../rules/flow/stage_flow';
import { BrawlAlly } from '../rules/street/ally';
import { BrawlWorld } from '../rules/world';
import * as BrawlClipNames from './actors/clip_names';
import { BrawlHandMadeSheet } from './actors/hand_made_sheet';
import { BrawlArtPlan } from './art_plan';
import { BrawlLook } from './look';
import { BrawlPack } from './pack';

/** Finds the campaign's pictures, and holds those that `BrawlArtPlan` asks for. */
export class BrawlArt extends RefCounted {
  look: BrawlLook = new BrawlLook();
  loader: ArtLoader = new ArtLoader();
  pack: BrawlPack = new BrawlPack();
  /** Each actor's sheet, by name. */
  sheet_paths: Dictionary<string, string> = {};
  /** Hoppy's sheet with each weapon that has one. */
  armed_paths: Dictionary<string, string> = {};
  carry_icons: Dictionary<string, Texture2D> = {};
  private prop_sheets: Dictionary<string, SpriteFrames> = {};
  private boss_sheets: string[] = [];
  /** What is drawn for each hand-made sheet that the loader holds. */
  private completed: Dictionary<string, SpriteFrames> = {};
  private planned_moment: Vector4i = Vector4i.ZERO;

  static look_path(campaign: BrawlCampaign): string {
    return `res://scenes/beatem_up/looks/${campaign.name}.tres`;
  }

  static story_picture(campaign: BrawlCampaign, page: StoryPage): Texture2D {
    return load<Texture2D>(BrawlArt.story_path(campaign, page));
  }

  load_campaign(campaign: BrawlCampaign): void {
    this.look = load<BrawlLook>(BrawlArt.look_path(campaign));
    this.pack.read(this.look);
    this.sheet_paths = this.pack.sheet_paths;
    this.loader.unbaked = this.pack.hand_made.map((kind): string => this.sheet_paths[kind]);
    for (const name of this.pack.prop_paths.keys())
      this.prop_sheets.set(name, load<SpriteFrames>(this.pack.prop_paths[name]));
    for (const boss of campaign.bosses) {
      for (const phase of boss.phases) this.boss_sheets.push(phase.sheet);
    }

    for (const weapon of campaign.weapons) {
      const stem = `res://Assets/hoppy-armed/${campaign.name}/${weapon.name}`;
      if (!ResourceLoader.exists(`${stem}.tres`)) continue;
      this.armed_paths.set(weapon.name, `${stem}.tres`);
      this.carry_icons.set(weapon.name, load<Texture2D>(`${stem}_carry.png`));
    }
  }

  /** Releases what a new run or district does not need, and loads nothing yet. `loader.finish` loads the rest. */
  begin(world: BrawlWorld): void {
    this.plan(world);
    this.loader.await_load();
  }

  /** Call it once a tick. True when the plan was made anew, and so may have released sheets. */
  follow(world: BrawlWorld): boolean {
    const is_new = BrawlArt.moment_of(world) !== this.planned_moment;
    if (is_new) this.plan(world);
    this.loader.poll();
    return is_new;
  }

  has_sheet(kind: string): boolean {
    return this.sheet_paths.has(kind);
  }

  sheet(kind: string): SpriteFrames {
    const sheet = this.loader.fetch(this.sheet_paths[kind]) as SpriteFrames;
    if (!this.pack.hand_made.includes(kind)) return sheet;
    if (!this.completed.has(kind)) {
      const height_px = this.boss_sheets.includes(kind)
        ? BrawlClipNames.BOSS_HEIGHT_PX
        : BrawlClipNames.ENEMY_HEIGHT_PX;
      this.completed.set(kind, new BrawlHandMadeSheet(sheet).completed(height_px));
    }
    return this.completed[kind];
  }

  /** The sheet that has the prop's clips: `NAME_intact`, `NAME_damaged` and `NAME_broken`. */
  prop_sheet(name: string): SpriteFrames {
    return this.prop_sheets.has(name) ? this.prop_sheets[name] : this.look.props;
  }

  armed_sheet(weapon: string): SpriteFrames | null {
    return this.armed_paths.has(weapon) ? (this.loader.fetch(this.armed_paths[weapon]) as SpriteFrames) : null;
  }

  /** A foe standing. The cards have a sheet of their own, so that Training shows them without loading every foe's. */
  card_picture(kind: string): Texture2D {
    const has_card = this.pack.cards_path !== '' && this.pack.drawn.includes(kind);
    const cards: SpriteFrames | null = has_card ? (this.loader.fetch(this.pack.cards_path) as SpriteFrames) : null;
    return cards !== null && cards.has_animation(kind)
      ? Sheets.icon_of(cards, kind)
      : Sheets.icon_of(this.sheet(kind), 'idle');
  }

  private static story_path(campaign: BrawlCampaign, page: StoryPage): string {
    return `res://Assets/beatemup-story/${campaign.name}/${page.picture}.webp`;
  }

  /** The plan is made anew whenever this changes. */
  private static moment_of(world: BrawlWorld): Vector4i {
    const crowd = world.crowd;
    let stage: int = crowd.boss === null ? 0 : 8 * (crowd.boss.phase_index + 1);
    if (world.encounter.is_gate_open) stage += 1;
    if (crowd.enemies.length === 0) stage += 2;
    if (world.ally.state === BrawlAlly.State.AWAY) stage += 4;
    return Vector4i(world.flow.phase, world.encounter.wave_index, world.flow.page + world.choice.cursor, stage);
  }

  private plan(world: BrawlWorld): void {
    const plan = new BrawlArtPlan(this.sheet_paths.keys());
    plan.read(world);
    // With no other thread, a load for each card would hold up the cursor.
    if (OS.has_feature('threads')) plan.add_likely_choice(world);
    const paths = plan.sheets.map((kind: string): string => this.sheet_paths[kind]);
    for (const weapon of BrawlArtPlan.weapons_of(world)) {
      if (this.armed_paths.has(weapon)) paths.push(this.armed_paths[weapon]);
    }
    if (world.variant.is_practice() && this.pack.cards_path !== '') paths.push(this.pack.cards_path);
    this.loader.want_only([...this.pages_of(world), ...paths]);
    for (const kind of this.completed.keys()) {
      if (!plan.sheets.includes(kind)) this.completed.erase(kind);
    }
    this.planned_moment = BrawlArt.moment_of(world);
  }

  /** The story page on show, and the next. */
  private pages_of(world: BrawlWorld): string[] {
    const flow = world.flow;
    if (flow.phase !== BrawlStageFlow.Phase.STORY && flow.phase !== BrawlStageFlow.Phase.EPILOGUE) return [];
    const pages: StoryPage[] = flow.phase === BrawlStageFlow.Phase.STORY ? world.campaign.story : world.campaign.ending;
    return pages.slice(flow.page, flow.page + 2).map((page): string => BrawlArt.story_path(world.campaign, page));
  }
}
