import { MenuList } from './menu_list';

/** A stage on the records screen: its best rank, and a way in once it is unlocked. */
export class StageCard extends Button {
  private static readonly LOCKED_TINT: Color = Color(1.0, 1.0, 1.0, 0.5);

  show_stage(title: string, is_unlocked: boolean): void {
    (this.get_node('%Title') as Label).text = title;
    (this.get_node('%Offer') as Label).text = is_unlocked ? 'Start here' : 'Locked';
    this.accessibility_name = title;
    this.modulate = is_unlocked ? Color.WHITE : StageCard.LOCKED_TINT;
    MenuList.enable(this, is_unlocked);
  }

  show_rank(rank: string): void {
    (this.get_node('%Rank') as Label).text = rank === '' ? '-' : rank;
  }
}
