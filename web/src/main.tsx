// This is first, since the others use what it checks as soon as they load.
import "./requirements.js";
import { render } from "preact";
import { App } from "./app.js";

render(<App />, document.getElementById("app") as HTMLElement);
