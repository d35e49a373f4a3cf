import { Platform } from '../platform';
import { Device } from './device';

/** Shakes what a player holds. */
export class Rumble {
  /** Strength runs from 0 to 1. */
  static shake(device: string, strength: float, seconds: float): void {
    const force = clampf(strength, 0.0, 1.0);
    if (force === 0.0) return;
    // Godot cannot shake a pad on Android, so there the phone's own motor serves for a pad too.
    if (Platform.current.is_phone()) Platform.current.vibrate(roundi(seconds * 1000.0), force);
    else if (Device.is_pad(device)) Input.start_joy_vibration(Device.pad_id(device), force, force * force, seconds);
  }
}
