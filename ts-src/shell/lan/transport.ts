import { LanAddress } from '../../core/launch/lan_address';
import { Navigator } from '../navigator';

/** Carries bytes over ENet. It keeps their order but repeats nothing, so a lost packet never holds up the next. */
export class LanTransport extends RefCounted {
  /** More than a game has seats, so that a host can tell an extra client that it is full. */
  private static readonly MAX_LINKS: int = 16;
  /** ENet's default throttle interval. Only its dropping of packets is turned off. */
  private static readonly THROTTLE_MS: int = 5000;
  private static readonly FULL_THROTTLE: int = 32;
  /** ENet by itself drops a silent link within seconds. These outlast every wait that a game allows. */
  private static readonly TIMEOUT_RESENDS: int = 32;
  private static readonly LEAST_TIMEOUT_MS: int = 20000;
  private static readonly MAX_TIMEOUT_MS: int = 30000;
  private static readonly STATE_CONNECTED: int = 5;
  private static readonly HOST_LINK: int = 1;

  opened = gd.signal<[link: int]>();
  closed = gd.signal<[link: int]>();
  /** The socket that was listening has failed, and every link with it. */
  failed = gd.signal();
  received = gd.signal<[link: int, bytes: int[]]>();

  /** The transpiler's typings lack the engine's modules, so ENet's own methods are called by name. */
  private enet: MultiplayerPeer = ClassDB.instantiate('ENetMultiplayerPeer') as MultiplayerPeer;
  private links: int[] = [];
  private largest_packet: int;
  private is_connecting: boolean = false;
  private is_listening: boolean = false;

  constructor(largest_packet: int) {
    super();
    this.largest_packet = largest_packet;
    this.enet.peer_connected.connect(this.on_connected);
    this.enet.peer_disconnected.connect(this.on_disconnected);
    this.enet.transfer_mode = MultiplayerPeer.TRANSFER_MODE_UNRELIABLE_ORDERED;
    this.enet.call('set_bind_ip', LanTransport.local_ip());
  }

  /** The addresses at which others can join this computer, likeliest first. */
  static own_ips(): string[] {
    if (Navigator.bind_ip !== '' && Navigator.bind_ip !== '0.0.0.0') return [Navigator.bind_ip];
    const addresses: string[] = [];
    for (const address of IP.get_local_addresses()) addresses.push(address);
    return LanAddress.reachable(addresses);
  }

  /** The port, if it can be opened, or else 0. Given 0, it finds a free one. ENet would log an error instead. */
  static try_port(port: int): int {
    const probe = new PacketPeerUDP();
    const found: int = probe.bind(port, LanTransport.local_ip()) === Error.OK ? probe.get_local_port() : 0;
    probe.close();
    return found;
  }

  listen(port: int): boolean {
    if (LanTransport.try_port(port) === 0) return false;
    this.is_listening = this.enet.call('create_server', port, LanTransport.MAX_LINKS) === Error.OK;
    return this.is_listening;
  }

  /** Returns at once. `opened` follows if the host replies. */
  connect_to(address: LanAddress): boolean {
    // ENet binds a client to an address only when it is given a port too.
    const local_port: int = Navigator.bind_ip === '' ? 0 : LanTransport.try_port(0);
    if (Navigator.bind_ip !== '' && local_port === 0) return false;
    this.is_connecting = this.enet.call('create_client', address.ip, address.port, 0, 0, 0, local_port) === Error.OK;
    return this.is_connecting;
  }

  poll(): void {
    if (this.is_open()) this.enet.poll();
    while (this.is_open() && this.enet.get_available_packet_count() > 0) {
      const link = this.enet.get_packet_peer();
      const packet = this.enet.get_packet();
      if (packet.size() > this.largest_packet) continue;
      const bytes: int[] = [];
      for (const byte of packet) bytes.push(byte);
      this.received.emit(link, bytes);
    }
    if (this.is_open()) return;
    // ENet closes itself on a socket error, with no signal.
    if (this.is_connecting) this.closed.emit(LanTransport.HOST_LINK);
    if (this.is_listening) this.failed.emit();
    this.close();
  }

  send(link: int, bytes: int[]): void {
    if (!this.is_live(link)) return;
    this.enet.set_target_peer(link);
    this.enet.put_packet(PackedByteArray(bytes));
  }

  /** Sends one disconnect packet, and does not wait for a reply. */
  close_link(link: int): void {
    if (this.is_live(link)) this.peer_on(link).call('peer_disconnect_now');
    this.links.erase(link);
  }

  close(): void {
    this.is_connecting = false;
    this.is_listening = false;
    this.links.length = 0;
    this.enet.close();
  }

  private static local_ip(): string {
    return Navigator.bind_ip === '' ? '*' : Navigator.bind_ip;
  }

  private is_open(): boolean {
    return this.enet.get_connection_status() !== MultiplayerPeer.CONNECTION_DISCONNECTED;
  }

  private peer_on(link: int): PacketPeer {
    return this.enet.call('get_peer', link) as PacketPeer;
  }

  private is_live(link: int): boolean {
    if (!this.is_open() || !this.links.includes(link)) return false;
    return this.peer_on(link).call('get_state') === LanTransport.STATE_CONNECTED;
  }

  private on_connected(link: int): void {
    this.links.push(link);
    const peer = this.peer_on(link);
    peer.call('throttle_configure', LanTransport.THROTTLE_MS, LanTransport.FULL_THROTTLE, 0);
    peer.call('set_timeout', LanTransport.TIMEOUT_RESENDS, LanTransport.LEAST_TIMEOUT_MS, LanTransport.MAX_TIMEOUT_MS);
    this.opened.emit(link);
  }

  private on_disconnected(link: int): void {
    this.links.erase(link);
    if (!this.is_connecting) this.closed.emit(link);
  }
}
