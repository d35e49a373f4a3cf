import { CaptureJudge } from './capture_support/judge';
import { CaptureSuite } from './capture_support/suite';
import { CaptureTake } from './capture_support/take';

/** Each room of Code City at the best moment of the expert bot's fights in it. */
export class _CaptureRooms extends CaptureSuite {
  private static readonly TAKES: int = 3;
  /** For the picture on the README. */
  private static readonly COVER_TAKES: int = 12;

  async test_room_1_1(): Promise<void> {
    await this.shoot_room('1-1');
  }

  async test_room_1_2(): Promise<void> {
    await this.shoot_room('1-2', _CaptureRooms.COVER_TAKES);
  }

  async test_room_1_3(): Promise<void> {
    await this.shoot_room('1-3');
  }

  async test_room_2_1(): Promise<void> {
    await this.shoot_room('2-1');
  }

  async test_room_2_2(): Promise<void> {
    await this.shoot_room('2-2');
  }

  async test_room_2_3(): Promise<void> {
    await this.shoot_room('2-3');
  }

  async test_room_3_1(): Promise<void> {
    await this.shoot_room('3-1');
  }

  async test_room_3_2(): Promise<void> {
    await this.shoot_room('3-2');
  }

  async test_room_3_3(): Promise<void> {
    await this.shoot_room('3-3');
  }

  /** The most foes, shots and warnings at once, for its count of draw calls. */
  async test_busiest(): Promise<void> {
    this.start = '3-3';
    await this.shoot_best(['busiest'], 1, (take: CaptureTake) => this.seek_bustle(take));
  }

  private async shoot_room(start: string, take_count: int = _CaptureRooms.TAKES): Promise<void> {
    const name = `room_${start.replace('-', '_')}`;
    this.start = start;
    await this.shoot_best([name], take_count, (take: CaptureTake) => this.fight(take, name));
  }

  private seek_bustle(take: CaptureTake): void {
    take.play(
      () => !take.world.flow.is_fighting(),
      () => take.mark('busiest', CaptureJudge.bustle(take.world)),
    );
  }

  private fight(take: CaptureTake, name: string): void {
    take.play(
      () => take.is_room_over(),
      () => take.mark(name, CaptureJudge.blow(take.world)),
    );
  }
}
