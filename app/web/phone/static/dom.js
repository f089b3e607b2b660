// Finding, making and filling the page's elements.

import { _ } from "./messages.js";

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

// Leaves unchanged text alone, so that it can be selected during a call.
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// Brings a list in line with `entries`, and keeps the items that it has.
export function fillList(list, entries, blank, fillItem) {
  while (list.children.length > entries.length) list.lastChild.remove();
  entries.forEach((entry, n) => fillItem(list.children[n] ?? list.appendChild(blank()), entry));
}

// Copies an element's text or, where the browser will not, selects it. `outcome` says which.
export async function copyText(source, outcome) {
  try {
    await navigator.clipboard.writeText(source.textContent);
    setText(outcome, _("Copied"));
  } catch {
    getSelection().selectAllChildren(source);
    setText(outcome, _("Selected: now copy it"));
  }
}
