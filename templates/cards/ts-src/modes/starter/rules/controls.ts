import { Buttons } from '../../../core/buttons';
import { posmod } from '../../../core/math';
import { Pointer } from '../../../core/pointer';
import { Tape } from '../../../core/tape';
import { StarterCards } from '../content/cards';
import { StarterLayout } from '../content/layout';
import { StarterEvents } from './events';
import { StarterJourney } from './journey';
import { type StarterSpot, StarterSpots } from './spots';

/** Turns input frames into choices: by a tap, by dragging a card, or with a cursor that keys and pads move. */
export class StarterControls {
  static readonly NO_CARD: int = -1;

  pointer: Pointer = new Pointer();
  /** The slot of the card that is being dragged, or that waits for its target. */
  held: int = StarterControls.NO_CARD;
  /** An index of `spots()`. */
  cursor: int = 0;
  /** Whether the last press was a button's. */
  uses_cursor: boolean = true;
  /** The slot of the card under the pointer's press, which a drag then holds. */
  private pressed_card: int = StarterControls.NO_CARD;
  private last_frame: int = 0;
  private journey: StarterJourney;
  private events: StarterEvents;

  constructor(journey: StarterJourney, events: StarterEvents) {
    this.journey = journey;
    this.events = events;
  }

  step(frame: int): void {
    this.pointer.step(frame);
    this.follow_pointer();
    if (!this.pointer.is_down) this.follow_buttons(frame & ~this.last_frame);
    this.last_frame = frame;
  }

  spots(): StarterSpot[] {
    if (this.held === StarterControls.NO_CARD) return StarterSpots.open(this.journey);
    return StarterSpots.targets(this.journey.fight);
  }

  is_dragging_card(): boolean {
    return this.pressed_card !== StarterControls.NO_CARD && this.pointer.is_dragging;
  }

  sync(tape: Tape): void {
    this.pointer.sync(tape);
    this.held = tape.whole(this.held);
    this.cursor = tape.whole(this.cursor);
    this.uses_cursor = tape.flag(this.uses_cursor);
    this.pressed_card = tape.whole(this.pressed_card);
    this.last_frame = tape.whole(this.last_frame);
  }

  private follow_pointer(): void {
    const pointer = this.pointer;
    if (pointer.is_pressed()) {
      const spot = StarterSpots.at(StarterSpots.open(this.journey), pointer.x, pointer.y);
      this.pressed_card = spot?.kind === 'card' ? spot.index : StarterControls.NO_CARD;
      this.uses_cursor = false;
    }
    if (this.is_dragging_card()) this.drag();
    else if (pointer.is_tap()) this.tap();
    if (!pointer.is_down) this.pressed_card = StarterControls.NO_CARD;
  }

  /** With a card held, a tap on anything but an enemy or another card only puts it back. */
  private tap(): void {
    const spot = StarterSpots.at(this.spots(), this.pointer.x, this.pointer.y);
    if (spot !== undefined) return this.choose(spot);
    const other_card = this.pressed_card === this.held ? StarterControls.NO_CARD : this.pressed_card;
    this.held = StarterControls.NO_CARD;
    if (other_card !== StarterControls.NO_CARD) this.pick(other_card);
  }

  private drag(): void {
    if (this.held !== this.pressed_card) this.hold(this.pressed_card);
    if (this.pointer.is_down) return;
    const targets = this.spots();
    const target = this.needs_target(this.held) ? StarterSpots.at(targets, this.pointer.x, this.pointer.y) : targets[0];
    if (this.pointer.is_drop() && this.pointer.y < StarterLayout.DROP_Y && target !== undefined) {
      this.play(this.held, target.index);
    }
    this.held = StarterControls.NO_CARD;
  }

  private follow_buttons(pressed: int): void {
    const turn = Buttons.axis(pressed, Buttons.LEFT | Buttons.UP, Buttons.RIGHT | Buttons.DOWN);
    if (turn === 0 && !Buttons.holds(pressed, Buttons.JUMP | Buttons.ATTACK | Buttons.SPECIAL)) return;
    const spots = this.spots();
    if (spots.length === 0) return;
    this.uses_cursor = true;
    this.cursor = posmod(this.cursor + turn, spots.length);
    if (turn !== 0) this.events.add('cursor');
    else if (Buttons.holds(pressed, Buttons.JUMP)) this.choose(spots[this.cursor]);
    else if (this.held !== StarterControls.NO_CARD) this.put_back();
    else if (Buttons.holds(pressed, Buttons.ATTACK) && spots.at(-1)?.kind === 'end_turn') this.choose(spots.at(-1)!);
  }

  private choose(spot: StarterSpot): void {
    if (spot.kind === 'card') return this.pick(spot.index);
    this.cursor = 0;
    if (spot.kind === 'enemy') this.play(this.held, spot.index);
    else if (spot.kind === 'end_turn') this.journey.end_turn();
    else if (spot.kind === 'place') this.journey.travel(spot.index);
    else if (spot.kind === 'offer') this.journey.take_offer(spot.index);
    else this.journey.leave();
  }

  private pick(slot: int): void {
    const fight = this.journey.fight;
    if (fight.can_afford(slot) && this.needs_target(slot)) this.hold(slot);
    else this.play(slot, fight.standing()[0].id);
  }

  private needs_target(slot: int): boolean {
    const fight = this.journey.fight;
    return StarterCards.is_aimed(fight.card_in(slot)) && fight.standing().length > 1;
  }

  private hold(slot: int): void {
    this.held = slot;
    this.cursor = 0;
    this.events.add('hold', slot);
  }

  private put_back(): void {
    this.cursor = this.held;
    this.held = StarterControls.NO_CARD;
    this.events.add('cursor');
  }

  private play(slot: int, target: int): void {
    const fight = this.journey.fight;
    if (fight.can_afford(slot)) fight.play_card(slot, target);
    else this.events.add('refuse', slot);
    this.held = StarterControls.NO_CARD;
    // The cursor stays in the hand, so that one press too many does not end the turn.
    this.cursor = fight.is_won() ? 0 : Math.max(0, Math.min(slot, fight.piles.hand.length - 1));
  }
}
