import { type GameEvent } from '../../../../core/simulation';
import { type District } from '../../content/specs';
import { BrawlAlly } from '../../rules/street/ally';
import { BrawlPlayer } from '../../rules/hero/player';
import { BrawlWorld } from '../../rules/world';
import { BrawlActorView } from '../actors/actor_view';
import { BrawlHeroView } from '../actors/hero_view';
import { BrawlArt } from '../art';
import { BrawlEffects } from '../effects/effects';
import { BrawlFeedback } from '../effects/feedback';
import { BrawlFlourishes } from '../effects/flourishes';
import { BrawlPopups } from '../effects/popups';
import { BrawlFloorCues } from '../things/floor_cues';
import { BrawlHitAreas } from '../training/hit_areas';
import { BrawlCallouts } from './callouts';
import { BrawlCameraRig } from './camera_rig';
import { BrawlPool } from './pool';

/** The street and everything on it. */
export class BrawlStage extends Node2D {
  /** Props and pickups this far beyond the screen's edge are still drawn. */
  private static readonly OVERSCAN_PX: float = 120.0;

  art: BrawlArt = new BrawlArt();
  /** The scenery on show. */
  district: Node | null = null;
  district_index: int = -1;
  private needs_cut: boolean = true;

  @onready camera: BrawlCameraRig = this.get_node('%Camera') as BrawlCameraRig;
  @onready hero: BrawlHeroView = this.get_node('%Hero') as BrawlHeroView;
  @onready partner: BrawlHeroView = this.get_node('%Partner') as BrawlHeroView;
  /** One for each seat. */
  @onready heroes: BrawlHeroView[] = [this.hero, this.partner];
  @onready hit_areas: BrawlHitAreas = this.get_node('%HitAreas') as BrawlHitAreas;
  @onready floor_cues: BrawlFloorCues = this.get_node('%FloorCues') as BrawlFloorCues;
  @onready enemies: BrawlPool = this.get_node('%Enemies') as BrawlPool;
  @onready bosses: BrawlPool = this.get_node('%Bosses') as BrawlPool;
  @onready allies: BrawlPool = this.get_node('%Allies') as BrawlPool;
  @onready props: BrawlPool = this.get_node('%Props') as BrawlPool;
  @onready pickups: BrawlPool = this.get_node('%Pickups') as BrawlPool;
  @onready shots: BrawlPool = this.get_node('%Shots') as BrawlPool;
  @onready warnings: BrawlPool = this.get_node('%Warnings') as BrawlPool;
  @onready effects: BrawlEffects = this.get_node('%Effects') as BrawlEffects;
  @onready popups: BrawlPopups = this.get_node('%Popups') as BrawlPopups;
  @onready callouts: BrawlCallouts = this.get_node('%Callouts') as BrawlCallouts;
  /** The editor shows the first district here. In play it marks where each is loaded. */
  @onready private district_slot: InstancePlaceholder = this.get_node('Scenery/District') as InstancePlaceholder;

  dress(art: BrawlArt): void {
    this.art = art;
    this.effects.look = art.look;
  }

  clear(): void {
    this.effects.clear();
    this.popups.clear();
    this.callouts.clear();
    this.camera.clear();
    this.needs_cut = true;
  }

  show_event(world: BrawlWorld, event: GameEvent): void {
    BrawlFeedback.answer(this, world, event);
  }

  show_state(world: BrawlWorld): void {
    if (world.encounter.district_index !== this.district_index) this.load_district(world);
    for (const player of world.seats) this.show_hero(world, player);
    this.show_cast(world);
    this.show_things(world);
    BrawlFlourishes.add(this, world);
    this.effects.advance();
    this.popups.advance();
    this.floor_cues.show_state(world);
    this.hit_areas.show_state(world);
    this.callouts.show_state(world);
    this.camera.show_state(world);
    if (this.needs_cut) this.reset_physics_interpolation();
    this.needs_cut = false;
  }

  /** The view of Hoppy, an enemy or a boss. */
  actor_with_id(id: int): BrawlActorView | null {
    for (const hero of this.heroes) {
      if (id === hero.body.id) return hero;
    }
    const enemy = this.enemies.view_of(id);
    return (enemy === null ? this.bosses.view_of(id) : enemy) as BrawlActorView | null;
  }

  private load_district(world: BrawlWorld): void {
    const district = world.encounter.district(world);
    if (this.district !== null) this.district.free();
    for (const pool of [this.enemies, this.bosses, this.allies]) {
      for (const view of pool.get_children()) (view as BrawlActorView).drop_sheet();
    }
    const own: District[] = [district];
    this.art.load_districts(world.variant.mixes_districts() ? world.campaign.districts : own);
    this.district = this.district_slot.create_instance(false, BrawlArt.district_scene(district));
    this.district_index = world.encounter.district_index;
  }

  private show_hero(world: BrawlWorld, player: BrawlPlayer): void {
    const view = this.heroes[player.seat];
    const has_joined = player.is_present && !view.visible;
    view.visible = player.is_present;
    if (this.needs_cut) view.adopt(player);
    if (view.visible) view.follow(world, this.art);
    if (has_joined) view.reset_physics_interpolation();
  }

  private show_cast(world: BrawlWorld): void {
    for (const enemy of world.crowd.enemies) this.enemies.keep(world, this.art, enemy);
    this.enemies.sweep();
    if (world.crowd.boss !== null) this.bosses.keep(world, this.art, world.crowd.boss);
    this.bosses.sweep();
    // The rules stop moving an ally when the fight ends.
    const has_ally = world.ally.state !== BrawlAlly.State.AWAY && world.leader().state !== BrawlPlayer.State.AUTO_RUN;
    if (has_ally) this.allies.keep(world, this.art, world.ally);
    this.allies.sweep();
  }

  private show_things(world: BrawlWorld): void {
    for (const prop of world.terrain.props) {
      if (world.camera.shows(prop.x, -BrawlStage.OVERSCAN_PX)) this.props.keep(world, this.art, prop);
    }
    this.props.sweep();
    for (const pickup of world.loot.pickups) {
      if (world.camera.shows(pickup.x, -BrawlStage.OVERSCAN_PX)) this.pickups.keep(world, this.art, pickup);
    }
    this.pickups.sweep();
    for (const shot of world.threats.shots) this.shots.keep(world, this.art, shot);
    this.shots.sweep();
    for (const warning of world.threats.warnings) this.warnings.keep(world, this.art, warning);
    this.warnings.sweep();
  }
}
