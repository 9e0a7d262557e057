import { shell } from "../shell.js";

const DEFAULT_DURATION = 4000;

export class Notice {
  constructor(message, duration = DEFAULT_DURATION) {
    const stack = document.body.find(".notice-container") ?? document.body.createDiv("notice-container");
    this.containerEl = stack.createDiv("notice");
    this.messageEl = this.noticeEl = this.containerEl.createDiv({ cls: "notice-message", text: message });
    this.containerEl.addEventListener("click", () => this.hide());
    if (duration > 0) setTimeout(() => this.hide(), duration);
    shell.notices.push(this.messageEl);
  }

  setMessage(message) {
    this.messageEl.setText(message);
    return this;
  }

  hide() {
    this.containerEl.detach();
  }
}
