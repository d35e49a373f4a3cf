import * as CandySeats from '../content/seats';
import { CandyRoom } from '../rules/lan/room';
import { CandyPalette } from './palette';

/** One seat in the lobby: its Hoppy, and who plays him. */
export class CandySeatCard extends Panel {
  private static readonly BOT_SHADE: Color = Color(0.36, 0.3, 0.6);

  @exports seat: int = 0;

  @onready name_label: Label = this.get_node('%Name') as Label;
  @onready role_label: Label = this.get_node('%Role') as Label;
  @onready private hoppy: AnimatedSprite2D = this.get_node('%Hoppy') as AnimatedSprite2D;
  @onready private light: Node2D = this.get_node('%Light') as Node2D;

  /** A player who gave no name has their Hoppy's, as a bot does. */
  static name_of(room: CandyRoom, seat: int): string {
    return room.names[seat] === '' ? TranslationServer.translate(CandySeats.ALL[seat].title) : room.names[seat];
  }

  _ready(): void {
    this.hoppy.animation = CandySeats.ALL[this.seat].name;
    this.name_label.self_modulate = CandyPalette.of_seat(this.seat);
    this.light.modulate = Color(CandyPalette.of_seat(this.seat), 0.6);
  }

  show_room(room: CandyRoom, own_seat: int): void {
    const is_player = room.is_present(this.seat);
    this.name_label.text = CandySeatCard.name_of(room, this.seat);
    this.hoppy.self_modulate = is_player ? Color.WHITE : CandySeatCard.BOT_SHADE;
    this.light.visible = is_player;
    if (this.seat === own_seat) this.role_label.text = 'You';
    else if (this.seat === CandyRoom.HOST_SEAT) this.role_label.text = 'Host';
    else this.role_label.text = is_player ? 'Ready' : 'Bot';
  }
}
