import { type GameEvent } from '../../../../core/simulation';
import { Popups } from '../../../../stagecraft/popups';
import { BrawlCampaign } from '../../content/campaign';
import { type CampaignWords } from '../../content/presentation';
import { STATUSES } from '../../content/statuses';
import { BrawlBody } from '../../rules/body';
import { type CueEvent, type HitEvent, type HurtEvent, type SwingEvent } from '../../rules/events';
import { BrawlWorld } from '../../rules/world';
import { BrawlCast } from '../actors/cast';
import { BrawlHeroView } from '../actors/hero_view';
import * as BrawlEffectTable from '../effect_table';
import { type Effect } from '../effect_table';
import { BrawlLens } from '../lens';
import { BrawlPalette } from '../palette';
import { BrawlFloorCues } from '../things/floor_cues';
import { BrawlEffects } from './effects';
import { BrawlImpacts } from './impacts';

/** Finds each event's row in the effect table, and the place and the actor to play it on. */
export class BrawlFeedback extends Node {
  /** A hit's spark is this far above or below the chest, at random. */
  private static readonly SPARK_SCATTER_PX: Vector2 = Vector2(-8.0, 8.0);
  /** A hit's spark is this share of the victim's height short of the victim's middle. */
  private static readonly SPARK_INSET: float = 0.2;
  /** A spark keeps this far from the hero's middle, in screen pixels, so that it never covers the face. */
  private static readonly SPARK_CLEARANCE: float = 96.0;
  /** A swing that misses this near to a flier was meant for the flier. */
  private static readonly UNDER_FLIER_PX: Vector2 = Vector2(130.0, 46.0);
  /** By the reason that a blow was deflected. Each campaign has its own words for a closed core. */
  private static readonly ADVICE: Record<string, string> = {
    too_light: 'Finish the combo',
    guard: 'Grab and throw',
    parry: 'Parried',
    shield: 'Get behind',
  };

  @onready private effects: BrawlEffects = this.get_node('%Effects') as BrawlEffects;
  @onready private popups: Popups = this.get_node('%Popups') as Popups;
  @onready private cast: BrawlCast = this.get_node('%Cast') as BrawlCast;

  show_event(world: BrawlWorld, event: GameEvent): void {
    if (event.type === 'fire') BrawlImpacts.show(this.effects, world.campaign, event as CueEvent);
    if (!(event.type in BrawlEffectTable.EVENTS)) return;
    const effect = BrawlEffectTable.EVENTS[event.type];
    if (event.type === 'hit') {
      this.show_hit(event as HitEvent, effect);
    } else if (event.type === 'swing') {
      this.play_on_hero(effect, this.cast.heroes[(event as SwingEvent).player - 1]);
    } else if (event.type === 'hurt') {
      const hero = this.cast.heroes[(event as HurtEvent).player - 1];
      hero.hurt_tick = world.tick;
      this.play_on_hero(effect, hero);
    } else {
      const cue = event as CueEvent;
      this.show_cue(cue, cue.type === 'land' && cue.name === 'knockout' ? BrawlEffectTable.EVENTS['bounce'] : effect);
      this.show_words(world, cue, effect);
    }
  }

  private play_on_hero(effect: Effect, hero: BrawlHeroView): void {
    this.effects.play(effect, BrawlLens.over(hero.body, 0.0), hero.position);
    hero.squash = effect.squash ?? hero.squash;
  }

  private show_hit(hit: HitEvent, light_effect: Effect): void {
    const victim = this.cast.actor_with_id(hit.target);
    if (victim === null) return;
    const hero = this.cast.heroes[hit.player - 1];
    const way = hero.body.side_of(victim.body);
    const effect: Effect = hit.is_heavy || hit.hp === 0 ? BrawlEffectTable.HEAVY_HIT : light_effect;
    const height_px = BrawlEffectTable.CHEST_PX + this.effects.roll(BrawlFeedback.SPARK_SCATTER_PX);
    const chest = BrawlLens.over(victim.body, height_px);
    const reach = Math.abs(chest.x - hero.position.x) - BrawlFeedback.SPARK_INSET * victim.sprite.height();
    const spark = Vector2(hero.position.x + way * Math.max(reach, BrawlFeedback.SPARK_CLEARANCE), chest.y);
    this.effects.play(effect, spark, victim.position, way);
    victim.squash = effect.squash ?? victim.squash;
  }

  private show_cue(cue: CueEvent, effect: Effect): void {
    const actor = this.cast.actor_with_id(cue.id);
    const hero: BrawlHeroView = actor instanceof BrawlHeroView ? actor : this.cast.heroes[0];
    let origin = BrawlLens.point(cue.x, cue.y, cue.z);
    if (effect.is_at_tip && actor === hero) origin = BrawlLens.raised(hero.tip(), -(effect.height_px ?? 0.0));
    this.effects.play(effect, origin, BrawlLens.point(cue.x, cue.y), effect.has_facing ? hero.body.facing : 0);
    if (actor !== null) actor.squash = effect.squash ?? actor.squash;
  }

  private show_words(world: BrawlWorld, cue: CueEvent, effect: Effect): void {
    const words: string = effect.words ?? this.words_for(world, cue);
    if (words === '') return;
    const is_harmful = cue.type === 'status' && BrawlCampaign.named(STATUSES, cue.name).is_harmful;
    const colour: Color = is_harmful ? BrawlPalette.PINK : (effect.colour ?? Color.WHITE);
    this.popups.say(words, BrawlLens.point(cue.x, cue.y, cue.z + BrawlEffectTable.OVERHEAD_PX), colour);
  }

  /** Empty for no pop-up. */
  private words_for(world: BrawlWorld, cue: CueEvent): string {
    switch (cue.type) {
      case 'points':
        return `+${cue.amount}`;
      case 'collect':
      case 'heal':
        return cue.amount > 0 ? this.tr('+{0} HP').format([cue.amount]) : '';
      case 'status':
        return BrawlFeedback.status_title(world.campaign.words, cue.name);
      case 'deflect':
        return cue.name === 'closed' ? world.campaign.words.core_closed : BrawlFeedback.ADVICE[cue.name];
      case 'miss':
        return BrawlFeedback.is_under_flier(world, this.cast.actor_with_id(cue.id)!.body) ? 'Jump kick it' : '';
      default:
        return '';
    }
  }

  private static is_under_flier(world: BrawlWorld, hero: BrawlBody): boolean {
    const reach = BrawlFeedback.UNDER_FLIER_PX;
    const foes = world.crowd.foes();
    return hero.z === 0.0 && foes.some((foe) => BrawlFloorCues.is_flying(foe) && hero.is_near(foe, reach.x, reach.y));
  }

  private static status_title(words: CampaignWords, status: string): string {
    const own = words.statuses.find((row) => row.name === status);
    return own?.title ?? BrawlCampaign.named(STATUSES, status).title;
  }
}
