import { range } from '../math';
import { get_slice, get_slice_count } from '../texts';
import { Words } from '../words';

/** Reads `ADDRESS[:PORT]` as people type it. It takes no host name but `localhost`, so nothing waits for a look-up. */
export class LanAddress {
  static readonly DEFAULT_PORT: int = 24818;
  static readonly LAST_PORT: int = 65535;
  static readonly LOOPBACK: string = '127.0.0.1';

  /** IPv4, with no stray spaces or zeros; empty when the text holds none. */
  ip: string = '';
  /** 0 when the text has an invalid port. */
  port: int = LanAddress.DEFAULT_PORT;

  constructor(text: string) {
    const parts = get_slice_count(text, ':');
    if (parts > 2) return;
    this.ip = LanAddress.to_ip(text.split(':')[0]);
    if (parts === 2) this.port = LanAddress.to_port(get_slice(text, ':', 1));
  }

  /** Empty for anything but an address. */
  static to_ip(text: string): string {
    if (Words.plain(text) === 'localhost') return LanAddress.LOOPBACK;
    if (get_slice_count(text, '.') !== 4) return '';
    const numbers: string[] = [];
    for (const index of range(4)) {
      const count = Words.to_count(get_slice(text, '.', index));
      if (count < 0 || count > 255) return '';
      numbers.push(String(count));
    }
    return numbers.join('.');
  }

  /** 0 for anything but a port. */
  static to_port(text: string): int {
    const count = Words.to_count(text);
    return count < 1 || count > LanAddress.LAST_PORT ? 0 : count;
  }

  /** The shortest text that reads back as this address. */
  static to_text(ip: string, port: int): string {
    return port === LanAddress.DEFAULT_PORT ? ip : `${ip}:${port}`;
  }

  /** The addresses that other computers can reach. The ranges of home networks come first. */
  static reachable(addresses: string[]): string[] {
    const home: string[] = [];
    const others: string[] = [];
    for (const address of addresses) {
      if (LanAddress.to_ip(address) === '' || address.startsWith('127.')) continue;
      if (address.startsWith('192.168.')) home.unshift(address);
      else if (address.startsWith('10.')) home.push(address);
      else if (address.startsWith('169.254.')) others.push(address);
      else others.unshift(address);
    }
    home.push(...others);
    return home;
  }
}
