import { Saves } from '../../../../shell/saves/saves';
import { Popups } from '../../../../stagecraft/popups';
import { ShakeCamera } from '../../../../stagecraft/shake_camera';
import { CandyArena } from '../../content/arena';
import { CandyColours } from '../../content/colours';
import { CandyEvent } from '../../rules/events';
import { CandyWorld } from '../../rules/world';
import { CandyProjection } from '../projection';
import { CandyPalette } from '../palette';
import { CandyRoster } from '../roster';
import { CandyEffects } from './effects';
import { CandyFloorView } from './floor_view';
import { CandyHoppyView } from './hoppy_view';
import { CandyMektonView } from './mekton_view';

/** Pieces that scatter from a player, so far above their feet. */
interface Burst {
  clip: string;
  height: float;
  count: int;
  reach: float;
  /** The candy's own colour by default. */
  tint?: Color;
}

/** The arena and everything in it. */
export class CandyStage extends Node2D {
  private static readonly HEAD_HEIGHT: float = 58.0;
  private static readonly WARNING_HUE: Color = Color(1.0, 0.5, 0.5);
  private static readonly DELIVERY_SHAKE: float = 1.0;
  private static readonly KNOCK_SHAKE: float = 0.8;
  private static readonly RUSH_FADE: float = 0.12;
  private static readonly SPRINKLES: Burst = {
    clip: 'sprinkle',
    height: CandyStage.HEAD_HEIGHT,
    count: 12,
    reach: 48.0,
  };
  private static readonly GHOST_PUFF: Burst = {
    clip: 'puff',
    height: 16.0,
    count: 7,
    reach: 34.0,
    tint: Color.LAVENDER,
  };
  private static readonly BURSTS: Record<string, Burst> = {
    pickup: { clip: 'sparkle', height: 0.0, count: 4, reach: 26.0 },
    blueprint: CandyStage.SPRINKLES,
    mixed_blueprint: CandyStage.SPRINKLES,
    ghost: CandyStage.GHOST_PUFF,
    ghost_end: CandyStage.GHOST_PUFF,
    eject: CandyStage.GHOST_PUFF,
  };

  hoppys: CandyHoppyView[] = [];
  @onready mekton: CandyMektonView = this.get_node('%Mekton') as CandyMektonView;
  @onready popups: Popups = this.get_node('%Popups') as Popups;
  @onready rush_lights: Control = this.get_node('%RushLights') as Control;
  @onready private ground: CandyFloorView = this.get_node('%Floor') as CandyFloorView;
  @onready private effects: CandyEffects = this.get_node('%Effects') as CandyEffects;
  /** Drawn under the players. */
  @onready private trails: CandyEffects = this.get_node('%Trails') as CandyEffects;
  @onready private camera: ShakeCamera = this.get_node('%Camera') as ShakeCamera;
  private rush_share: float = 0.0;
  /** Each seat's stack as it was last drawn, which is what a delivery takes away. */
  private shown_stacks: int[] = [0, 0, 0, 0];

  _ready(): void {
    for (const child of this.get_node('%Actors')!.get_children()) {
      if (child instanceof CandyHoppyView) this.hoppys.push(child);
    }
  }

  clear(): void {
    this.effects.clear();
    this.trails.clear();
    this.popups.clear();
    this.camera.shake = 0.0;
    this.rush_share = 0.0;
  }

  show_state(world: CandyWorld, roster: CandyRoster): void {
    this.ground.show_state(world, roster);
    this.mekton.show_state(world);
    for (const hoppy of this.hoppys) {
      hoppy.show_state(world, roster);
      this.shown_stacks[hoppy.seat] = world.players[hoppy.seat].stack;
    }
    this.show_rush(world);
    this.effects.advance();
    this.trails.advance();
    this.popups.advance();
    this.camera.advance(world.tick);
  }

