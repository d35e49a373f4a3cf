import { Bot } from '../../core/bot';
import { RunSetup } from '../../core/run_setup';
import { Simulation } from '../../core/simulation';
import { NoticeBoard } from '../../shell/menus/notice_board';
import { Navigator } from '../../shell/navigator';
import { Saves } from '../../shell/saves/saves';
import { CandyGame } from './game';
import { CandyParty } from './party';
import { CandyPeer } from './rules/lan/peer';
import { CandyRoster } from './view/roster';
import { CandySeatCard } from './view/seat_card';

/** Candy Survival's scene for a LAN match. The session has one player, who may be in any of the match's seats. */
export class CandyLanGame extends CandyGame {
  @onready notices: NoticeBoard = this.get_node('%Notices') as NoticeBoard;
  private peer: CandyPeer | null = null;
  /** The seats whose players have dropped out, as last announced. */
  private away_seats: int[] = [];

  prepare(): void {
    super.prepare();
    this.peer = CandyParty.current!.peer;
    this.session.keeps_running = true;
    this.results.retry_button.text = 'Back to lobby';
    this.pause_menu.question = 'Leave this match?';
    this.pause_menu.loss = CandyParty.current!.is_host() ? 'It ends for every player.' : 'A bot takes your seat.';
  }

  start_run(_setup: RunSetup): Simulation {
    const lan_match = this.peer!.current_match()!;
    this.world = lan_match.world;
    this.roster = new CandyRoster(0);
    this.roster.local_seats.push(lan_match.seat);
    for (const seat of range(this.roster.names.length)) this.roster.names[seat] = this.name_of(seat);
    return lan_match;
  }

  make_bot(bot_name: string, _seat: int, run_seed: int): Bot {
    return super.make_bot(bot_name, this.peer!.seat, run_seed);
  }

  fill_seats(_setup: RunSetup): void {
    this.refresh_key_hints();
  }

  show_state(): void {
    super.show_state();
    if (this.simulation!.result() !== 'unfinished' || CandyParty.current === null) return;
    if (this.peer!.end_reason !== CandyPeer.EndReason.NONE) this.abort_match(CandyParty.current);
    // Clients may leave once they have the result, so a disconnection is announced only while the match runs.
    else if (this.world.beats_left > 0) this.announce_connections();
  }

  restart(): void {
    Navigator.open_lobby(this.route);
  }

  leave(): void {
    if (CandyParty.current === null) this.session.leave_to_menu();
    else CandyParty.current.leave_after_asking(this, this.session.leave_to_menu);
  }

  is_earning(): boolean {
    return false;
  }

  protected rumble(seat: int, strength: float): void {
    if (this.roster.is_local(seat)) this.session.rumble(strength, 0.2);
  }

  private name_of(seat: int): string {
    return CandySeatCard.name_of(this.peer!.room, seat);
  }

  private announce_connections(): void {
    const missing: string[] = [];
    let has_new_dropout: boolean = false;
    for (const seat of range(this.roster.names.length)) {
      if (this.peer!.room.is_away(seat)) {
        missing.push(this.name_of(seat));
        if (this.away_seats.includes(seat)) continue;
        this.away_seats.push(seat);
        has_new_dropout = true;
      } else if (this.away_seats.includes(seat)) {
        this.away_seats.erase(seat);
        this.roster.names[seat] = this.name_of(seat);
        this.notices.post(this.tr('{0} is back.').format([this.name_of(seat)]));
      }
    }
    const notice = this.tr('Connection lost: {0}. A bot stands in.');
    if (has_new_dropout) this.notices.post(notice.format([missing.join(', ')]));
  }

  private abort_match(party: CandyParty): void {
    const notice = party.end_message();
    party.close();
    if (this.session.options.quits_at_end) {
      printerr(notice);
      Navigator.quit(1);
      return;
    }
    if (Saves.folder !== null) Saves.folder.notices.push(notice);
    this.leave();
  }
}
