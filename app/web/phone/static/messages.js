// Translates the scripts' texts, with the catalogue that the service put in the page.

const catalogue = new Map(Object.entries(JSON.parse(document.getElementById("messages").textContent)));

export const LANGUAGE = document.documentElement.lang;

export const _ = (text, slots = {}) =>
  (catalogue.get(text) ?? text).replace(/\{(\w+)\}/g, (slot, name) => slots[name] ?? slot);
