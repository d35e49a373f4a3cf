import { Bot } from '../../core/bot';
import { RunSetup } from '../../core/run_setup';
import { Simulation } from '../../core/simulation';
import { Navigator } from '../../shell/navigator';
import { NoticeBoard } from '../../shell/saves/notice_board';
import { Saves } from '../../shell/saves/saves';
import { CandyGame } from './game';
import { CandyParty } from './party';
import { CandyPeer } from './rules/lan/peer';
import { CandyRoster } from './view/roster';
import { CandySeatCard } from './view/seat_card';

/** Candy Survival's scene, showing the party's match. The session has one player, whichever seat that is. */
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
    this.name_keys();
  }

  show_state(): void {
    super.show_state();
    if (this.simulation!.result() !== 'unfinished' || CandyParty.current === null) return;
    if (this.peer!.ending !== CandyPeer.Ending.NONE) this.give_up(CandyParty.current);
    // Those who have the result may leave before the host shows it.
    else if (this.world.beats_left > 0) this.announce_changes();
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

  private announce_changes(): void {
    const missing: string[] = [];
    let is_anyone_new: boolean = false;
    for (const seat of range(this.roster.names.length)) {
      if (this.peer!.room.is_away(seat)) {
        missing.push(this.name_of(seat));
        if (this.away_seats.includes(seat)) continue;
        this.away_seats.push(seat);
        is_anyone_new = true;
      } else if (this.away_seats.includes(seat)) {
        this.away_seats.erase(seat);
        this.roster.names[seat] = this.name_of(seat);
        this.notices.post(this.tr('{0} is back.').format([this.name_of(seat)]));
      }
    }
    const notice = this.tr('Connection lost: {0}. A bot stands in.');
    if (is_anyone_new) this.notices.post(notice.format([missing.join(', ')]));
  }

  private give_up(party: CandyParty): void {
    const notice = party.ending();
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
