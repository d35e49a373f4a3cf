import { Words } from '../words';

/** Reads `ADDRESS[:PORT]` as people type it. It takes no host name but `localhost`, so nothing waits for a look-up. */
export class LanAddress extends RefCounted {
  static readonly USUAL_PORT: int = 24818;
  static readonly LAST_PORT: int = 65535;
  static readonly LOOPBACK: string = '127.0.0.1';

  /** IPv4, with no stray spaces or zeros; empty when the text holds none. */
  ip: string = '';
  /** 0 when the text has a bad one. */
  port: int = LanAddress.USUAL_PORT;

  constructor(text: string) {
    super();
    const parts = text.get_slice_count(':');
    if (parts > 2) return;
    this.ip = LanAddress.to_ip(text.get_slice(':', 0));
    if (parts === 2) this.port = LanAddress.to_port(text.get_slice(':', 1));
  }

  /** Empty for anything but an address. */
  static to_ip(text: string): string {
    if (Words.plain(text) === 'localhost') return LanAddress.LOOPBACK;
    if (text.get_slice_count('.') !== 4) return '';
    const numbers: string[] = [];
    for (const index of range(4)) {
      const count = Words.to_count(text.get_slice('.', index));
      if (count < 0 || count > 255) return '';
      numbers.append(str(count));
    }
    return Words.joined(numbers, '.');
  }

  /** 0 for anything but a port. */
  static to_port(text: string): int {
    const count = Words.to_count(text);
    return count < 1 || count > LanAddress.LAST_PORT ? 0 : count;
  }

  /** The shortest text that reads back as this address. */
  static spell(ip: string, port: int): string {
    return port === LanAddress.USUAL_PORT ? ip : `${ip}:${port}`;
  }

  /** Those of a computer's addresses that others can join. The ranges of home networks come first. */
  static reachable(addresses: string[]): string[] {
    const home: string[] = [];
    const others: string[] = [];
    for (const address of addresses) {
      if (LanAddress.to_ip(address) === '' || address.begins_with('127.')) continue;
      if (address.begins_with('192.168.')) home.push_front(address);
      else if (address.begins_with('10.')) home.append(address);
      else if (address.begins_with('169.254.')) others.append(address);
      else others.push_front(address);
    }
    home.append_array(others);
    return home;
  }
}
