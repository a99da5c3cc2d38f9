/** Sends the pages' forms to the API, and keeps the list of lobbies fresh. */

const REFRESH_MS = 5000;
const dates = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function writeTimes(root) {
  for (const time of root.querySelectorAll("time")) {
    time.textContent = dates.format(new Date(time.dateTime));
  }
}

async function ask(route, fields = {}) {
  const [method, path] = route.split(" ");
  const response = await fetch(path, { method, body: JSON.stringify(fields) }).catch(() => {
    throw new Error("The hub cannot be reached.");
  });
  const answer = await response.json().catch(() => ({}));
  if (!response.ok) throw new Error(answer.error ?? `The hub answered ${response.status}.`);
  return answer;
}

/** A field named `options.bots` goes inside `options`. */
function fieldsOf(form) {
  const fields = {};
  for (const { name, type, value, checked } of form.querySelectorAll("input, select")) {
    if (value === "") continue;
    const [, group, key] = name.match(/^(?:(\w+)\.)?(.*)/);
    const within = group ? fields[group] ??= {} : fields;
    within[key] = type === "checkbox" ? checked : type === "number" ? Number(value) : value;
  }
  return fields;
}

addEventListener("submit", async (event) => {
  event.preventDefault();
  const { target: form, submitter } = event;
  const { route, confirm: question } = form.dataset;
  if (question && !confirm(question)) return;
  const [output, fields] = [form.querySelector("output"), fieldsOf(form)];
  submitter.disabled = true;
  try {
    // Hosting needs an account, and a visitor gets a guest's.
    if (fields.game) await ask("POST /api/account");
    const answer = await ask(route, fields);
    output.className = "shown";
    if (submitter.dataset.shows) output.textContent = answer[submitter.dataset.shows];
    else if (answer.invite) location.assign(`/join/${answer.id}`);
    else location.reload();
  } catch (error) {
    output.className = "";
    output.textContent = error.message;
  }
  submitter.disabled = false;
});

addEventListener("click", async ({ target }) => {
  if (!target.dataset.copy) return;
  const invite = new URL(target.dataset.copy, location.href).href;
  try {
    await navigator.clipboard.writeText(invite);
    target.textContent = "Copied";
  } catch {
    // Only a page on HTTPS or loopback has a clipboard.
    prompt("Copy this invite:", invite);
  }
});

writeTimes(document);
const live = document.querySelector("[data-live]");
if (live) {
  setInterval(async () => {
    if (document.hidden || live.querySelector(":focus-visible")) return;
    const text = await fetch(location.href).then((it) => it.text(), () => "");
    const fresh = new DOMParser().parseFromString(text, "text/html").querySelector("[data-live]");
    if (!fresh) return;
    writeTimes(fresh);
    if (fresh.innerHTML !== live.innerHTML) live.replaceChildren(...fresh.childNodes);
  }, REFRESH_MS);
}
