import { BrawlGame } from '../../modes/beatem_up/game';
import { BrawlBossView } from '../../modes/beatem_up/view/actors/boss_view';
import { BrawlHeroView } from '../../modes/beatem_up/view/actors/hero_view';
import { Particle } from '../../stagecraft/particle';
import { TestDevices } from '../support/devices';
import { BrawlArena } from './arena';
import { BrawlTestEars } from './ears';
import { BrawlTestHands } from './hands';

/** A run in the game's own scene. Its frames go in as key or pad events, and it takes over the scene's ticks. */
export class BrawlSceneRun extends BrawlArena {
  game: BrawlGame;
  hands: BrawlTestHands;
  ears: BrawlTestEars;

  constructor(game: BrawlGame, devices: TestDevices) {
    super(game.world);
    this.game = game;
    this.hands = new BrawlTestHands(devices);
    this.ears = new BrawlTestEars(game.sound);
    game.set_physics_process(false);
  }

  step(frame: int): void {
    this.hands.hold(frame);
    this.events.push(...this.game.step());
  }

  /** As `step`, but the view is left behind, which is several times as quick. */
  step_unseen(frame: int): void {
    this.hands.hold(frame);
    this.events.push(...this.game.session.step());
  }

  hero_view(): BrawlHeroView {
    return this.game.stage.hero;
  }

  boss_view(): BrawlBossView {
    return this.game.stage.cast.bosses.views[0] as BrawlBossView;
  }

  /** `SHEET CLIP`, as Hoppy is drawn. */
  hero_pose(): string {
    const sprite = this.hero_view().sprite;
    return `${sprite.sprite_frames!.resource_path.get_file().get_basename()} ${sprite.clip}`;
  }

  /** Those that are alive, from the bottom layer up. */
  particles(): Particle[] {
    const effects = this.game.stage.effects;
    return [...effects.ghosts.live, ...effects.foe_ghosts.live, ...effects.ground.live, ...effects.live];
  }

  effect_clips(): string[] {
    return this.particles().map((particle) => particle.clip.name);
  }

  /** The words that are popping up over the street. */
  popups(): string[] {
    const words: string[] = [];
    for (const label of this.game.stage.popups.labels) {
      if (label.visible) words.push(label.text);
    }
    return words;
  }

  /** The headline on show, or nothing. */
  banner(): string {
    const banner = this.game.cinema.banner;
    return banner.is_visible_in_tree() ? banner.headline.text : '';
  }

  /** How black the veil is drawn, from 0 to 1. */
  veil(): float {
    const veil = this.game.cinema.veil;
    return veil.is_visible_in_tree() ? veil.color.a : 0.0;
  }

  zoom(): float {
    return this.game.stage.camera.zoom.x;
  }

  /** Whether each is on show: the player's panel, the minimap and the control hints. */
  hud_parts(): boolean[] {
    const hud = this.game.hud;
    return [hud.player_panel.is_visible_in_tree(), hud.minimap.is_visible_in_tree(), hud.hints.is_visible_in_tree()];
  }

  /** Plays and arranges its way to the first tick of a phase. It needs the run of `start_for` and `variant_for`. */
  reach(phase: string): void {
    if (phase === 'knockout' || phase === 'game_over') this.fall();
    else if (!['story', 'entry', 'combat', 'choice'].includes(phase)) this.beat_boss();
    this.until_phase(phase);
  }

  static start_for(phase: string): string {
    if (phase === 'story' || phase === 'entry' || phase === 'choice') return '';
    if (phase === 'combat' || phase === 'knockout' || phase === 'game_over') return '1-1';
    return phase === 'boss_down' || phase === 'exit' ? '1-3' : '3-3';
  }

  /** A campaign has no choice to make, and Training opens with one. */
  static variant_for(phase: string): string {
    return phase === 'choice' ? 'training' : 'campaign';
  }

  /** The place, colour, frame and words of all that is on show: equal when nothing has moved. */
  picture(): string[] {
    const lines: string[] = [];
    this.describe(this.game, lines);
    for (const particle of this.particles()) lines.push(var_to_str([particle.position, particle.age_ticks]));
    return lines;
  }

  private describe(node: Node, lines: string[]): void {
    if (node === this.game.pause_menu) return;
    if (node instanceof CanvasItem) {
      if (!node.is_visible_in_tree()) return;
      const details: unknown[] = [node.get_class(), node.get_transform(), node.modulate];
      for (const property of ['frame', 'text', 'visible_characters', 'color', 'zoom']) {
        details.push(node.get(property));
      }
      lines.push(var_to_str(details));
    }
    for (const child of node.get_children()) this.describe(child, lines);
  }
}
