/** One line of the result screen: what was counted, how much, and whether that is a new best. */
export class ResultLine extends HBoxContainer {
  @onready caption: Label = this.get_node('Caption') as Label;
  @onready figure: Label = this.get_node('Figure') as Label;
  @onready best_mark: Label = this.get_node('Best') as Label;
}
