import { type GameEvent } from '../../../../core/simulation';
import { BrawlCampaign } from '../../content/campaign';
import { STATUSES } from '../../content/statuses';
import { type CampaignWords } from '../../content/presentation';
import { BrawlBody } from '../../rules/body';
import { type CueEvent, type HitEvent, type HurtEvent, type SwingEvent } from '../../rules/events';
import { BrawlWorld } from '../../rules/world';
import { BrawlHeroView } from '../actors/hero_view';
import { BrawlLens } from '../lens';
import { BrawlPalette } from '../palette';
import { BrawlStage } from '../stage/stage';
import { BrawlFloorCues } from '../things/floor_cues';
import { BrawlImpacts } from './impacts';

/** The stage's answer to each event: sparks, dust, squash, shake and pop-ups. Jolts run from 0 to 1. */
export class BrawlFeedback {
  /** Where most blows land, and where words appear, above a body's feet. */
  private static readonly CHEST_PX: float = 46.0;
  private static readonly OVERHEAD_PX: float = 112.0;
  /** A spark keeps this far from Hoppy's middle, in screen pixels, so that it never covers his face. */
  private static readonly SPARK_CLEARANCE: float = 96.0;
  /** A swing that misses this near to a flier was meant for it. */
  private static readonly UNDER_FLIER_PX: Vector2 = Vector2(130.0, 46.0);
  /** For each way of turning a blow aside, but for a closed core, which each campaign words itself. */
  private static readonly ADVICE: Record<string, string> = {
    too_light: 'Finish the combo',
    guard: 'Grab and throw',
    parry: 'Parried',
    shield: 'Get behind',
  };

  static answer(stage: BrawlStage, world: BrawlWorld, event: GameEvent): void {
    if (event.type === 'hit') BrawlFeedback.hit(stage, event as HitEvent);
    else if (event.type === 'hurt') BrawlFeedback.hurt(stage, world, stage.heroes[(event as HurtEvent).player - 1]);
    else if (event.type === 'swing') stage.heroes[(event as SwingEvent).player - 1].squash = 0.06;
    else if ('x' in event) BrawlFeedback.cue(stage, world, event as CueEvent);
  }

  private static cue(stage: BrawlStage, world: BrawlWorld, cue: CueEvent): void {
    BrawlFeedback.movement(stage, cue);
    BrawlFeedback.breakage(stage, cue);
    BrawlFeedback.words(stage, world, cue);
    if (cue.type === 'fire') BrawlImpacts.show(stage, world.campaign, cue);
  }

  private static above(cue: CueEvent, height_px: float): Vector2 {
    return BrawlLens.point(cue.x, cue.y, cue.z + height_px);
  }

  /** The one whom the cue is about, or else the first. */
  private static hero_of(stage: BrawlStage, cue: CueEvent): BrawlHeroView {
    return cue.id === stage.partner.body.id ? stage.partner : stage.hero;
  }

  private static squash(stage: BrawlStage, id: int, amount: float): void {
    const actor = stage.actor_with_id(id);
    if (actor !== null) actor.squash = amount;
  }

  private static hit(stage: BrawlStage, hit: HitEvent): void {
    const victim = stage.actor_with_id(hit.target);
    if (victim === null) return;
    const hero = stage.heroes[hit.player - 1];
    const way = hero.body.side_of(victim.body);
    const is_big: boolean = hit.is_heavy || hit.hp === 0;
    const chest = BrawlLens.over(victim.body, BrawlFeedback.CHEST_PX + stage.effects.dice.randf_range(-8.0, 8.0));
    const hero_x = hero.position.x;
    const gap = Math.max(Math.abs(chest.x - hero_x) - 0.2 * victim.stature(), BrawlFeedback.SPARK_CLEARANCE);
    const at = Vector2(hero_x + way * gap, chest.y);
    stage.effects.burst(is_big ? 'spark_big' : 'spark', at, is_big ? 0.6 : 0.8, way);
    stage.effects.debris(at, victim.position.y, is_big ? 3 : 1, way);
    stage.camera.jolt(is_big ? 0.42 : 0.16);
    victim.squash = is_big ? -0.12 : -0.08;
  }

  private static hurt(stage: BrawlStage, world: BrawlWorld, hero: BrawlHeroView): void {
    hero.hurt_tick = world.tick;
    stage.effects.burst('spark_big', BrawlLens.over(hero.body, BrawlFeedback.CHEST_PX), 0.8);
    stage.camera.jolt(0.75);
  }

