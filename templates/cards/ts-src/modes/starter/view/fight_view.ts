import { Saves } from '../../../shell/saves/saves';
import { Popups } from '../../../stagecraft/popups';
import { ShakeCamera } from '../../../stagecraft/shake_camera';
import { StarterLayout } from '../content/layout';
import { type StarterEvent, StarterEvents } from '../rules/events';
import { StarterFight } from '../rules/fight';
import { StarterSpots } from '../rules/spots';
import { StarterFighterView } from './fighter_view';
import { StarterIcons } from './icons';
import { StarterSparks } from './sparks';

/** How an event shows on its fighter. */
interface StarterEffect {
  /** For a pop-up, if any. The event's amount replaces `{0}`. */
  words: string;
  words_size: float;
  /** The icon whose colour the words and sparks take. */
  icon: string;
  sparks: int;
  squash: float;
  /** Toward the opponent. */
  shove_px: float;
  /** From 0 to 1. It also flashes the fighter. */
  shake: float;
}

const EFFECT: StarterEffect = { words: '', words_size: 1, icon: 'sword', sparks: 0, squash: 0, shove_px: 0, shake: 0 };
const EFFECTS: Record<string, StarterEffect> = {
  attack: { ...EFFECT, squash: -0.15, shove_px: 110 },
  hit: { ...EFFECT, words: '-{0}', words_size: 1.5, sparks: 14, squash: 0.25, shove_px: -36, shake: 0.3 },
  hurt: { ...EFFECT, words: '-{0}', words_size: 1.5, sparks: 18, squash: 0.3, shove_px: -44, shake: 0.9 },
  absorb: { ...EFFECT, words: 'Blocked {0}', icon: 'shield', sparks: 8, squash: 0.1 },
  payoff: { ...EFFECT, words: 'Scorched!', icon: 'flame', sparks: 30, shake: 0.8 },
  block: { ...EFFECT, words: 'Block +{0}', icon: 'shield', squash: 0.18 },
  ignite: { ...EFFECT, words: 'Burn +{0}', icon: 'flame', sparks: 12, squash: -0.12 },
  burn: { ...EFFECT, words: '-{0}', words_size: 1.5, icon: 'flame', sparks: 12, squash: 0.2, shake: 0.15 },
  heal: { ...EFFECT, words: 'Heal {0}', icon: 'heart', squash: -0.15 },
  knockout: { ...EFFECT, icon: 'flame', sparks: 36, squash: 0.7, shake: 0.7 },
};

/** The hero and the enemies, and what each event does to them. */
export class StarterFightView extends Node2D {
  @onready private sparks: StarterSparks = this.get_node('%Sparks') as StarterSparks;
  @onready private popups: Popups = this.get_node('%Popups') as Popups;
  @onready private camera: ShakeCamera = this.get_node('%Camera') as ShakeCamera;

  enter(fight: StarterFight): void {
    const count = fight.enemies.length;
    for (const id of range(this.get_child_count() - 1)) this.view_of(id).visible = id < count;
    for (const enemy of fight.enemies) this.view_of(enemy.id).enter(enemy, StarterSpots.enemy(enemy.id, count).x);
    this.view_of(StarterEvents.HERO).enter(fight.hero, StarterLayout.HERO_X);
  }

  show_event(event: StarterEvent): void {
    if (!(event.type in EFFECTS)) return;
    const effect = EFFECTS[event.type];
    const view = this.view_of(event.who);
    const chest = Vector2(view.position.x, view.position.y - 70.0);
    const colour = StarterIcons.colour_of(effect.icon);
    view.squash = effect.squash;
    view.shove_px += event.who === StarterEvents.HERO ? effect.shove_px : -effect.shove_px;
    this.sparks.burst(chest, colour, effect.sparks);
    if (effect.words !== '')
      this.popups.say(this.tr(effect.words).format([event.amount]), chest, colour.lightened(0.5), effect.words_size);
    if (effect.shake === 0.0) return;
    view.flash = Saves.settings.share('flash');
    this.camera.jolt(effect.shake, Saves.settings.share('shake'));
  }

  show_state(fight: StarterFight, tick: int): void {
    this.view_of(StarterEvents.HERO).show_state(fight.hero, false, tick);
    for (const enemy of fight.enemies) this.view_of(enemy.id).show_state(enemy, enemy.id >= fight.actor, tick);
  }

  /** The hero is the first child, and the enemies follow. */
  private view_of(id: int): StarterFighterView {
    return this.get_child(id - StarterEvents.HERO) as StarterFighterView;
  }
}
