import { running } from "../../player/running.ts";
import { type List, list } from "../../values/index.ts";
import { Script } from "../script.ts";

/** The Resolution Xtra, on a screen that has one mode, the size of the stage, and neither a task bar nor a screen saver. */
export class Resolution extends Script {
  get_current_display_mode(): List<number> {
    const { width, height } = running().firstMovie.data.stage;
    return list(width, height, 32);
  }

  test_resolution(): boolean {
    return false;
  }

  set_resolution(): boolean {
    return false;
  }

  get_screensaver_state(): boolean {
    return false;
  }

  reset_resolution(): void {}
  center_stage(): void {}
  hide_taskbar(): void {}
  show_desktop(): void {}
  show_taskbar(): void {}
  disable_screensaver(): void {}
  enable_screensaver(): void {}
}
