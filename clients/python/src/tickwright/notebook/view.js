/** Holds the viewer in a frame, and relays its messages over the widget's own channel. */
function render({ model, el }) {
  // One widget can be on show in several places, and each hears all that the kernel sends.
  const id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  const send = (message) => model.send({ from: id, ...message });
  const listening = new AbortController();
  const { signal } = listening;

  const frame = document.createElement("iframe");
  frame.title = "Game";
  // With an origin of its own, the viewer cannot reach the notebook or its cookies.
  frame.setAttribute("sandbox", "allow-scripts");
  frame.allow = "autoplay";
  frame.style.cssText = "display: block; width: 100%; border: 0; background: #17110d";
  const button = document.createElement("button");
  button.className = "jupyter-button";
  const note = document.createElement("span");
  note.style.marginLeft = "0.5em";
  note.textContent = "Waiting for the kernel…";
  el.append(frame, button, note);

  function show() {
    frame.style.height = `${model.get("height")}px`;
    button.textContent = model.get("playing") ? "Pause time" : "Run time";
    button.style.display = model.get("_tick_rate") > 0 ? "" : "none";
  }

  function hear({ to = id, page, rpc, ended }) {
    if (to !== id) return;
    if (page) {
      frame.srcdoc = page;
      note.textContent = "Click the game to give it the keyboard.";
    } else if (ended) {
      listening.abort();
      frame.inert = button.disabled = true;
      frame.style.opacity = "0.6";
      note.textContent = "The game is closed.";
    } else if (rpc) frame.contentWindow?.postMessage(rpc, "*");
  }

  button.addEventListener("click", () => {
    model.set("playing", !model.get("playing"));
    model.save_changes();
    frame.focus();
  });
  addEventListener("message", ({ source, data }) => {
    if (source && source === frame.contentWindow) send({ rpc: data });
  }, { signal });
  addEventListener("pagehide", () => send({ left: true }), { signal });
  model.on("msg:custom", hear);
  model.on("change:height", show);
  model.on("change:playing", show);
  show();
  send({});
  return () => {
    listening.abort();
    model.off("msg:custom", hear);
    send({ left: true });
  };
}

export default { render };
