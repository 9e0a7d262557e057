import { Setting } from "obsidian";

/** Why the user changed a proposal. It is typed into `kept`. */
export function reasonField(parent: HTMLElement, kept: { reason: string }): void {
  new Setting(parent)
    .setName("Why you changed it")
    .setDesc("Optional. It is kept with your corrections.")
    .addText(boundTo(kept, "reason"))
    // A reason is as likely to go with a rejection, so Enter does not accept.
    .controlEl.addEventListener(
      "keydown",
      (event) => event.key === "Enter" && !event.isComposing && event.preventDefault(),
    );
}

interface Control<Value> {
  setValue(value: Value): { onChange(hear: (value: Value) => unknown): unknown };
}

/** For `addText`, `addTextArea` and `addToggle`: the control shows `values[key]`, and writes to it. */
export function boundTo<Values, Key extends keyof Values>(
  values: Values,
  key: Key,
): (control: Control<Values[Key]>) => void {
  return (control) => void control.setValue(values[key]).onChange((value) => (values[key] = value));
}