  show_event(world: CandyWorld, roster: CandyRoster, event: CandyEvent): void {
    if (event.player === 0) return;
    const seat = event.player - 1;
    const feet = CandyProjection.of_walker(world.players[seat].walker);
    const head = CandyProjection.above(feet, CandyStage.HEAD_HEIGHT);
    const colour = CandyColours.index_of(event.name);
    const hue: Color = colour === CandyColours.NONE ? Color.WHITE : CandyPalette.of_candy(colour);
    if (roster.is_local(seat)) this.show_local_words(event, head);
    if (event.type in CandyStage.BURSTS) {
      const burst = CandyStage.BURSTS[event.type];
      this.effects.burst(
        burst.clip,
        CandyProjection.above(feet, burst.height),
        burst.count,
        burst.reach,
        burst.tint ?? hue,
      );
    }
    switch (event.type) {
      case 'spill':
        for (const spilt of range(CandyColours.COUNT)) this.effects.burst('tile', head, 3, 64.0, Color.WHITE, spilt);
        break;
      case 'deliver':
        this.show_delivery(event, head, colour);
        break;
      case 'steal':
      case 'backfire':
      case 'clash':
        this.show_knock(event, head, CandyProjection.of_walker(world.players[event.target - 1].walker));
        break;
    }
  }

  /** Pop-ups that are shown only for a local player. */
  private show_local_words(event: CandyEvent, head: Vector2): void {
    if (event.type === 'pickup' && event.amount > 0) this.popups.say(`+${event.amount}`, head, Color.WHITE, 0.75);
    if (event.type === 'blueprint') this.popups.say(`+${event.amount}`, head, Color.WHITE);
    if (event.type === 'mixed_blueprint')
      this.popups.say(this.tr('Mixed +{0}').format([event.amount]), head, Color.WHITE, 0.85);
    if (event.type === 'jam') this.popups.say(this.tr('Board full!'), head, CandyStage.WARNING_HUE);
    if (event.type === 'no_charge') this.popups.say(this.tr('None left'), head, CandyStage.WARNING_HUE, 0.85);
  }

  private show_delivery(event: CandyEvent, head: Vector2, colour: int): void {
    const seat = event.player - 1;
    const mouth = CandyProjection.above(CandyProjection.of_cell(CandyArena.MEKTON), 30.0);
    this.effects.throw_stack(colour, this.shown_stacks[seat], head, mouth);
    for (const sprinkle of range(CandyColours.COUNT)) {
      this.effects.burst('sprinkle', mouth, 12, 190.0, CandyPalette.of_candy(sprinkle));
    }
    this.popups.say(`+${event.amount}`, CandyProjection.above(head, 24.0), CandyPalette.of_seat(seat), 1.5);
    this.camera.jolt(CandyStage.DELIVERY_SHAKE, Saves.settings.share('shake'));
  }

  private show_knock(event: CandyEvent, head: Vector2, target_feet: Vector2): void {
    const target_head = CandyProjection.above(target_feet, CandyStage.HEAD_HEIGHT);
    const words_at = CandyProjection.above(head, 30.0);
    this.effects.flash('pow', CandyProjection.above(head.lerp(target_head, 0.7), -18.0), 1.0, 14);
    this.camera.jolt(CandyStage.KNOCK_SHAKE, Saves.settings.share('shake'));
    if (event.type === 'steal') {
      this.effects.throw_stack(CandyColours.index_of(event.name), event.amount, target_head, head);
      this.popups.say(this.tr('Stolen!'), words_at, CandyPalette.of_seat(event.player - 1), 1.15);
    } else {
      const words: string = event.type === 'clash' ? this.tr('Clash!') : this.tr('Backfire!');
      this.popups.say(words, words_at, CandyStage.WARNING_HUE);
    }
  }

  private show_rush(world: CandyWorld): void {
    this.rush_share = move_toward(this.rush_share, world.is_rushing() ? 1.0 : 0.0, CandyStage.RUSH_FADE);
    this.rush_lights.visible = this.rush_share > 0.0;
    if (!this.rush_lights.visible) return;
    const lights: ShaderMaterial = this.rush_lights.material as ShaderMaterial;
    lights.set_shader_parameter('strength', this.rush_share * Saves.settings.share('flash'));
    lights.set_shader_parameter('clock', world.tick);
    for (const player of world.players) {
      if (!player.walker.is_moving()) continue;
      const feet = CandyProjection.of_walker(player.walker);
      const rainbow = Color.from_hsv(fmod(world.tick * 0.05, 1.0), 0.6, 1.0);
      if (player.rush_beats > 0) this.trails.burst('sparkle', feet, 2, 22.0, rainbow);
      else if (world.tick % 2 === 0)
        this.trails.burst('puff', feet, 1, 10.0, Color(CandyPalette.of_seat(player.seat), 0.6));
    }
  }
}
