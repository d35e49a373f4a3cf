import { type GameEvent } from '../../../../core/simulation';
import { ParallaxKeeper } from '../../../../shell/screen/parallax_keeper';
import { Popups } from '../../../../stagecraft/popups';
import { BrawlWorld } from '../../rules/world';
import { BrawlCast } from '../actors/cast';
import { BrawlHeroView } from '../actors/hero_view';
import { BrawlPool } from '../actors/pool';
import { BrawlArt } from '../art';
import { BrawlStreetLayout } from '../districts/street_layout';
import { BrawlEffects } from '../effects/effects';
import { BrawlFeedback } from '../effects/feedback';
import { BrawlOngoingEffects } from '../effects/ongoing_effects';
import { BrawlFloorCues } from '../things/floor_cues';
import { BrawlHitAreas } from '../training/hit_areas';
import { BrawlCallouts } from './callouts';
import { BrawlCameraRig } from './camera_rig';
import { BrawlRoomMotion } from './room_motion';
import { BrawlRoomPictures } from './room_pictures';

/** The street and everything on it. */
export class BrawlStage extends Node2D {
  art: BrawlArt = new BrawlArt();
  /** The district's scene, with its scenery. */
  district: Node | null = null;
  district_index: int = -1;
  /** Whether the next tick jumps to its state, with no interpolation from the last. */
  private needs_cut: boolean = true;
  private room_motion: BrawlRoomMotion = new BrawlRoomMotion();
  private room_pictures: BrawlRoomPictures = new BrawlRoomPictures();

  @onready camera: BrawlCameraRig = this.get_node('%Camera') as BrawlCameraRig;
  @onready cast: BrawlCast = this.get_node('%Cast') as BrawlCast;
  /** The first seat's. */
  @onready hero: BrawlHeroView = this.cast.heroes[0];
  @onready hit_areas: BrawlHitAreas = this.get_node('%HitAreas') as BrawlHitAreas;
  @onready floor_cues: BrawlFloorCues = this.get_node('%FloorCues') as BrawlFloorCues;
  @onready props: BrawlPool = this.get_node('%Props') as BrawlPool;
  @onready pickups: BrawlPool = this.get_node('%Pickups') as BrawlPool;
  @onready shots: BrawlPool = this.get_node('%Shots') as BrawlPool;
  @onready warnings: BrawlPool = this.get_node('%Warnings') as BrawlPool;
  @onready effects: BrawlEffects = this.get_node('%Effects') as BrawlEffects;
  @onready popups: Popups = this.get_node('%Popups') as Popups;
  @onready callouts: BrawlCallouts = this.get_node('%Callouts') as BrawlCallouts;
  /** The editor shows the first district's scenery here. In play, it holds each district in turn. */
  @onready private scenery: ParallaxKeeper = this.get_node('Scenery') as ParallaxKeeper;
  @onready private feedback: BrawlFeedback = this.get_node('Effects/Feedback') as BrawlFeedback;
  @onready private ongoing: BrawlOngoingEffects = this.get_node('Effects/Ongoing') as BrawlOngoingEffects;

  _exit_tree(): void {
    this.art.loader.clear();
  }

  apply_look(art: BrawlArt): void {
    this.art = art;
    this.effects.apply_look(art.look);
  }

  clear(): void {
    this.effects.clear();
    this.popups.clear();
    this.callouts.clear();
    this.camera.shake = 0.0;
    this.needs_cut = true;
  }

  show_event(world: BrawlWorld, event: GameEvent): void {
    this.feedback.show_event(world, event);
  }

  show_state(world: BrawlWorld): void {
    if (this.needs_cut || world.encounter.district_index !== this.district_index) this.load_art(world);
    this.room_pictures.release_passed(world);
    this.room_motion.follow(world.camera);
    const has_new_plan = this.art.follow(world);
    if (this.needs_cut) this.cast.attach_heroes(world, this.art);
    this.cast.show_state(world, this.art);
    if (has_new_plan) this.cast.drop_spare_sheets();
    this.props.show_bodies(world, this.art, world.terrain.props);
    this.pickups.show_bodies(world, this.art, world.loot.pickups);
    this.shots.show_bodies(world, this.art, world.threats.shots);
    this.warnings.show_bodies(world, this.art, world.threats.warnings);
    this.ongoing.show_state(world);
    this.effects.advance();
    this.popups.advance();
    this.floor_cues.show_state(world);
    this.hit_areas.show_state(world);
    this.callouts.show_state(world);
    this.camera.show_state(world);
    if (this.needs_cut) this.reset_physics_interpolation();
    this.needs_cut = false;
  }

  /** The screen is black. What is released goes first, so that two districts' pictures are never held at once. */
  private load_art(world: BrawlWorld): void {
    this.cast.drop_sheets(world, this.art);
    this.art.begin(world);
    if (world.encounter.district_index !== this.district_index || this.room_pictures.lacks_any(world)) {
      this.load_district(world);
    }
    this.room_pictures.release_passed(world);
    this.room_pictures.release_unreached(world);
    this.art.loader.finish();
  }

  private load_district(world: BrawlWorld): void {
    if (this.district !== null) this.district.free();
    const district = load<PackedScene>(world.encounter.district(world).scene_path).instantiate()!;
    this.district = district;
    this.scenery.add_child(district);
    // The scenery is a placeholder, so that reading a district's rooms loads none of its pictures.
    for (const placeholder of district.find_children('*', 'InstancePlaceholder', true, false)) {
      (placeholder as InstancePlaceholder).create_instance(true)!.owner = district;
    }
    const layout = BrawlStreetLayout.arrange(district);
    this.scenery.line_up();
    this.district_index = world.encounter.district_index;
    this.room_motion.use(district, layout.pictures.length);
    this.room_pictures.use(layout.is_repeating ? [] : layout.pictures);
  }
}
