// The Security Sector: a canyon of servers over a steel deck.
import type { District } from '../scenery/stage.ts';
import { back_door, back_door_sign } from './back_door.ts';
import { far, middle, packet, sky } from './backdrop.ts';
import { RIM } from './colours.ts';
import { captcha_tick, checkpoint } from './checkpoint.ts';
import { cold_storage } from './cold_storage.ts';
import { barrier, cable_reel, ground, valve } from './deck.ts';
import { escalator } from './escalator.ts';
import { firewall, flames } from './firewall.ts';
import { blinkers, camera } from './hardware.ts';
import { bee, honeypot } from './honeypot.ts';
import { lure, phish_shop } from './phish_shop.ts';
import { silos } from './silos.ts';
import { hanging_container, trojan_horse } from './trojan_horse.ts';
import { alarm_light, binary_digit, vault } from './vault.ts';
import { snore, watchdog } from './watchdog.ts';

export const SECURITY: District = {
  sky,
  far,
  middle,
  ground,
  shine: 0.75,
  rim: RIM,
  landmarks: [
    [430, watchdog],
    [0, checkpoint],
    [1400, phish_shop],
    [840, firewall],
    [2600, honeypot],
    [1940, cold_storage],
    [3020, trojan_horse],
    [3580, silos],
    [4200, vault],
    [3930, back_door],
    [5420, escalator],
  ],
  pieces: {
    packet: [48, 20, packet],
    captcha_tick: [60, 60, captcha_tick],
    camera: [100, 36, camera],
    snore: [20, 20, snore],
    flames: [420, 128, flames],
    lure: [128, 120, lure],
    blinkers: [48, 236, blinkers],
    bee: [20, 24, bee],
    hanging_container: [180, 184, hanging_container],
    back_door_sign: [140, 48, back_door_sign],
    alarm_light: [264, 92, alarm_light],
    binary_digit: [16, 20, binary_digit],
    valve: [240, 152, valve],
    cable_reel: [140, 152, cable_reel],
    barrier: [188, 152, barrier],
  },
};
