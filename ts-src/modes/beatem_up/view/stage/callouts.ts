import { Easing } from '../../../../stagecraft/easing';
import { BrawlBody } from '../../rules/body';
import { BrawlGrab } from '../../rules/hero/grab';
import { BrawlPlayer } from '../../rules/hero/player';
import { BrawlAlly } from '../../rules/street/ally';
import { BrawlWorld } from '../../rules/world';
import { BrawlPrompt } from '../hud/prompt';
import { BrawlLens } from '../lens';

/** Words that hang over the street: what the pickup button would do, and an ally's line. */
export class BrawlCallouts extends Node2D {
  private static readonly SPEECH_TICKS: int = 210;
  private static readonly SPEECH_HEIGHT_PX: float = 140.0;
  private static readonly PROMPT_HEIGHT_PX: float = 132.0;
  private static readonly SCREEN_MARGIN: float = 16.0;

  @onready prompt: BrawlPrompt = this.get_node('%Prompt') as BrawlPrompt;
  @onready private partner_prompt: BrawlPrompt = this.get_node('%PartnerPrompt') as BrawlPrompt;
  /** One for each seat. */
  @onready prompts: BrawlPrompt[] = [this.prompt, this.partner_prompt];
  @onready speech: Control = this.get_node('%Speech') as Control;
  @onready speaker: Label = this.get_node('%Speaker') as Label;
  @onready line: Label = this.get_node('%Line') as Label;
  private speech_ticks: int = BrawlCallouts.SPEECH_TICKS;
  private speech_spot: Vector2 = Vector2.ZERO;

  clear(): void {
    this.speech_ticks = BrawlCallouts.SPEECH_TICKS;
  }

  show_state(world: BrawlWorld): void {
    for (const hero of world.seats) this.show_prompt(world, hero, this.prompts[hero.seat]);
    if (this.speech.visible || world.ally.state !== BrawlAlly.State.AWAY) this.show_speech(world, world.ally);
  }

  /** Throw, grab and pick up are tested in the same order as in the rules. */
  private show_prompt(world: BrawlWorld, hero: BrawlPlayer, prompt: BrawlPrompt): void {
    if (!hero.is_present || !world.flow.is_fighting() || hero.hp <= 0 || !hero.is_grounded()) {
      prompt.visible = false;
      return;
    }
    const foe = BrawlGrab.candidate(world, hero);
    const weapon = world.loot.weapon_near(hero);
    if (hero.state === BrawlPlayer.State.GRAB) this.show_offer(world, prompt, hero, 'Throw');
    else if (foe !== null) this.show_offer(world, prompt, foe, 'Grab');
    else if (weapon !== null) this.show_offer(world, prompt, weapon, world.campaign.weapons[weapon.weapon()].title);
    else prompt.visible = false;
  }

  private show_offer(world: BrawlWorld, prompt: BrawlPrompt, target: BrawlBody, words: string): void {
    prompt.say('pickup', words);
    prompt.visible = true;
    this.place_card(world, prompt, BrawlLens.over(target, BrawlCallouts.PROMPT_HEIGHT_PX));
  }

  /** The line stays after the ally has left, since the visit is too short to read it. */
  private show_speech(world: BrawlWorld, ally: BrawlAlly): void {
    if (ally.state === BrawlAlly.State.OFFERING && this.speech_ticks >= BrawlCallouts.SPEECH_TICKS) {
      const spec = world.campaign.allies[ally.row];
      this.speaker.text = spec.title;
      this.line.text = spec.line;
      this.speech_spot = BrawlLens.over(ally, BrawlCallouts.SPEECH_HEIGHT_PX);
      this.speech_ticks = 0;
    }
    this.speech_ticks += 1;
    this.speech.visible = world.flow.is_fighting() && this.speech_ticks < BrawlCallouts.SPEECH_TICKS;
    if (!this.speech.visible) return;
    this.speech.modulate = Color(Color.WHITE, Easing.fade_in_out(this.speech_ticks, BrawlCallouts.SPEECH_TICKS, 10));
    this.place_card(world, this.speech, this.speech_spot);
  }

  private place_card(world: BrawlWorld, card: Control, spot: Vector2): void {
    card.reset_size();
    const leftmost = world.camera.x * BrawlLens.ZOOM + BrawlCallouts.SCREEN_MARGIN;
    const rightmost = world.camera.right() * BrawlLens.ZOOM - BrawlCallouts.SCREEN_MARGIN - card.size.x;
    card.position = Vector2(clampf(spot.x - 0.5 * card.size.x, leftmost, rightmost), spot.y - card.size.y);
  }
}
