import { Figures } from '../../../core/saves/figures';
import { InputGlyphs } from '../../../shell/input/input_glyphs';
import { Saves } from '../../../shell/saves/saves';
import { Banner } from '../../../stagecraft/banner';
import { StarterPalette } from '../content/palette';
import { StarterTuning } from '../content/tuning';
import { StarterControls } from '../rules/controls';
import { type StarterEvent } from '../rules/events';
import { StarterJourney } from '../rules/journey';
import { StarterWorld } from '../rules/world';
import { StarterBadge } from './badge';

/** The top bar, the hint and the banner. They are under the camera, so they keep their places around the cards. */
export class StarterHud extends Node2D {
  /** One for each turn of the first fight. */
  private static readonly LESSONS: string[] = [
    'Tap a card to play it, or drag it onto its target.',
    'The signs over an enemy show its next move.',
    'Burn hurts as each turn starts, and then drops by 1.',
  ];

  /** Each is set to 1 by an event, and fades by itself. */
  private pop: float = 0.0;
  private flash: float = 0.0;

  @onready record: Label = this.get_node('%Record') as Label;
  @onready private score: Label = this.get_node('%Score') as Label;
  @onready private floor_label: Label = this.get_node('%Floor') as Label;
  @onready private health: StarterBadge = this.get_node('%Health') as StarterBadge;
  @onready private deck: StarterBadge = this.get_node('%Deck') as StarterBadge;
  @onready private title: Label = this.get_node('%Title') as Label;
  @onready private hint: Label = this.get_node('%Hint') as Label;
  @onready private banner: Banner = this.get_node('%Banner') as Banner;
  @onready private veil: ColorRect = this.get_node('%Veil') as ColorRect;

  reset(figures: Figures): void {
    this.pop = 0.0;
    this.flash = 0.0;
    this.banner.clear();
    this.record.text = this.tr('Wins {0} · Best floor {1}').format([
      figures.amount('wins'),
      figures.amount('best_floor'),
    ]);
  }

  show_event(event: StarterEvent): void {
    if (event.type === 'hurt') this.flash = 1.0;
    if (event.type === 'turn' && event.amount > 1) this.banner.announce('Your turn');
    if (event.type !== 'win') return;
    this.pop = 1.0;
    this.banner.announce(this.tr('Won! +{0}').format([event.amount]));
  }

  show_state(world: StarterWorld): void {
    const journey = world.journey;
    const floor = journey.place().floor;
    this.score.text = str(journey.score);
    this.score.scale = gd.ops.mul(Vector2.ONE, 1.0 + 0.5 * this.pop);
    this.floor_label.text = this.tr('Floor {0}/{1}').format([floor, StarterTuning.BOSS_FLOOR]);
    this.health.show_amount(journey.hero.hp, `/${journey.hero.max_hp}`);
    this.deck.show_amount(journey.deck.length);
    this.title.visible = floor === 0;
    this.score.visible = floor > 0;
    this.record.visible = journey.phase === StarterJourney.Phase.MAP;
    this.hint.text = this.hint_for(world);
    this.veil.color = Color(Color(StarterPalette.HAZARD), 0.3 * this.flash * Saves.settings.share('flash'));
    this.banner.advance();
    this.pop *= 0.9;
    this.flash *= 0.85;
  }

  private hint_for(world: StarterWorld): string {
    const { phase, fight } = world.journey;
    const { kind, floor } = world.journey.place();
    if (phase === StarterJourney.Phase.MAP) return 'Choose your path.';
    if (phase === StarterJourney.Phase.OFFER) return kind === 'camp' ? 'Rest at the camp.' : 'Add a card to your deck.';
    if (world.controls.held !== StarterControls.NO_CARD)
      return world.controls.is_dragging_card() ? '' : 'Choose a target.';
    if (phase !== StarterJourney.Phase.FIGHT || floor > 1) return '';
    if (fight.turn > 1 || !world.controls.uses_cursor) return StarterHud.LESSONS.at(fight.turn - 1) ?? '';
    return this.tr('{0} plays a card. {1} ends the turn.').format([
      InputGlyphs.label('jump'),
      InputGlyphs.label('attack'),
    ]);
  }
}
