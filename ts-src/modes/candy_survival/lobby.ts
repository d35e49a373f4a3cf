import { LanAddress } from '../../core/launch/lan_address';
import { MenuSounds } from '../../shell/audio/menu_sounds';
import { LanProfile } from '../../shell/lan/profile';
import { LanTransport } from '../../shell/lan/transport';
import { MenuList } from '../../shell/menus/menu_list';
import { MenuScreen } from '../../shell/menus/menu_screen';
import { Overlay } from '../../shell/menus/overlay';
import { Navigator } from '../../shell/navigator';
import { CandyParty } from './party';
import { CandyHost } from './rules/lan/host';
import { CandyNames } from './rules/lan/names';
import { CandyPeer } from './rules/lan/peer';
import { CandySeatCard } from './view/seat_card';

/** The LAN lobby's two pages: the connect page, for hosting or joining, and the room page, which shows the seats. */
export class CandyLobby extends MenuScreen {
  private static readonly ROUTE: string = 'candy_survival';
  /** A computer can have many addresses, and the page has room for this many. */
  private static readonly MAX_ADDRESSES: int = 3;
  /** A listening socket stays open when the network changes, so the host's addresses are polled. */
  private static readonly ADDRESS_REFRESH_TICKS: int = 60;

  port: int = LanAddress.DEFAULT_PORT;
  cards: CandySeatCard[] = [];
  @onready connect_page: Control = this.get_node('%ConnectPage') as Control;
  @onready room_page: Control = this.get_node('%Room') as Control;
  @onready name_field: LineEdit = this.get_node('%NameField') as LineEdit;
  @onready address_field: LineEdit = this.get_node('%AddressField') as LineEdit;
  @onready message: Label = this.get_node('%Message') as Label;
  @onready address_label: Label = this.get_node('%Address') as Label;
  @onready host_button: Button = this.get_node('%Host') as Button;
  @onready start_button: Button = this.get_node('%Start') as Button;
  @onready private message_plate: Control = this.get_node('%MessagePlate') as Control;
  @onready private leave_button: Button = this.get_node('%Leave') as Button;
  @onready private waiting_label: Label = this.get_node('%Waiting') as Label;
  private profile: LanProfile = new LanProfile();
  /** The match starts by itself once this many players are seated. With 0, the host starts it. */
  private awaited_players: int = 0;
  private seated_ticks: int = 0;

  _ready(): void {
    for (const card of this.get_node('%Seats')!.get_children()) this.cards.push(card as CandySeatCard);
    for (const button of this.connect_page.find_children('*', 'Button')) {
      (button as Button).gui_input.connect((event: InputEvent) => MenuList.focus_on_hover(button as Button, event));
    }
    this.name_field.max_length = CandyNames.MAX_LENGTH;
    this.name_field.text = CandyNames.sanitise(this.profile.player_name);
    this.address_field.text = this.profile.address;
    this.host_button.grab_focus();
    const party = CandyParty.current;
    if (party !== null && party.is_host()) (party.peer as CandyHost).free_reserved_seats();
    this.refresh();
    // Deferred, because the party cannot be added to the root while the root is still adding this scene.
    if (Navigator.next_options.wants_lan()) this.apply_arguments.call_deferred();
  }

  _physics_process(_delta: float): void {
    this.refresh();
  }

  host(): void {
    this.prepare_to_connect();
    if (CandyParty.host(this.profile.player_name, this.port) !== null) this.refresh();
    else if (LanTransport.try_port(0) === 0) this.report_no_network();
    else this.report_problem(this.tr('Port {0} is in use. Is another game being hosted here?').format([this.port]));
  }

  join(): void {
    const address = new LanAddress(this.address_field.text);
    if (address.ip === '' || address.port === 0) {
      this.report_problem(this.tr("Type the address in the host's lobby, such as 192.168.1.20."));
      this.address_field.grab_focus();
      return;
    }
    this.profile.address = LanAddress.to_text(address.ip, address.port);
    this.prepare_to_connect();
    if (CandyParty.join(this.profile.player_name, this.profile.token, address) === null) this.report_no_network();
    else this.show_message(this.tr('Joining {0}...').format([this.profile.address]));
  }

  start(): void {
    this.awaited_players = 0;
    if (CandyParty.current !== null) CandyParty.current.start_match();
  }

  go_back(): void {
    MenuSounds.ask_for('back');
    const party = CandyParty.current;
    if (party === null) Navigator.open_menu(CandyLobby.ROUTE);
    else party.leave_after_asking(this, this.leave_party);
  }

  refresh(): void {
    const party = CandyParty.current;
    if (party !== null && party.end_message() !== '') {
      this.report_problem(party.end_message());
      party.close();
    }
    const is_seated = CandyParty.current !== null && CandyParty.current.peer.seat !== CandyPeer.NO_SEAT;
    if (is_seated !== this.room_page.visible) this.show_page(is_seated);
    if (party === null || !is_seated) return;
    this.seated_ticks += 1;
    if (this.seated_ticks % CandyLobby.ADDRESS_REFRESH_TICKS === 0) this.show_addresses(party);
    for (const card of this.cards) card.show_room(party.peer.room, party.peer.seat);
    if (this.awaited_players > 0 && party.peer.room.player_count() >= this.awaited_players) this.start();
  }

  private apply_arguments(): void {
    const options = Navigator.next_options;
    if (options.host_port > 0) {
      if (options.setup.players > 1 || options.is_hands_free()) this.awaited_players = options.setup.players;
      this.port = options.host_port;
      this.host();
    } else {
      this.address_field.text = options.join_address;
      this.join();
    }
    options.setup.players = 1;
    options.host_port = 0;
    options.join_address = '';
  }

  private prepare_to_connect(): void {
    if (CandyParty.current !== null) CandyParty.current.close();
    this.profile.player_name = CandyNames.sanitise(this.name_field.text);
    this.name_field.text = this.profile.player_name;
    this.profile.store();
    this.show_message('');
  }

  private leave_party(): void {
    this.awaited_players = 0;
    if (CandyParty.current !== null) CandyParty.current.close();
    this.show_message('');
  }

  private show_addresses(party: CandyParty): void {
    const addresses = party.addresses().slice(0, CandyLobby.MAX_ADDRESSES).join('   ');
    this.address_label.text = addresses === '' ? this.tr('This device is on no network') : addresses;
  }

  private show_page(is_seated: boolean): void {
    Overlay.close_all();
    this.connect_page.visible = !is_seated;
    this.room_page.visible = is_seated;
    const party = CandyParty.current;
    if (party === null || !is_seated) {
      this.host_button.grab_focus();
      return;
    }
    // A LAN match has one player on each device, whatever the last local match had.
    Navigator.next_options.setup.players = 1;
    this.show_addresses(party);
    this.start_button.visible = party.is_host();
    this.waiting_label.visible = !party.is_host();
    if (party.is_host()) this.start_button.grab_focus();
    else this.leave_button.grab_focus();
    this.show_message('');
  }

  private report_no_network(): void {
    if (Navigator.bind_ip === '') this.report_problem(this.tr('The network cannot be used.'));
    else this.report_problem(this.tr('This device does not have the address {0}.').format([Navigator.bind_ip]));
  }

  /** With `--quit-at-end` nobody is watching, so the problem is also printed and the game exits. */
  private report_problem(problem: string): void {
    this.awaited_players = 0;
    this.show_message(problem);
    if (!Navigator.next_options.quits_at_end) return;
    printerr(problem);
    Navigator.quit(1);
  }

  private show_message(text: string): void {
    this.message.text = text;
    this.message_plate.visible = text !== '';
  }
}
