import { Device } from '../input/device';
import { Seat } from '../input/seat';
import { Seating } from '../input/seating';
import { ControlsCard } from './controls_card';

/** Stands in for the controls card when several people play: the same rows, and a column for each person. */
export class SeatsCard extends PanelContainer {
  /** The player's number, and their device. */
  private static readonly HEADING_ROWS: int = 2;

  @onready private grid: GridContainer = this.get_node('Rows') as GridContainer;

  show_seats(seating: Seating, card: ControlsCard): void {
    const rows = card.rows();
    const cells = this.grid.get_children();
    const width = seating.seats.length + 1;
    this.grid.columns = seating.count_people() + 1;
    for (const index of range(cells.length)) {
      const cell: Label = cells[index] as Label;
      const row = Math.floor(index / width) - SeatsCard.HEADING_ROWS;
      const seat: Seat | null = index % width === 0 ? null : seating.seats[(index % width) - 1];
      cell.visible = row < rows.length && (seat === null || seat.is_person());
      if (!cell.visible) continue;
      if (seat === null) cell.text = row < 0 ? cell.text : rows[row].caption;
      else if (row >= 0) SeatsCard.show_key(cell, seat, rows[row].action);
      else cell.text = row === -1 ? Device.title(seat.device) : this.tr('Player {0}').format([seat.index + 1]);
    }
  }

  private static show_key(cell: Label, seat: Seat, action: string): void {
    cell.text = seat.label(action);
    cell.theme_type_variation = Device.is_pad(seat.device) ? 'PadCap' : 'KeyCap';
    cell.self_modulate = cell.text === '' ? Color.TRANSPARENT : Color.WHITE;
  }
}