  private static movement(stage: BrawlStage, cue: CueEvent): void {
    const feet = BrawlLens.point(cue.x, cue.y);
    const hero = BrawlFeedback.hero_of(stage, cue);
    switch (cue.type) {
      case 'jump':
        stage.effects.scuff('landing', feet, 0.6);
        hero.squash = -0.14;
        return;
      case 'land':
      case 'bounce':
        stage.effects.scuff('landing', feet, 0.85);
        BrawlFeedback.squash(stage, cue.id, 0.16);
        if (cue.type === 'bounce' || cue.name === 'knockout') stage.camera.jolt(0.2);
        return;
      case 'dash':
      case 'dodge':
      case 'evade':
        stage.effects.scuff('dust', feet, 1.3, hero.body.facing);
        return;
      case 'miss':
        stage.effects.burst('swish', hero.tip(), 1.0, hero.body.facing);
        return;
      case 'grab':
        BrawlFeedback.squash(stage, cue.id, -0.15);
        return;
      case 'wall_bounce':
        stage.effects.burst('spark', BrawlFeedback.above(cue, 0.5 * BrawlFeedback.CHEST_PX), 1.2);
        BrawlFeedback.squash(stage, cue.id, -0.25);
        stage.camera.jolt(0.4);
        return;
      case 'boss_land':
        stage.effects.scuff('landing', feet, 2.4);
        stage.effects.debris(feet, feet.y, 6, 0);
        BrawlFeedback.squash(stage, cue.id, 0.18);
        stage.camera.jolt(0.8);
        return;
    }
  }

  private static breakage(stage: BrawlStage, cue: CueEvent): void {
    const chest = BrawlFeedback.above(cue, BrawlFeedback.CHEST_PX);
    const floor_y = BrawlLens.point(cue.x, cue.y).y;
    const hero = BrawlFeedback.hero_of(stage, cue);
    switch (cue.type) {
      case 'block':
      case 'deflect':
        stage.effects.burst('block', chest, cue.type === 'block' ? 0.8 : 1.3);
        stage.camera.jolt(0.2);
        return;
      case 'armor_break':
      case 'weapon_break':
        stage.effects.burst('armor_break', cue.id === hero.body.id ? hero.tip() : chest);
        return;
      case 'prop_hit':
        stage.effects.burst('spark', chest);
        stage.effects.debris(chest, floor_y, 2, 0);
        stage.camera.jolt(0.14);
        return;
      case 'prop_break':
        stage.effects.burst('poof', chest, 1.3);
        stage.effects.debris(chest, floor_y, 8, 0);
        stage.camera.jolt(0.35);
        return;
      case 'split':
      case 'vanish':
      case 'revive':
      case 'join':
      case 'leave':
        stage.effects.burst('poof', chest, 1.2);
        return;
      case 'enrage':
      case 'boss_phase':
      case 'merge':
        stage.effects.burst('spark_big', BrawlFeedback.above(cue, BrawlFeedback.OVERHEAD_PX), 2.2);
        stage.effects.scuff('landing', BrawlLens.point(cue.x, cue.y), 3.5);
        stage.effects.debris(chest, floor_y, 12, 0);
        stage.camera.jolt(1.0);
        return;
      case 'collect':
      case 'equip':
      case 'gift':
      case 'heal':
      case 'rise':
      case 'meter_full':
        stage.effects.burst('sparkle', chest, 1.3);
        return;
    }
  }

  private static words(stage: BrawlStage, world: BrawlWorld, cue: CueEvent): void {
    const overhead = BrawlFeedback.above(cue, BrawlFeedback.OVERHEAD_PX);
    switch (cue.type) {
      case 'points':
        stage.popups.say(`+${cue.amount}`, overhead, Color.WHITE);
        return;
      case 'collect':
        if (cue.amount > 0) stage.popups.say(stage.tr('+{0} HP').format([cue.amount]), overhead, BrawlPalette.MINT);
        return;
      case 'status':
        BrawlFeedback.name_status(stage, world.campaign.words, cue.name, overhead);
        return;
      case 'block':
        stage.popups.say('Blocked', overhead, BrawlPalette.CYAN);
        return;
      case 'evade':
        stage.popups.say('Dodged', overhead, BrawlPalette.CYAN);
        return;
      case 'deflect':
        stage.popups.say(
          cue.name === 'closed' ? world.campaign.words.core_closed : BrawlFeedback.ADVICE[cue.name],
          overhead,
          BrawlPalette.CYAN,
        );
        return;
      case 'miss':
        if (BrawlFeedback.is_under_flier(world, BrawlFeedback.hero_of(stage, cue).body))
          stage.popups.say('Jump kick it', overhead, BrawlPalette.CYAN);
        return;
      case 'heal_cast':
        stage.popups.say('Healing!', overhead, BrawlPalette.LIME);
        return;
      case 'heal':
        stage.popups.say(stage.tr('+{0} HP').format([cue.amount]), overhead, BrawlPalette.LIME);
        return;
      case 'steal':
        stage.popups.say('Stolen!', overhead, BrawlPalette.PINK);
        return;
      case 'meter_full':
        stage.popups.say('Special ready', overhead, BrawlPalette.GOLD);
        return;
    }
  }

  private static is_under_flier(world: BrawlWorld, hero: BrawlBody): boolean {
    const reach = BrawlFeedback.UNDER_FLIER_PX;
    return world.crowd
      .foes()
      .some((foe) => hero.z === 0.0 && BrawlFloorCues.is_flying(foe) && hero.is_near(foe, reach.x, reach.y));
  }

  private static name_status(stage: BrawlStage, words: CampaignWords, status: string, at: Vector2): void {
    const spec = BrawlCampaign.named(STATUSES, status);
    const title: string = words.statuses.find((row) => row.name === status)?.title ?? spec.title;
    stage.popups.say(title, at, spec.is_harmful ? BrawlPalette.PINK : BrawlPalette.MINT);
  }
}
