// Small notes that outlast a reload. A browser may refuse to keep them, and a lesson then does without.

export function recall(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(`brook ${key}`)) ?? {};
  } catch {
    return {};
  }
}

export function remember(storage, key, value) {
  try {
    window[storage].setItem(`brook ${key}`, JSON.stringify(value));
  } catch {
    // Storage is full, or turned off.
  }
}
