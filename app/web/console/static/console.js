// Every page works without this script. It keeps what was typed, and follows live calls.

const SCRIPTED = { "X-Requested-With": "fetch" };
const POLL_MS = 1500;
const NOTICE_MS = 8000;
const DRAFTS = `drafts ${location.pathname}`;
const notice = document.querySelector("#notice");
let noticeTimer;

function announce(text) {
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.textContent = ""), NOTICE_MS);
}

function showProblem(form, text) {
  const problem = Object.assign(document.createElement("p"), { className: "problem", role: "alert" });
  problem.textContent = text;
  form.append(problem);
}

// The button sends the form again. It goes as soon as anything is retyped, so that it confirms
// only what was asked about.
function offerToConfirm(form, { name, value, label }) {
  const button = Object.assign(document.createElement("button"), { className: "confirm", name, value });
  button.textContent = label;
  form.append(button);
  form.addEventListener("input", () => clearProblem(form), { once: true });
}

function clearProblem(form) {
  for (const each of form.querySelectorAll(".problem, .confirm")) each.remove();
}

// Sending one form reloads the page, so what was typed in the others is carried over the reload.
const typedIn = new Set();
const keptFields = (form) => [...form.querySelectorAll("textarea, select, input:not([type=hidden], [type=password], [type=file], [name=pin])")];

function keepDrafts(sent) {
  const drafts = [...typedIn]
    .filter((form) => form !== sent && form.isConnected)
    .map((form) => [form.getAttribute("action"), keptFields(form).map(({ name, value, checked }) => ({ name, value, checked }))]);
  if (drafts.length) sessionStorage.setItem(DRAFTS, JSON.stringify(drafts));
}

function restoreDrafts() {
  const drafts = new Map(JSON.parse(sessionStorage.getItem(DRAFTS)));
  sessionStorage.removeItem(DRAFTS);
  for (const form of document.querySelectorAll("form[data-send]")) {
    const [draft, fields] = [drafts.get(form.getAttribute("action")), keptFields(form)];
    if (draft?.map(({ name }) => name).join() !== fields.map(({ name }) => name).join()) continue;
    fields.forEach((field, index) => Object.assign(field, draft[index]));
    form.closest("details")?.setAttribute("open", "");
    typedIn.add(form);
  }
}

document.addEventListener("input", ({ target }) => target.form?.matches("[data-send]") && typedIn.add(target.form));

function goTo(path, sent) {
  const target = new URL(path, location);
  if (target.pathname + target.search !== location.pathname + location.search) {
    location.assign(target);
    return;
  }
  keepDrafts(sent);
  history.replaceState(null, "", target);
  location.reload();
}

async function send(form, submitter) {
  const fields = new FormData(form, submitter);
  const body = form.enctype === "multipart/form-data" ? fields : new URLSearchParams(fields);
  clearProblem(form);
  form.ariaBusy = "true";
  try {
    const response = await fetch(form.getAttribute("action"), { method: "POST", body, headers: SCRIPTED });
    const answer = await response.json();
    if (response.ok) return goTo(answer.location, form);
    showProblem(form, answer.detail);
    if (answer.confirm) offerToConfirm(form, answer.confirm);
  } catch {
    showProblem(form, "The service did not answer. Check your connection and try again.");
  }
  form.ariaBusy = null;
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (form.ariaBusy || (form.dataset.confirm && !confirm(form.dataset.confirm))) {
    event.preventDefault();
  } else if ("send" in form.dataset) {
    event.preventDefault();
    send(form, event.submitter);
  }
});

addEventListener("pageshow", () => {
  for (const form of document.forms) form.ariaBusy = null;
});

document.addEventListener("click", async ({ target }) => {
  if (target.closest("[data-print]")) print();
  const source = document.getElementById(target.closest("[data-copy]")?.dataset.copy);
  if (!source) return;
  try {
    await navigator.clipboard.writeText(source.textContent);
    announce("Copied.");
  } catch {
    getSelection().selectAllChildren(source);
    announce("Selected. Press Ctrl+C to copy it.");
  }
});

// Each class has its own lessons, so the list of them is fetched again when the class is changed.
document.addEventListener("change", async ({ target }) => {
  const lessons = target.closest("[data-lessons-of-class]")?.querySelector("[name=lesson]");
  if (!lessons || target.name !== "class_id") return;
  const chosen = target.value;
  lessons.replaceChildren(lessons.options[0]);
  const response = await fetch(`${location.pathname}?class_id=${chosen}`).catch(() => null);
  const page = new DOMParser().parseFromString(response?.ok ? await response.text() : "", "text/html");
  const fresh = page.querySelector("[name=lesson]");
  if (fresh && target.value === chosen) lessons.replaceChildren(...fresh.children);
});

// A [data-live] region names a URL that serves it afresh. Children that are as they were stay in
// place, so focus, typing and sound go on, and a screen reader hears only what is new.
const served = new WeakMap();

function remember(region) {
  for (const child of region.children) served.set(child, child.outerHTML);
}

function update(region, fresh) {
  remember(fresh);
  const [before, after] = [[...region.children], [...fresh.children]];
  after.forEach((child, index) => {
    const old = before[index];
    if (!old) region.append(child);
    else if (served.get(old) !== served.get(child)) old.replaceWith(child);
  });
  for (const old of before.slice(after.length)) old.remove();
  return after.length > before.length;
}

async function follow(region) {
  remember(region);
  for (let source = region.dataset.live; source; ) {
    await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    if (document.hidden) continue;
    const response = await fetch(source, { headers: SCRIPTED }).catch(() => null);
    if (response?.status === 401 || response?.status === 404) return location.reload();
    if (!response?.ok) continue;
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const fresh = page.getElementById(region.id);
    source = fresh.dataset.live;
    const end = region.getBoundingClientRect().bottom;
    if (update(region, fresh) && region.role === "log" && end > 0 && end < innerHeight + 40) {
      region.lastElementChild.scrollIntoView({ block: "nearest" });
    }
    for (const other of document.querySelectorAll("[data-follows]")) {
      update(other, page.getElementById(other.id));
    }
  }
}

document.querySelectorAll("[data-follows]").forEach(remember);
document.querySelectorAll("[data-live]").forEach(follow);

if (sessionStorage.getItem(DRAFTS)) restoreDrafts();

// Screen readers announce a status only when it changes.
if (notice.textContent) setTimeout(announce, 200, `${notice.textContent} `);
