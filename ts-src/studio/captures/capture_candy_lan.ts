import { LanSuite } from '../../tests/candy_survival/support/lan_suite';

/** Stills of Candy Survival's LAN play. */
export class _CaptureCandyLan extends LanSuite {
  async test_lobby(): Promise<void> {
    const lobby = this.open_lobby();
    lobby.name_field.text = 'Ada';
    await this.join(lobby, `localhost:${this.port}`);
    this.run(360);
    await this.screenshot('candy-survival/lan_door');
    lobby.host();
    for (const player_name of ['Bo', 'Zoë']) this.other_client(player_name);
    this.check(lobby.room_page.visible, 'the room is up');
    await this.screenshot('candy-survival/lobby');
  }
}
