import { SheetCanvas } from '../../../../stagecraft/sheet_canvas';
import { CandyColours } from '../../content/colours';
import * as CandyTuning from '../../content/tuning';
import { CandyBoard } from '../../rules/board';
import { CandyPlayer } from '../../rules/player';

/** A card's pictures. Each group is drawn at one of this node's markers, which can be moved in the editor. */
export class CandyCardIcons extends SheetCanvas {
  private static readonly BOARD_SIDE: int = 5;
  private static readonly SLOT_SPACING: float = 31.0;
  private static readonly CHARGE_SPACING: float = 18.0;
  private static readonly SPENT: Color = Color(0.4, 0.33, 0.7, 0.45);
  private static readonly EDGE_SLOT: Color = Color(0.19, 0.14, 0.41);
  private static readonly MIDDLE_SLOT: Color = Color(0.36, 0.29, 0.66);
  private static readonly JAMMED_SLOT: Color = Color(0.62, 0.12, 0.3);
  private static readonly FILLER: Color = Color(1.0, 1.0, 1.0, 0.55);

  player: CandyPlayer | null = null;
  has_board: boolean = false;
  is_leading: boolean = false;

  @onready private portrait: Node2D = this.get_node('Portrait') as Node2D;
  @onready private stack: Node2D = this.get_node('Stack') as Node2D;
  @onready private knocks: Node2D = this.get_node('Knocks') as Node2D;
  @onready private ghosts: Node2D = this.get_node('Ghosts') as Node2D;
  @onready private board: Node2D = this.get_node('Board') as Node2D;

  _draw(): void {
    const player = this.player;
    if (player === null) return;
    const head = this.portrait.position;
    this.stamp('portrait', player.seat, head, 0.9);
    if (this.is_leading) this.stamp('crown', 0, Vector2(head.x - 16.0, head.y - 14.0), 0.8, Color.WHITE, -0.5);
    if (player.stack > 0) this.stamp('candy', player.stack_colour, this.stack.position, 0.9);
    else this.stamp('candy', 1, this.stack.position, 0.9, CandyCardIcons.SPENT);
    this.draw_charges('knock', player.knocks, this.knocks.position);
    this.draw_charges('ghost', player.ghosts, this.ghosts.position);
    if (this.has_board) this.draw_board(player.board);
  }

  private draw_charges(clip: string, left: int, first: Vector2): void {
    for (const index of range(CandyTuning.CHARGES)) {
      const at = Vector2(first.x + index * CandyCardIcons.CHARGE_SPACING, first.y);
      this.stamp(clip, 0, at, 1.0, index < left ? Color.WHITE : CandyCardIcons.SPENT);
    }
  }

  private draw_board(board: CandyBoard): void {
    const tiles = board.tiles();
    for (const order of range(CandyTuning.BOARD_SLOTS)) {
      const slot = CandyBoard.FILL_ORDER[order];
      const place = Vector2(slot % CandyCardIcons.BOARD_SIDE, Math.floor(slot / CandyCardIcons.BOARD_SIDE));
      const at = gd.ops.add(this.board.position, gd.ops.mul(place, CandyCardIcons.SLOT_SPACING));
      const is_middle = order < CandyTuning.BLUEPRINT_SLOTS;
      const edge: Color = board.is_full() ? CandyCardIcons.JAMMED_SLOT : CandyCardIcons.EDGE_SLOT;
      this.stamp('slot', 0, at, 1.04, is_middle ? CandyCardIcons.MIDDLE_SLOT : edge);
      const colour: int = order < tiles.length ? tiles[order] : CandyColours.NONE;
      if (colour === CandyColours.NONE) continue;
      if (colour === board.main_colour) this.stamp('tile', colour, at, 0.82);
      else if (is_middle) this.stamp('tile', colour, at, 0.42, CandyCardIcons.FILLER);
      else this.stamp('tile', colour, at, 0.62);
    }
  }
}
