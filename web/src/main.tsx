// The requirements are checked first, since the other modules use them as soon as they load.
import "./requirements.js";
import { render } from "preact";
import { App } from "./app.js";
import { preferBrowsersLanguage } from "./lists/choice.js";

preferBrowsersLanguage();
render(<App />, document.getElementById("app") as HTMLElement);
