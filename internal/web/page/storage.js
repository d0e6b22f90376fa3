// What a reload must not lose is kept for the life of the tab, and never leaves it.

/**
 * @param {string} name
 * @param {unknown} value
 */
export function keep(name, value) {
  try {
    sessionStorage.setItem(name, JSON.stringify(value));
  } catch {
    // Storage is full or forbidden. The address still holds the puzzle.
  }
}

/**
 * @template T
 * @param {string} name
 * @param {T} otherwise
 * @returns {T}
 */
export function kept(name, otherwise) {
  try {
    return JSON.parse(sessionStorage.getItem(name) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/**
 * A phone may discard a hidden tab without another word.
 * @param {() => void} save
 */
export function beforeLeaving(save) {
  addEventListener("pagehide", save);
  document.addEventListener("visibilitychange", save);
}

/** @param {HTMLFormElement} form */
export function valuesOf(form) {
  return Object.fromEntries([...new FormData(form)].map(([name, value]) => [name, String(value)]));
}

/**
 * Restores a form, and keeps it as the page goes.
 * @param {HTMLFormElement} form
 */
export function keepForm(form) {
  for (const [name, value] of Object.entries(kept(form.id, /** @type {Record<string, string>} */ ({})))) {
    const field = form.elements.namedItem(name);
    if (field instanceof HTMLInputElement && field.type === "checkbox") field.checked = true;
    else if (field && "value" in field) field.value = value;
  }
  beforeLeaving(() => keep(form.id, valuesOf(form)));
}
