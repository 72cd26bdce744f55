// Runs after the page's module, and says so if that has drawn nothing. It is a plain script in old
// syntax, since the browser may not know modules, or may not be able to read ours.
if (!document.getElementById("app").firstChild) {
  document.getElementById("not-started").removeAttribute("hidden");
}
