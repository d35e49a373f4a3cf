import { Saves } from '../../../shell/saves/saves';
import { Popups } from '../../../stagecraft/popups';
import { ShakeCamera } from '../../../stagecraft/shake_camera';
import { StarterLayout } from '../content/layout';
import { StarterPalette } from '../content/palette';
import { type StarterEvent } from '../rules/events';
import { StarterWorld } from '../rules/world';
import { StarterBoardView } from './board_view';
import { StarterGemView } from './gem_view';
import { StarterSparks } from './sparks';

/** The board over its scenery. It draws state and shows events, and owns no rule. */
export class StarterStage extends Node2D {
  private static readonly SPARKS_PER_GEM: int = 7;
  private static readonly SHAKE_PER_CHAIN: float = 0.14;
  /** In radians a tick. */
  private static readonly RAY_SPEED: float = 0.0006;

  @onready board: StarterBoardView = this.get_node('%Board') as StarterBoardView;
  @onready camera: ShakeCamera = this.get_node('%Camera') as ShakeCamera;
  @onready sparks: StarterSparks = this.get_node('%Sparks') as StarterSparks;
  @onready cursor: Control = this.get_node('%Cursor') as Control;
  @onready private picked: Control = this.get_node('%Picked') as Control;
  @onready private rays: Node2D = this.get_node('%Rays') as Node2D;
  @onready private popups: Popups = this.get_node('%Popups') as Popups;

  reset(): void {
    this.camera.position = Vector2(StarterLayout.WIDTH / 2.0, StarterLayout.HEIGHT / 2.0);
    this.camera.shake = 0.0;
    this.rays.position = StarterBoardView.area().get_center();
    this.picked.self_modulate = Color(StarterPalette.PRIZE);
    this.sparks.clear();
    this.popups.clear();
  }

  show_event(event: StarterEvent, world: StarterWorld): void {
    const prize = Color(StarterPalette.PRIZE);
    switch (event.type) {
      case 'pop':
        this.burst(event.cell, event.amount);
        break;
      case 'match':
        this.popups.say(
          `+${event.amount}`,
          StarterBoardView.point_of(event.cell),
          world.chain > 1 ? prize : Color.WHITE,
        );
        this.shake(StarterStage.SHAKE_PER_CHAIN * world.chain);
        break;
      case 'cleared':
        for (const cell of range(0, StarterLayout.CELLS, 2)) this.burst(cell, world.puzzle.board.gems[cell]);
        break;
      case 'lost':
        this.shake(1.0);
        break;
    }
  }

  show_state(world: StarterWorld): void {
    const controls = world.controls;
    this.board.show_state(world);
    this.mark(this.picked, controls.held === StarterLayout.NO_CELL ? controls.picked : controls.held);
    this.mark(this.cursor, controls.uses_cursor ? controls.cursor : StarterLayout.NO_CELL);
    this.rays.rotation = world.tick * StarterStage.RAY_SPEED;
    this.sparks.advance();
    this.popups.advance();
    this.camera.advance(world.tick);
  }

  private mark(marker: Control, cell: int): void {
    marker.visible = cell !== StarterLayout.NO_CELL;
    marker.size = Vector2(StarterLayout.CELL_PX, StarterLayout.CELL_PX);
    if (marker.visible) marker.position = gd.ops.sub(StarterBoardView.point_of(cell), gd.ops.mul(marker.size, 0.5));
  }

  private burst(cell: int, kind: int): void {
    this.sparks.burst(StarterBoardView.point_of(cell), StarterGemView.colour_of(kind), StarterStage.SPARKS_PER_GEM);
  }

  private shake(strength: float): void {
    this.camera.jolt(Math.min(strength, 1.0), Saves.settings.share('shake'));
  }
}
