/** Shows one notice for a while, over any scene. It takes no input, so play goes on under it. */
export class NoticeBoard extends CanvasLayer {
  private static readonly GLANCE_SECONDS: float = 1.5;
  private static readonly LETTERS_PER_SECOND: float = 15.0;

  @onready label: Label = this.get_node('%Notice') as Label;
  @onready private timer: Timer = this.get_node('%Timer') as Timer;

  post(notice: string): void {
    this.label.text = notice;
    this.visible = true;
    this.timer.start(NoticeBoard.GLANCE_SECONDS + len(notice) / NoticeBoard.LETTERS_PER_SECOND);
  }
}
