import { type GameEvent } from '../../../../core/simulation';
import { Easing } from '../../../../stagecraft/easing';
import { BrawlMoves } from '../../content/moves';
import { type SwingEvent } from '../../rules/events';
import { BrawlWorld } from '../../rules/world';
import { BrawlPalette } from '../palette';
import { BrawlPrompt } from './prompt';

export interface Lesson {
  action: string;
  words: string;
}

/** Teaches the controls in the first encounter, without stopping it. A lesson ends when it is done or times out. */
export class BrawlCoach extends CenterContainer {
  private static readonly LESSONS: Lesson[] = [
    { action: 'move', words: 'Move along the street, and up and down it' },
    { action: 'attack', words: 'Attack three times for a combo' },
    { action: 'jump', words: 'Jump over shots and red marks' },
    { action: 'pickup', words: 'Pick up the weapon on the road' },
  ];
  private static readonly LESSON_TICKS: int = 540;
  /** A lesson stays this long after it is done, and turns green. */
  private static readonly PRAISE_TICKS: int = 40;

  /** The actions that the player has shown they know. */
  learned: string[] = [];
  lesson_index: int = 0;
  @onready prompt: BrawlPrompt = this.get_node('%Lesson') as BrawlPrompt;
  private ticks: int = 0;

  show_event(event: GameEvent): void {
    if (event.type === 'jump') this.learn('jump');
    else if (event.type === 'equip') this.learn('pickup');
    else if (event.type === 'swing' && (event as SwingEvent).step === BrawlMoves.COMBO_STEPS) this.learn('attack');
  }

  show_state(world: BrawlWorld, is_clear: boolean): void {
    const is_first_room =
      world.encounter.district_index === 0 && world.encounter.room_index === 0 && world.variant.has_story();
    this.visible = is_clear && is_first_room && this.lesson_index < BrawlCoach.LESSONS.length;
    if (!is_first_room) return;
    const hero = world.leader();
    if (hero.heading_x !== 0 || hero.heading_y !== 0) this.learn('move');
    if (!this.visible) return;
    const lesson = BrawlCoach.LESSONS[this.lesson_index];
    const is_done = this.learned.includes(lesson.action);
    // A lesson is skipped if the player did the action before it came up.
    if (is_done && this.ticks === 0) this.ticks = BrawlCoach.LESSON_TICKS;
    else if (is_done) this.ticks = Math.max(this.ticks, BrawlCoach.LESSON_TICKS - BrawlCoach.PRAISE_TICKS);
    this.prompt.say(lesson.action, lesson.words);
    this.prompt.words.self_modulate = is_done ? BrawlPalette.MINT : Color.WHITE;
    this.modulate = Color(Color.WHITE, Easing.fade_in_out(this.ticks, BrawlCoach.LESSON_TICKS, 10));
    this.ticks += 1;
    if (this.ticks <= BrawlCoach.LESSON_TICKS) return;
    this.lesson_index += 1;
    this.ticks = 0;
  }

  private learn(action: string): void {
    if (!this.learned.includes(action)) this.learned.push(action);
  }
}
