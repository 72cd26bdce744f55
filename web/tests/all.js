// Runs every test of the page in one process, so that they share one browser.
import "./offline.test.js";
import "./loading.test.js";
import "./play.test.js";
import "./progress.test.js";
import "./stored.test.js";
import "./set.test.js";
import "./sheets.test.js";
import "./solve.test.js";
import "./lists.test.js";
import "./translation.test.js";
import "./catalogues.test.js";
import "./screens.test.js";
import "./package.test.js";
