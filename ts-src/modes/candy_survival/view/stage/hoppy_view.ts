import { Buttons } from '../../../../core/buttons';
import { SheetSprite } from '../../../../stagecraft/sheet_sprite';
import * as CandyTuning from '../../content/tuning';
import { CandyPlayer } from '../../rules/player';
import { CandyWorld } from '../../rules/world';
import { CandyProjection } from '../projection';
import { CandyPalette } from '../palette';
import { CandyRoster } from '../roster';
import { CandyStackView } from './stack_view';

/** One seat's Hoppy. */
export class CandyHoppyView extends Node2D {
  private static readonly GHOST_OPACITY: float = 0.4;
  /** A ghost flickers for this long before it ends. */
  private static readonly WARNING_BEATS: int = 50;
  /** His feet are a little in front of a cell's middle. */
  private static readonly FOOT_DROP: float = 6.0;

  @exports seat: int = 0;
  @exports sheet: SpriteFrames | null = null;

  @onready body: SheetSprite = this.get_node('%Body') as SheetSprite;
  @onready stack: CandyStackView = this.get_node('%Stack') as CandyStackView;
  @onready private ring: Node2D = this.get_node('%Ring') as Node2D;
  /** Lights up behind a stack that Mekton wants. */
  @onready private glow: Node2D = this.get_node('%Glow') as Node2D;
  @onready private tag: Label = this.get_node('%Tag') as Label;
  private facing: int = 1;
  private beats: int = 0;

  _ready(): void {
    this.body.use(this.sheet!);
    this.ring.modulate = CandyPalette.of_seat(this.seat);
    this.tag.self_modulate = CandyPalette.of_seat(this.seat);
  }

  show_state(world: CandyWorld, roster: CandyRoster): void {
    const player = world.players[this.seat];
    const place = CandyProjection.above(CandyProjection.of_walker(player.walker), -CandyHoppyView.FOOT_DROP);
    const speed = place.x - this.position.x;
    this.position = place;
    this.beats += world.beats_per_tick();
    if (player.walker.heading === Buttons.LEFT) this.facing = -1;
    if (player.walker.heading === Buttons.RIGHT) this.facing = 1;
    if (world.tick === 0) this.facing = place.x < CandyProjection.MIDDLE_X ? 1 : -1;
    this.show_clip(this.clip_for(world, player), player);
    this.body.modulate = Color(Color.WHITE, this.opacity_of(player));
    this.stack.modulate = this.body.modulate;
    this.stack.arrow_hue = roster.is_local(this.seat) ? CandyPalette.of_seat(this.seat) : Color.TRANSPARENT;
    this.stack.show_state(player, speed);
    this.glow.visible = world.is_playing() && world.mekton.wants(player);
    this.glow.modulate = Color(CandyPalette.of_candy(world.mekton.face), 0.8 + 0.2 * Math.sin(world.tick * 0.2));
    this.tag.visible = world.phase === CandyWorld.Phase.COUNTDOWN;
    this.tag.text = roster.names[this.seat];
  }

  private clip_for(world: CandyWorld, player: CandyPlayer): string {
    if (world.beats_left === 0) return world.place_of(this.seat) === 1 ? 'cheer' : 'idle';
    if (player.swing_beats > 0) return 'knock';
    if (player.is_dazed()) return 'dazed';
    if (!world.is_playing() || !player.walker.is_walking()) return 'idle';
    if (player.walker.heading === Buttons.UP) return 'walk_up';
    return player.walker.heading === Buttons.DOWN ? 'walk_down' : 'run';
  }

  private show_clip(clip: string, player: CandyPlayer): void {
    // A knock lands on the press, so its clip starts after the wind-up.
    const swung = player.swing_beats * 2 > CandyTuning.SWING_BEATS ? 1 : 2;
    if (clip === 'knock') this.body.show_frame(clip, swung, this.facing);
    else this.body.show_after(clip, this.beats, this.facing);
  }

  private opacity_of(player: CandyPlayer): float {
    if (!player.is_ghost()) return 1.0;
    if (player.ghost_beats > CandyHoppyView.WARNING_BEATS) return CandyHoppyView.GHOST_OPACITY;
    return CandyHoppyView.GHOST_OPACITY + 0.4 * Math.abs(Math.sin(player.ghost_beats * 0.15));
  }
}
